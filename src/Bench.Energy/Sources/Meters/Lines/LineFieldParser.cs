using System.Globalization;
using System.Text.RegularExpressions;
using Bench.Energy.Sources.Units;

namespace Bench.Energy.Sources.Meters.Lines;

/// <summary>
/// A number from a line, in its SI unit. It is NaN where the line says <c>nan</c>, <c>inf</c> or <c>ovf</c>.
/// </summary>
internal readonly record struct LineField(string Label, Quantity Quantity, double Value);

/// <summary>
/// Finds the numbers with known units in lines of text, be they labelled, alone, or in rows under a heading.
/// </summary>
/// <param name="givenUnit">The user's unit for a number that has none.</param>
internal sealed partial class LineFieldParser(Unit? givenUnit)
{
    private const string Number = @"[-+]?(?:(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?|(?:nan|inf|infinity|ovf)\b)";

    // The heading of the INA226 library's example, which names no units.
    private static readonly string[] Ina226Heading = ["BUS", "SHUNT", "CURRENT", "POWER"];
    private static readonly string[] Ina226Columns = ["bus_V", "shunt_mV", "current_mA", "power_mW"];

    private string[] columns = [];
    private bool sawUnits;

    /// <summary>Whether a number with no unit has been taken for watts.</summary>
    public bool GuessedUnit { get; private set; }

    public List<LineField> Parse(string line)
    {
        line = TimePrefix().Replace(line, "").Trim();
        line = DecimalCommaBeforeUnit()
            .Replace(givenUnit is null || columns.Length > 0 ? line : LoneDecimalComma().Replace(line, "."), ".");
        var cells = Cells(line);
        var fields =
            cells.Length > 0 && Array.TrueForAll(cells, WholeNumber().IsMatch)
                ? Row([.. cells.Select(ParseNumber)])
                : Labelled(line);
        if (fields.Count == 0 && cells.Length > 0 && !Array.Exists(cells, WholeNumber().IsMatch))
        {
            NoteHeading(cells);
        }

        return fields;
    }

    private static string[] Cells(string line) =>
        line.Split(
            line.AsSpan().ContainsAny(",;\t") ? [',', ';', '\t'] : [' '],
            StringSplitOptions.RemoveEmptyEntries | StringSplitOptions.TrimEntries
        );

    private static double ParseNumber(string text) =>
        double.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out var value) ? value : double.NaN;

    // Any word of a line comes here, and "ADC", "ws", "na" or "pw" is far more often a label than a unit.
    private static Unit? ElectricalUnit(string word)
    {
        var isLabel = word.ToUpperInvariant() is "ADC" or "WS";
        return !isLabel && Unit.Parse(word) is { Quantity: not Quantity.Time, Scale: >= 1e-6 } unit ? unit : null;
    }

    // As in watts, power_mW or "Power (mW)".
    private static Unit? UnitIn(string label) => ElectricalUnit(LastWord().Match(label).Groups[1].Value);

    private static LineField? Make(string label, double value, Unit? unit) =>
        unit is var (quantity, scale) ? new LineField(label, quantity, value * scale) : null;

    private void NoteHeading(string[] cells)
    {
        if (cells.SequenceEqual(Ina226Heading, StringComparer.OrdinalIgnoreCase))
        {
            columns = Ina226Columns;
        }
        else if (Array.Exists(cells, cell => UnitIn(cell) is { Quantity: not Quantity.Voltage }))
        {
            columns = cells;
        }
    }

    private List<LineField> Row(double[] values)
    {
        // That heading comes only every twenty rows, but volts times milliamps gives the layout away.
        if (
            columns.Length == 0
            && values is [var volts, _, var milliamps, > 0 and var milliwatts]
            && Math.Abs((Math.Abs(volts * milliamps) / milliwatts) - 1) < 0.1
        )
        {
            columns = Ina226Columns;
        }

        if (values.Length == columns.Length)
        {
            sawUnits = true;
            return [.. columns.Select((label, index) => Make(label, values[index], UnitIn(label))).OfType<LineField>()];
        }

        // Among lines that have units, a lone number is a torn line.
        if (values is not [var value] || sawUnits)
        {
            return [];
        }

        GuessedUnit |= givenUnit is null;
        return [Make("", value, givenUnit ?? Unit.Watt)!.Value];
    }

    private List<LineField> Labelled(string line)
    {
        List<LineField> fields = [];
        var from = 0;
        for (var match = NumberAndWord().Match(line); match.Success; match = match.NextMatch())
        {
            var (number, label) = (match.Groups["number"], line[Math.Min(from, match.Index)..match.Index]);
            var after = ElectricalUnit(match.Groups["word"].Value);
            var unit = after
                ?? UnitIn(label)
                ?? (givenUnit is { } given && Names(label, given.Quantity) ? given : null);
            if (Make(Stamp().Replace(label, ""), ParseNumber(number.Value), unit) is { } field)
            {
                fields.Add(field);
                sawUnits |= field.Quantity != Quantity.Voltage;
            }

            var last = after is null ? number : match.Groups["word"];
            from = last.Index + last.Length;
        }

        return fields;
    }

    private static bool Names(string label, Quantity quantity) =>
        label.Contains(
            quantity switch
            {
                Quantity.Power => "power",
                Quantity.Energy => "energy",
                _ => "current",
            },
            StringComparison.OrdinalIgnoreCase
        );

    // The Arduino IDE's, which some loggers copy.
    [GeneratedRegex(@"^\uFEFF?(?:[0-9:.]{8,12} ->)?")]
    private static partial Regex TimePrefix();

    // Three digits after the comma might as well be thousands, so those are left to fail.
    [GeneratedRegex(@"(?<=(?:^|[\s:=])-?[0-9]+),(?=(?:[0-9]{1,2}|[0-9]{4,}) ?[mu]?(?:W|J|Wh|A|V)\b)")]
    private static partial Regex DecimalCommaBeforeUnit();

    [GeneratedRegex(@"(?<=^-?[0-9]+),(?=[0-9]+$)")]
    private static partial Regex LoneDecimalComma();

    [GeneratedRegex($"^{Number}$", RegexOptions.IgnoreCase)]
    private static partial Regex WholeNumber();

    // A word that a colon or an equals sign follows is the next label, not this number's unit.
    [GeneratedRegex(
        $@"(?<![\w.]|(?<![\w.])[0-9]+,)(?<number>(?>{Number}))(?!,[0-9]+ ?[{Unit.Letters}])"
            + $@"(?=(?: *(?<word>[{Unit.Letters}]+)\b(?! *[:=]))?)",
        RegexOptions.IgnoreCase
    )]
    private static partial Regex NumberAndWord();

    // Digits that do not end a name, as those of ch1 do, are a time or a count, and differ from line to line.
    [GeneratedRegex(@"(?<![\p{L}_0-9])[0-9][0-9T:.]*")]
    private static partial Regex Stamp();

    [GeneratedRegex($"([{Unit.Letters}]+)[^{Unit.Letters}0-9]*$", RegexOptions.RightToLeft)]
    private static partial Regex LastWord();
}
