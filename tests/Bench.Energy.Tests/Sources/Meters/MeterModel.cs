using Bench.Testing.Meters;

namespace Bench.Energy.Tests.Sources.Meters;

/// <summary>A meter that the contract tests iterate over.</summary>
/// <param name="Source">As the user types it, with <c>HOST</c> or <c>PORT</c> for the address.</param>
/// <param name="Rate">The readings a second that it should give.</param>
/// <param name="LagSeconds">How far a step in power may appear from its true time.</param>
internal sealed record MeterModel(
    string Name,
    string Source,
    Func<FakeLoad, FakeMeter> Fake,
    string Boundary,
    double Rate,
    double LagSeconds
)
{
    private const string Wiring = FakeScpi.Wiring;

    public static IReadOnlyList<MeterModel> All { get; } =
    [
        new("34465A", $"scpi:HOST,{Wiring}", load => new FakeKeysight(load), "external", 10_000, 0.002),
        new("DMM6500", $"scpi:HOST,{Wiring}", load => new FakeKeithley(load), "external", 10_000, 0.002),
        new(
            "3458A",
            $"scpi:HOST,gpib=22,{Wiring}",
            load => new FakePrologix(load, new Fake3458A(load)),
            "external",
            10_000,
            0.002
        ),
        new(
            "3458A on USB",
            $"scpi:PORT,gpib=22,rate=1000,{Wiring},boundary=battery",
            load => new FakePrologix(load, new Fake3458A(load)),
            "battery",
            1000,
            0.004
        ),
        new("34401A", $"scpi:PORT,{Wiring}", FakeMultimeter.Hp34401A, "external", 50, 0.03),
        new("DM3058", $"scpi:HOST,{Wiring}", FakeMultimeter.RigolDm3058, "external", 50, 0.03),
        new("XDM1041", $"scpi:PORT,baud=115200,{Wiring}", FakeMultimeter.OwonXdm1041, "external", 50, 0.03),
        new("WT310", "scpi:PORT,boundary=wall", load => new FakeYokogawa(load), "wall", 10, 0.16),
        new("KM003C", "km003c", load => new FakeKm003c(load), "dc-input", 100, 0.015),
        new("KM003C on serial", "km003c:PORT", load => new FakeKm003c(load, overHid: false), "dc-input", 100, 0.015),
        new("FNB58", "fnb58", load => new FakeFnb58(load), "dc-input", 100, 0.03),
        new("Shelly Gen1", "shelly:http://HOST", load => new FakeShellyGen1(load), "wall", 2, 1.6),
        new("Shelly Gen2", "shelly:HOST", load => new FakeShellyGen2(load), "wall", 2, 1.6),
        new("Tasmota", "tasmota:http://HOST/", load => new FakeTasmota(load), "wall", 2, 1.6),
        new("INA219", "serial:PORT", FakeBoard.Ina219, "external", 20, 0.1),
        new("script", "command:meter", FakeBoard.Script, "external", 20, 0.1),
    ];

    public static MeterModel Named(string name) => All.Single(model => model.Name == name);
}
