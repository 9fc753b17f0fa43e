using System.Web;

namespace Bench.Testing.Meters;

/// <summary>A plug with Tasmota, whose counter moves 3600 J at a time.</summary>
/// <param name="wattDecimals">Its setting <c>WattRes</c>.</param>
/// <param name="outlets">With several, the load is on the last.</param>
public sealed class FakeTasmota(FakeLoad load, int wattDecimals = 2, int outlets = 1) : FakePlug(load)
{
    protected override Reply? Serve(string target, string? login)
    {
        var query = HttpUtility.ParseQueryString(target[(target.IndexOf('?', StringComparison.Ordinal) + 1)..]);
        if (!target.StartsWith("/cm?", StringComparison.Ordinal) || query["cmnd"] is not ("Status 10" or "Status 8"))
        {
            return null;
        }

        if (Password is not null && (query["user"], query["password"]) != ("admin", Password))
        {
            return new Reply(200, """{"WARNING":"Need user=<username>&password=<password>"}""");
        }

        // An overload opens the relay.
        var watts = (IsOverloaded ? 0 : Watts).ToString(
            $"F{wattDecimals}",
            System.Globalization.CultureInfo.InvariantCulture
        );
        var power = outlets == 1 ? watts : $"[{string.Concat(Enumerable.Repeat("0,", outlets - 1))}{watts}]";
        return new Reply(
            200,
            Text(
                $$"""{"StatusSNS":{"Time":"2026-01-01T00:00:00","ENERGY":{"Total":{{Math.Floor(Joules / 3600) / 1000:0.000}},"Power":{{power}},"ApparentPower":28,"Voltage":228,"Current":0.121} } }"""
            )
        );
    }
}
