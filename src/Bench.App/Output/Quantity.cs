using System.Globalization;
using Bench.Core.Primitives;

namespace Bench.App.Output;

/// <summary>Figures as people read them: three significant digits and the unit that suits.</summary>
internal static class Quantity
{
    private static readonly string[] Prefixes = ["p", "n", "µ", "m", "", "k", "M"];

    /// <summary>As <c>0.0123</c>, <c>1.20</c> or <c>12,300</c>.</summary>
    public static string Number(double value)
    {
        if (!double.IsFinite(value) || value == 0)
        {
            return value == 0 ? "0" : "?";
        }

        var rounded = Round(value);
        var exponent = (int)Math.Floor(Math.Log10(Math.Abs(rounded)) + 1e-9);
        return rounded.ToString(
            exponent is < -6 or > 11 ? "0.00e0" : $"N{Math.Max(0, 2 - exponent)}",
            CultureInfo.InvariantCulture
        );
    }

    public static string Time(double nanoseconds) => Prefixed(nanoseconds / 1e9, "s", smallest: "n", largest: "");

    public static string Energy(double joules) => Prefixed(joules, "J", smallest: "p", largest: "M");

    public static string Power(double watts) => Prefixed(watts, "W", smallest: "n", largest: "k");

    /// <summary>An exact count of bytes.</summary>
    public static string Bytes(double bytes) => string.Create(CultureInfo.InvariantCulture, $"{bytes:N0} B");

    /// <summary>A span of wall time, as <c>45 s</c>, <c>3 min 20 s</c> or <c>2 h 5 min</c>.</summary>
    public static string Duration(double seconds) =>
        (Math.Round(seconds), Math.Round(seconds / 60)) switch
        {
            (< 60, _) => WithoutTrailingZeros(Time(seconds * 1e9)),
            (< 3600 and var whole, _) => Pair(Math.Floor(whole / 60), "min", whole % 60, "s"),
            (_, var minutes) => Pair(Math.Floor(minutes / 60), "h", minutes % 60, "min"),
        };

    /// <summary>
    /// The longer arm of the interval, as <c>±1.2 %</c>. It is rounded up, so that it never flatters.
    /// </summary>
    public static string Error(Estimate estimate) =>
        ((estimate.RelativeError * 100) - 1e-9) switch
        {
            var percent when !double.IsFinite(percent) => "±?",
            < 9.9 and var percent => string.Create(
                CultureInfo.InvariantCulture,
                $"±{Math.Abs(Math.Ceiling(percent * 10)) / 10:0.0} %"
            ),
            var percent => string.Create(CultureInfo.InvariantCulture, $"±{Math.Ceiling(percent):N0} %"),
        };

    /// <summary>Turns <c>1.00 ms</c> into <c>1 ms</c>, for a figure that is exact, such as a tick.</summary>
    public static string WithoutTrailingZeros(string figure)
    {
        var parts = figure.Split(' ', 2);
        parts[0] = parts[0].Contains('.') && !parts[0].Contains('e') ? parts[0].TrimEnd('0').TrimEnd('.') : parts[0];
        return string.Join(' ', parts);
    }

    private static double Round(double value) =>
        double.Parse(value.ToString("E2", CultureInfo.InvariantCulture), CultureInfo.InvariantCulture);

    private static string Prefixed(double value, string unit, string smallest, string largest)
    {
        if (value == 0 || !double.IsFinite(value))
        {
            return $"{Number(value)} {unit}";
        }

        // Rounding comes first, so that 999.7 µs reads 1.00 ms.
        var plain = Array.IndexOf(Prefixes, "");
        var thousands = (int)Math.Floor((Math.Log10(Math.Abs(Round(value))) / 3) + 1e-9);
        var index = Math.Clamp(plain + thousands, Array.IndexOf(Prefixes, smallest), Array.IndexOf(Prefixes, largest));
        return $"{Number(value / Math.Pow(1000, index - plain))} {Prefixes[index]}{unit}";
    }

    private static string Pair(double large, string largeUnit, double small, string smallUnit) =>
        string.Create(CultureInfo.InvariantCulture, $"{large} {largeUnit}")
        + (small == 0 ? "" : string.Create(CultureInfo.InvariantCulture, $" {small} {smallUnit}"));
}
