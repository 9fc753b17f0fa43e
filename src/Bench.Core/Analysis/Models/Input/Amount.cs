using System.Globalization;
using System.Text.RegularExpressions;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Models.Input;

/// <summary>A kind of number that a user types, with its units and the range that makes sense.</summary>
/// <param name="Units">Factors by name; the empty name is a bare number.</param>
internal sealed partial record Amount(
    string Example,
    double Least,
    double Most,
    string Range,
    params (string Name, double Factor)[] Units
)
{
    private static readonly (string, double)[] ByteUnits =
    [
        ("", 1),
        ("B", 1),
        ("byte", 1),
        ("bytes", 1),
        ("KB", 1e3),
        ("KiB", 1 << 10),
        ("MB", 1e6),
        ("MiB", 1 << 20),
        ("GB", 1e9),
        ("GiB", 1 << 30),
    ];

    private static readonly (string Name, double Factor)[] EnergyUnits =
    [
        ("J", 1),
        ("mJ", 1e-3),
        ("uJ", 1e-6),
        ("nJ", 1e-9),
    ];
    private static readonly (string, double)[] TimeUnits =
    [
        ("s", 1),
        ("ms", 1e-3),
        ("us", 1e-6),
        ("ns", 1e-9),
        ("min", 60),
    ];

    public static Amount Size { get; } = new("1KiB", 1, 1 << 30, "1 B to 1 GiB", ByteUnits) { IsWhole = true };

    public static Amount Overhead { get; } = Size with { Example = "64", Least = 0, Range = "0 B to 1 GiB" };

    public static Amount Count { get; } = new("100", 0, 1e9, "0 to 1,000,000,000", ("", 1));

    public static Amount Bits { get; } =
        new("128", 0, 512, "0 to 512 bits", ("", 1), ("bit", 1), ("bits", 1)) { IsWhole = true };

    public static Amount Watts { get; } =
        new("4.5W", 1e-6, 2000, "1 µW to 2 kW", ("", 1), ("W", 1), ("mW", 1e-3), ("uW", 1e-6));

    public static Amount Volts { get; } = new("3.7V", 0.5, 100, "0.5 to 100 V", ("", 1), ("V", 1));

    public static Amount Charge { get; } =
        new("54Wh", 1, 3.6e7, "1 J to 10 kWh", ("J", 1), ("kJ", 1e3), ("mWh", 3.6), ("Wh", 3600));

    public static Amount MilliampHours { get; } = new("1440mAh", 0.1, 1e6, "0.1 mAh to 1000 Ah", ("mAh", 1));

    public static Amount JoulesPerByte { get; } =
        new(
            "10.4uJ",
            1e-12,
            0.1,
            "1 pJ to 0.1 J a byte",
            [.. EnergyUnits, .. EnergyUnits.Select(unit => (unit.Name + "/B", unit.Factor))]
        );

    public static Amount Joules { get; } = new("32mJ", 0, 1e6, "0 to 1 MJ", EnergyUnits);

    public static Amount Seconds { get; } = new("20ms", 0, 86_400, "0 s to a day", TimeUnits);

    public static Amount BitRate { get; } =
        new(
            "5Mbit/s",
            1,
            1e12,
            "1 bit/s to 1000 Gbit/s",
            ("bit/s", 1),
            ("kbit/s", 1e3),
            ("Mbit/s", 1e6),
            ("Gbit/s", 1e9),
            ("bps", 1),
            ("kbps", 1e3),
            ("Mbps", 1e6),
            ("Gbps", 1e9)
        );

    public bool IsWhole { get; init; }

    public static Amount Whole(double least, double most) =>
        new("10", least, most, string.Create(CultureInfo.InvariantCulture, $"{least:N0} to {most:N0}"), ("", 1))
        {
            IsWhole = true,
        };

    /// <param name="where">Names the option, or the file, line and column.</param>
    /// <param name="pointMayGroup">The text may come from a spreadsheet that writes a thousand as 1.000.</param>
    public double Parse(string text, string where, bool pointMayGroup = false)
    {
        var shown = UserTable.Quoted(text);
        if (string.IsNullOrWhiteSpace(text))
        {
            throw new BadInputException($"{where} has no value. Write one, as in {Example}.");
        }

        var match = NumberAndUnit()
            .Match(text.Length > 60 ? "" : text.Replace('\u2212', '-').Replace('µ', 'u').Replace('μ', 'u'));
        var unit = Array.Find(Units, unit =>
            unit.Name.Equals(match.Groups["unit"].Value, StringComparison.OrdinalIgnoreCase)
        );
        if (!match.Success || unit.Name is null || MeansAnother(match.Groups["unit"].Value, unit.Name))
        {
            var names = string.Join(", ", Units.Select(unit => unit.Name).Where(name => name.Length > 0));
            throw new BadInputException(
                $"{where}: {shown} is not a number{(names.Length > 0 ? $" with one of the units {names}" : "")}. Write it as in {Example}."
            );
        }

        var value =
            Number(match.Groups["number"].Value, where, shown, pointMayGroup, IsWhole && unit.Factor == 1)
            * unit.Factor;
        var fault =
            value < 0 ? "is negative"
            : value < Least || value > Most || value is > 0 and < 1e-15 ? "is out of range"
            : IsWhole && Math.Abs(value - Math.Round(value)) > 1e-6 ? "is not a whole number"
            : null;
        return fault is null
            ? IsWhole
                ? Math.Round(value)
                : value
            : throw new BadInputException($"{where}: {shown} {fault}. It takes {Range}.");
    }

    // Letter case is forgiven, except where it turns milli into mega, or bits into bytes.
    private static bool MeansAnother(string typed, string unit) =>
        (unit is "mW" or "mJ" or "mWh" && typed[0] == 'M')
        || (unit.EndsWith("bps", StringComparison.Ordinal) && typed.EndsWith("Bps", StringComparison.Ordinal));

    private static double Number(string digits, string where, string shown, bool pointMayGroup, bool mustBeWhole)
    {
        digits = string.Concat(digits.Where(letter => !char.IsWhiteSpace(letter) && letter is not ('\'' or '’')));
        if (Grouped().Match(digits) is { Success: true } grouped)
        {
            var separator = grouped.Groups["separator"].Value;
            var isSurelyGrouped =
                grouped.Groups["decimals"].Success
                || digits.Count(letter => letter == separator[0]) > 1
                || (mustBeWhole && !digits.EndsWith("000", StringComparison.Ordinal));
            if (isSurelyGrouped)
            {
                digits = digits.Replace(separator, "");
            }
            else if (separator == "," || pointMayGroup)
            {
                throw new BadInputException(
                    $"{where}: {shown} may mean {digits.Replace(separator, "")} or {digits.Replace(',', '.').TrimEnd('0').TrimEnd('.')}. Write the one that you mean, with no separator of thousands or with other than three decimals."
                );
            }
        }

        return double.TryParse(
            digits.Replace(',', '.'),
            NumberStyles.Float,
            CultureInfo.InvariantCulture,
            out var value
        )
            ? value
            : throw new BadInputException(
                $"{where}: {shown} is not a number. Write plain digits, with a point before any decimals."
            );
    }

    [GeneratedRegex(
        @"^\s*(?<number>[-+]?[0-9.,]+([\s'’][0-9]{3}(?![0-9]))*([.,][0-9]+)?([eE][-+]?[0-9]+)?)\s*(?<unit>[A-Za-z/]*)\s*$"
    )]
    private static partial Regex NumberAndUnit();

    [GeneratedRegex(
        @"^[-+]?[1-9][0-9]{0,2}(?<separator>[.,])[0-9]{3}(\k<separator>[0-9]{3})*(?<decimals>(?!\k<separator>)[.,][0-9]+)?$"
    )]
    private static partial Regex Grouped();
}
