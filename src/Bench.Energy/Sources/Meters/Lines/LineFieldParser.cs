using System.Globalization;
using System.Text.RegularExpressions;
using Bench.Energy.Sources.Checks;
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

    private (string Label, Unit? Unit)[] columns = [];
    private bool sawUnits;

    /// <summary>Whether a number with no unit has been taken for watts.</summary>
    public bool GuessedUnit { get; private set; }

    /// <summary>Whether a byte that could not be decoded has been taken for µ.</summary>
    public bool GuessedMicro { get; private set; }

    /// <summary>Why a number was passed over though it may be a reading, as a clause.</summary>
    public string? Doubt { get; private set; }

    public List<LineField> Parse(string line)
    {
        line = TimePrefix().Replace(line, "").Replace('\u00A0', ' ').Replace('\u202F', ' ').Trim();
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

    private LineField? Make(string label, double value, Unit? unit)
    {
        GuessedMicro |= unit is { IsMicroAssumed: true };
        return unit is var (quantity, scale)
            ? new LineField(label, quantity, Plausibility.IsSentinel(value) ? double.NaN : value * scale)
            : null;
    }

    /// <summary>Current and power share their prefix, which is milli unless the user gives another.</summary>
    private (string, Unit?)[] Ina226Columns()
    {
        var scale = givenUnit is { Quantity: Quantity.Power or Quantity.Current } ? givenUnit.Scale : 1e-3;
        return
        [
            ("bus", Unit.Volt),
            ("shunt", new Unit(Quantity.Voltage, 1e-3)),
            ("current", new Unit(Quantity.Current, scale)),
            ("power", new Unit(Quantity.Power, scale)),
        ];
    }

    private void NoteHeading(string[] cells)
    {
        if (cells.SequenceEqual(Ina226Heading, StringComparer.OrdinalIgnoreCase))
        {
            columns = Ina226Columns();
        }
        else if (Array.Exists(cells, cell => UnitIn(cell) is { Quantity: not Quantity.Voltage }))
        {
            columns = Array.ConvertAll(cells, cell => (cell, UnitIn(cell)));
        }
    }

    // That heading comes only every twenty rows. Volts times current gives the layout away, but not the prefix.
    private void NoteLayout(double[] values)
    {
        if (
            values is not [var volts, _, var current, > 0 and var power]
            || Plausibility.Disagree(power, volts * current, tolerance: 0.1)
        )
        {
            return;
        }

        if (
            givenUnit is { Quantity: Quantity.Power or Quantity.Current }
            || Plausibility.NeedsPrefix(Quantity.Current, current)
        )
        {
            columns = Ina226Columns();
        }
        else
        {
            Doubt = "its rows have no heading, so their last number may be watts or milliwatts";
        }
    }

    private List<LineField> Row(double[] values)
    {
        if (columns.Length == 0)
        {
            NoteLayout(values);
        }

        if (values.Length == columns.Length)
        {
            sawUnits = true;
            return
            [
                .. columns.Zip(values, (column, value) => Make(column.Label, value, column.Unit)).OfType<LineField>(),
            ];
        }

        // Among lines that have units, a lone number is a torn line.
        if (values is not [var lone] || sawUnits)
        {
            return [];
        }

        if (
            givenUnit is null
            && !GuessedUnit
            && double.IsFinite(lone)
            && Plausibility.NeedsPrefix(Quantity.Power, lone)
        )
        {
            Doubt = "its numbers have no unit, and are too large to be watts";
            return [];
        }

        GuessedUnit |= givenUnit is null;
        return [Make("", lone, givenUnit ?? Unit.Watt)!.Value];
    }

    /// <summary>Settles a unit whose first byte may be µ or a no-break space.</summary>
    private Unit? Settle(Unit micro, double value)
    {
        if (micro.MayBe(givenUnit))
        {
            return givenUnit;
        }

        if (Plausibility.NeedsPrefix(micro.Quantity, value))
        {
            return micro;
        }

        Doubt = "the byte before its unit is not UTF-8, and may be a no-break space or µ";
        return null;
    }

    private List<LineField> Labelled(string line)
    {
        List<LineField> fields = [];
        var from = 0;
        for (var match = NumberAndWord().Match(line); match.Success; match = match.NextMatch())
        {
            var (number, label) = (match.Groups["number"], line[Math.Min(from, match.Index)..match.Index]);
            var (word, value) = (match.Groups["word"], ParseNumber(number.Value));
            var after = ElectricalUnit(word.Value);
            var unit = after
                ?? UnitIn(label)
                ?? (givenUnit is { } given && Names(label, given.Quantity) ? given : null);
            if (after is not null && word.Index == number.Index + number.Length && Unit.MayStartWithSpace(word.Value))
            {
                unit = Settle(after, value);
            }

            if (Make(Stamp().Replace(label, ""), value, unit) is { } field)
            {
                fields.Add(field);
                sawUnits |= field.Quantity != Quantity.Voltage;
            }

            var last = after is null ? number : word;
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
