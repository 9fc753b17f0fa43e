using System.Text.RegularExpressions;
using Bench.Energy.Sources.Units;

namespace Bench.Energy.Sources.Checks;

/// <summary>
/// What a single value can be, for every live meter and every recording. <see cref="FlatTopDetector"/> and
/// <see cref="SpikeDetector"/> judge a series.
/// </summary>
internal static partial class Plausibility
{
    /// <summary>More than any socket gives.</summary>
    public const double MaxWatts = 25_000;

    /// <summary>The top range of a multimeter.</summary>
    public const double MaxVolts = 1000;

    /// <summary>Above this the supply is mains, where volts times amps is more than the power.</summary>
    public const double MaxDcVolts = 90;

    /// <summary>A counter with fewer steps than this is over 10 % out by its rounding alone.</summary>
    public const int MinCounterSteps = 10;

    // SCPI writes an overload as 9.9E37, and no data as 9.91E37.
    private const double Overload = 9e37;

    /// <summary>False for NaN too.</summary>
    public static bool IsPossiblePower(double watts) => Math.Abs(watts) < MaxWatts;

    /// <summary>False for NaN too.</summary>
    public static bool IsPossibleVoltage(double volts) => Math.Abs(volts) <= MaxVolts;

    /// <summary>
    /// Whether a number is too large for a computer's watts, amperes or volts, so that its unit must be a smaller one.
    /// </summary>
    public static bool NeedsPrefix(Quantity? quantity, double value) =>
        Math.Abs(value)
        >= quantity switch
        {
            Quantity.Power => 1000,
            Quantity.Current => 50,
            Quantity.Voltage => 300,
            _ => double.PositiveInfinity,
        };

    /// <summary>
    /// Whether a number as written stands for "no reading": an overload, or the end of a 32-bit or 64-bit range, which
    /// a logger may have divided by a thousand or a million.
    /// </summary>
    public static bool IsSentinel(double value)
    {
        var size = Math.Abs(value);
        return size > 2147 && (size >= Overload || EndsRange(size) || EndsRange(size * 1e3) || EndsRange(size * 1e6));
    }

    /// <summary>Finds also the short codes, which a true reading can equal.</summary>
    /// <param name="previous">The last true reading. A code counts only if it is far from that.</param>
    public static bool IsSentinel(double value, double previous) =>
        Math.Abs(value) >= 999
        && (
            IsSentinel(value)
            || (
                value is 65535 or 32767 or -32767 or -32768 or 99999 or -99999 or -9999 or -999
                && Math.Abs(value - previous) > Math.Abs(value) / 2
            )
        );

    /// <summary>The ends of the INA226's scale and of the INA219's widest.</summary>
    public static bool IsShuntSaturated(double volts) =>
        Math.Abs(volts) is (> 0.08191 and < 0.08193) or (> 0.3199 and < 0.3201);

    /// <summary>Whether a line of text says that the reading before it was out of range.</summary>
    public static bool ReportsOverload(string line) => OverloadLine().IsMatch(line);

    /// <summary>Whether two signals' figures for the same energy differ by more than a share of the first.</summary>
    public static bool Disagree(double first, double second, double tolerance) =>
        Math.Abs(Math.Abs(first) - Math.Abs(second)) > tolerance * Math.Abs(first);

    private static bool EndsRange(double size) =>
        size > 2e9
        && (
            Math.Abs(size - int.MaxValue) < 1.5
            || Math.Abs(size - uint.MaxValue) < 0.5
            || size == long.MaxValue
            || size == ulong.MaxValue
        );

    // "Values OK - no overflow" and "Overflow: 0" are not.
    [GeneratedRegex(
        @"^(?:[0-9:.]+ *->)?\W*(?:(?:warning|error|math|sensor|shunt|adc|ina[0-9]+)\W+)*"
            + @"(?:overflow|overload|over.?range|out of range|saturated)\b(?![\w ]*[:=] *(?:0|no|false|off)\b)",
        RegexOptions.IgnoreCase | RegexOptions.CultureInvariant
    )]
    private static partial Regex OverloadLine();
}
