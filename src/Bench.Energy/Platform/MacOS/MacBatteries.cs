using System.Globalization;
using System.Text.RegularExpressions;
using Bench.Energy.Sources;

namespace Bench.Energy.Platform.MacOS;

/// <summary>A Mac's battery, from what <c>ioreg</c> prints for it.</summary>
/// <param name="readRegistry">Null when the program failed; empty when there is no battery.</param>
internal sealed partial class MacBatteries(Func<string?> readRegistry) : IBatteries
{
    private const double CoulombsPerMilliampHour = 3.6;

    public IReadOnlyList<string> Warnings => [];

    public EnergyProblem? UnusableReason => null;

    /// <summary>Each look starts a program, and the values move only about once a minute.</summary>
    public double FastestPollSeconds => 5;

    public BatterySnapshot? ReadSnapshot() => Values() is { } values ? ToLook(values) : null;

    public BatteryState? State()
    {
        if (Values() is not { } values || ToLook(values) is not { Packs: [var pack] } look)
        {
            return null;
        }

        var fraction = Number(values, "MaxCapacity") is > 0 and var most
            ? Number(values, "CurrentCapacity") / (double)most
            : null;
        return BatteryState.Combine([(fraction, Coulombs(values, "MaxCapacity") * pack.Volts)], look.Discharging);
    }

    public void Dispose()
    {
        // No program runs between looks.
    }

    private static BatterySnapshot ToLook(Dictionary<string, string> values)
    {
        var onMains = values.GetValueOrDefault("ExternalConnected") != "No";
        if (values.GetValueOrDefault("BatteryInstalled") == "No" || !values.ContainsKey("Voltage"))
        {
            return new BatterySnapshot([], onMains);
        }

        var volts = Number(values, "Voltage") is > 0 and var millivolts ? millivolts / 1e3 : (double?)null;
        var flow =
            values.GetValueOrDefault("IsCharging") == "Yes" ? BatteryFlow.Charging
            : onMains ? BatteryFlow.Resting
            : BatteryFlow.Discharging;
        var pack = new BatteryPack("internal", flow)
        {
            Coulombs = Coulombs(values, "CurrentCapacity"),
            Volts = volts,
            Watts = (Number(values, "InstantAmperage") ?? Number(values, "Amperage")) is { } milliamps
                ? Math.Abs(milliamps / 1e3) * volts
                : null,
        };
        return new BatterySnapshot([pack], onMains);
    }

    // On Apple silicon the plain capacities are percentages, and the raw ones mAh.
    private static double? Coulombs(Dictionary<string, string> values, string key) =>
        (Number(values, "AppleRaw" + key) ?? (Number(values, "MaxCapacity") > 100 ? Number(values, key) : null))
        * CoulombsPerMilliampHour;

    // A negative number is printed as its unsigned 64-bit pattern.
    private static long? Number(Dictionary<string, string> values, string key) =>
        Int128.TryParse(
            values.GetValueOrDefault(key),
            NumberStyles.Integer,
            CultureInfo.InvariantCulture,
            out var value
        )
            ? unchecked((long)value)
            : null;

    // The same keys recur in nested dictionaries, but there they do not open a line.
    [GeneratedRegex("""^[ |]*"(\w+)" = (\S+)\s*$""", RegexOptions.Multiline)]
    private static partial Regex Property();

    private Dictionary<string, string>? Values() =>
        readRegistry() is { } text
            ? Property()
                .Matches(text)
                .DistinctBy(match => match.Groups[1].Value)
                .ToDictionary(match => match.Groups[1].Value, match => match.Groups[2].Value)
            : null;
}
