using System.Globalization;
using System.Text.RegularExpressions;

namespace Bench.Core.Primitives;

/// <summary>Reads one kind of quantity as a user types it, and refuses values outside the sensible range.</summary>
/// <param name="Units">Those that it accepts; the empty name is a bare number.</param>
internal sealed partial record QuantityParser(
    string Example,
    double Min,
    double Max,
    string Range,
    params UnitOfMeasure[] Units
)
{
    private const int MaxLength = 60;

    public static QuantityParser Size { get; } =
        new(
            "1KiB",
            1,
            1 << 30,
            "1 B to 1 GiB",
            UnitOfMeasure.AllOf("", "B", "byte", "bytes", "KB", "KiB", "MB", "MiB", "GB", "GiB")
        )
        {
            IsWhole = true,
        };

    public static QuantityParser Overhead { get; } = Size with { Example = "64", Min = 0, Range = "0 B to 1 GiB" };

    public static QuantityParser Count { get; } = new("100", 0, 1e9, "0 to 1,000,000,000", UnitOfMeasure.Of(""));

    /// <summary>A security level, which stays in bits.</summary>
    public static QuantityParser Bits { get; } =
        new("128", 0, 512, "0 to 512 bits", UnitOfMeasure.Of(""), new("bit", 1, "bit"), new("bits", 1, "bit"))
        {
            IsWhole = true,
        };

    public static QuantityParser Watts { get; } =
        new("4.5W", 1e-6, 2000, "1 µW to 2 kW", UnitOfMeasure.AllOf("", "W", "mW", "uW"));

    public static QuantityParser Volts { get; } = new("3.7V", 0.5, 100, "0.5 to 100 V", UnitOfMeasure.AllOf("", "V"));

    public static QuantityParser Charge { get; } =
        new("54Wh", 1, 3.6e7, "1 J to 10 kWh", UnitOfMeasure.AllOf("J", "kJ", "mWh", "Wh"));

    public static QuantityParser MilliampHours { get; } =
        new("1440mAh", 0.1, 1e6, "0.1 mAh to 1000 Ah", UnitOfMeasure.Of("mAh"));

    public static QuantityParser JoulesPerByte { get; } =
        new(
            "10.4uJ",
            1e-12,
            0.1,
            "1 pJ to 0.1 J a byte",
            UnitOfMeasure.AllOf("J", "mJ", "uJ", "nJ", "J/B", "mJ/B", "uJ/B", "nJ/B")
        );

    public static QuantityParser Joules { get; } =
        new("32mJ", 0, 1e6, "0 to 1 MJ", UnitOfMeasure.AllOf("J", "mJ", "uJ", "nJ"));

    public static QuantityParser Seconds { get; } =
        new("20ms", 0, 86_400, "0 s to a day", UnitOfMeasure.AllOf("s", "ms", "us", "ns", "min"));

    public static QuantityParser Period { get; } =
        new("10s", 1e-6, 86_400, "1 µs to 24 h", [.. UnitOfMeasure.AllOf("s", "ms", "us", "min"), new("h", 3600, "s")]);

    public static QuantityParser BitRate { get; } =
        new(
            "5Mbit/s",
            1,
            1e12,
            "1 bit/s to 1000 Gbit/s",
            UnitOfMeasure.AllOf("bit/s", "kbit/s", "Mbit/s", "Gbit/s", "bps", "kbps", "Mbps", "Gbps")
        );

    public bool IsWhole { get; init; }

    public static QuantityParser Whole(double min, double max) =>
        new("10", min, max, string.Create(CultureInfo.InvariantCulture, $"{min:N0} to {max:N0}"), UnitOfMeasure.Of(""))
        {
            IsWhole = true,
        };

    /// <summary>Splits text into its number and its unit; null unless the unit is one of those given.</summary>
    public static (string Number, UnitOfMeasure Unit)? Split(string text, UnitOfMeasure[] units)
    {
        if (text.Length > MaxLength)
        {
            return null;
        }

        // Micro is the only prefix outside ASCII, so a character that could not be decoded (U+FFFD) is read as micro.
        var ascii = text.Replace('\u2212', '-').Replace('µ', 'u').Replace('μ', 'u').Replace('\uFFFD', 'u');
        var match = NumberAndUnit().Match(ascii);
        var typed = match.Groups["unit"].Value;
        var unit = Array.Find(units, unit => unit.Name.Equals(typed, StringComparison.OrdinalIgnoreCase));
        return match.Success && unit is not null && !MeansAnother(typed, unit.Name)
            ? (match.Groups["number"].Value, unit)
            : null;
    }

    /// <param name="where">Names the option, or the file, line and column.</param>
    /// <param name="pointMayGroup">The text may come from a spreadsheet that writes a thousand as 1.000.</param>
    /// <returns>The value in its base unit.</returns>
    public double Parse(string text, string where, bool pointMayGroup = false)
    {
        if (string.IsNullOrWhiteSpace(text))
        {
            throw new BadInputException($"{where} has no value. Write one, as in {Example}.");
        }

        var shown = $"'{PlainText.Of(text, MaxLength)}'";
        if (Split(text, Units) is not var (digits, unit))
        {
            var names = string.Join(", ", Units.Select(known => known.Name).Where(name => name.Length > 0));
            var withUnit = names.Length > 0 ? $" with one of the units {names}" : "";
            throw new BadInputException($"{where}: {shown} is not a number{withUnit}. Write it as in {Example}.");
        }

        var number = Number(digits, where, shown, pointMayGroup, mustBeWhole: IsWhole && unit.Factor == 1);
        var value = number * unit.Factor;
        if (FaultOf(value) is { } fault)
        {
            throw new BadInputException($"{where}: {shown} {fault}. It takes {Range}.");
        }

        return IsWhole ? Math.Round(value) : value;
    }

    private string? FaultOf(double value) =>
        value switch
        {
            < 0 => "is negative",
            _ when value < Min || value > Max || value is > 0 and < 1e-15 => "is out of range",
            _ when IsWhole && Math.Abs(value - Math.Round(value)) > 1e-6 => "is not a whole number",
            _ => null,
        };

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
                    $"{where}: {shown} may mean {digits.Replace(separator, "")} or "
                        + $"{digits.Replace(',', '.').TrimEnd('0').TrimEnd('.')}. Write the one that you mean, with "
                        + "no separator of thousands or with other than three decimals."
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
