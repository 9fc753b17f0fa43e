using System.Text.RegularExpressions;
using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Text;
using Bench.Core.Primitives;
using Bench.Energy.Sources.Checks;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Formats;

/// <summary>
/// Text from a serial monitor, as the INA2xx libraries' sketches print it: <c>Power: 970.00 mW</c>, or the INA226's
/// four columns under <c>BUS SHUNT CURRENT POWER</c>. The monitor may put the time of arrival before each line.
/// Other programs' lines of named values, such as <c>VDD_IN 5542mW</c>, are read in the same way.
/// </summary>
internal sealed partial class ArduinoMonitor : ITraceFormat
{
    private const int MaxLineLength = 2000;

    private static readonly (string Name, string Unit)[] Ina226 =
    [
        ("Bus Voltage", "V"),
        ("Shunt Voltage", "mV"),
        ("Current", "mA"),
        ("Power", "mW"),
    ];

    private readonly record struct Field(string Name, string Number, string Unit, bool MayHaveSpace = false);

    /// <summary>A way to write named values in a line.</summary>
    private sealed record Layout(string Format, Func<string, List<Field>> Fields);

    public Trace? TryOpen(TraceFile file, TraceOptions options)
    {
        var lines = file
            .HeadLines.Take(200)
            .Where(line => line.Length < MaxLineLength)
            .Select(line => Split(CellText.Normalize(line)))
            .Where(line => line.Text.Length > 0)
            .ToList();
        var layout = LayoutOf(lines.ConvertAll(line => line.Text));
        var found = lines.Select(line => layout.Fields(line.Text)).Where(fields => fields.Count > 0).ToList();
        var columns = found
            .SelectMany(fields => fields)
            .GroupBy(field => field.Name, StringComparer.OrdinalIgnoreCase)
            .Where(same => same.Count() >= 2)
            .Select(Describe)
            .ToList();
        if (found.Count * 3 < lines.Count || !columns.Exists(column => column.Quantity is not (null or Quantity.Time)))
        {
            return null;
        }

        var formula = ChannelSelector.Choose(columns, options);
        var clock = options.RateHertz is null
            ? columns.Find(column =>
                column is { Quantity: Quantity.Time, IsSecondary: false }
                && (options.TimeUnit is not null || column is { Unit: not null, IsUnitAssumed: false })
            )
            : null;
        return options.RateHertz is not null || clock is not null || lines.Exists(line => line.Stamp.Length > 0)
            ? formula.ToTrace(layout.Format, _ =>
                Read(file, formula, clock?.In(options.TimeUnit ?? clock.Unit!), options, layout)
            )
            : throw new BadInputException(
                "The lines carry no times. Give the samples a second with --rate HZ, "
                    + "or turn on the serial monitor's timestamps and record again."
            );
    }

    private static TraceColumn Describe(IGrouping<string, Field> same, int index)
    {
        var (column, last) = (
            HeadingParser.Describe(index, same.Key) with
            {
                Typical = NumberParser.ParseSetting(same.Last().Number),
                MayHaveSpace = same.Any(field => field.MayHaveSpace),
            },
            same.GroupBy(field => field.Unit).MaxBy(unit => unit.Count())!.Key
        );
        return Unit.Parse(last) is { } unit ? column.In(unit)
            : last.Length > 0 ? column with { Unit = null }
            : column;
    }

    /// <summary>
    /// A sample is whole when each of its values has come, and is timed by the line of the one measured.
    /// </summary>
    private static IEnumerable<Sample> Read(
        TraceFile file,
        ChannelFormula formula,
        TraceColumn? clock,
        TraceOptions options,
        Layout layout
    )
    {
        TraceColumn[] wanted = [.. new[] { formula.Measured, formula.Supply, clock }.OfType<TraceColumn>()];
        var (values, stamps, seconds, count) = (
            new Dictionary<int, double>(),
            new TimestampReader(options),
            double.NaN,
            0L
        );

        // A sample is held back, since a later line may say that it was out of range.
        Sample? held = null;
        var isSaturated = false;
        using var lines = file.OpenRows();
        while (lines.MoveNext())
        {
            var (stamp, text) = Split(lines.Line.Length < MaxLineLength ? CellText.Normalize(lines.Line) : "");
            if (held is { } overloaded && Plausibility.ReportsOverload(text))
            {
                held = overloaded with { Value = double.NaN };
            }

            foreach (var field in layout.Fields(text))
            {
                isSaturated = ShuntVolts(field) is { } shunt ? Plausibility.IsShuntSaturated(shunt) : isSaturated;
                if (
                    Array.Find(wanted, column =>
                        column.Heading.Equals(field.Name, StringComparison.OrdinalIgnoreCase)
                    ) is
                    { } column
                )
                {
                    values[column.Index] = Value(
                        field,
                        column,
                        isOverridden: (column == formula.Measured && options.Unit is not null)
                            || (column == formula.Supply && options.VoltsUnit is not null)
                    );
                    seconds = column == formula.Measured ? stamps.Read(stamp) : seconds;
                }
            }

            if (values.Count == wanted.Length)
            {
                seconds =
                    count++ / options.RateHertz ?? (clock is null ? seconds : values[clock.Index] * clock.Unit!.Scale);
                if (Math.Abs(seconds) < 1e15)
                {
                    if (held is { } before)
                    {
                        yield return before;
                    }

                    var value = isSaturated ? double.NaN : formula.Apply(index => values[index]);
                    held = new Sample(seconds, value, values[formula.Measured.Index]);
                }

                values.Clear();
            }
        }

        if (held is { } last)
        {
            yield return last;
        }
    }

    private static double? ShuntVolts(Field field)
    {
        if (!field.Name.Contains("shunt", StringComparison.OrdinalIgnoreCase))
        {
            return null;
        }

        var unit = Unit.Parse(field.Unit) ?? HeadingParser.Describe(0, field.Name).Unit;
        return unit?.Quantity == Quantity.Voltage ? NumberParser.ParseSetting(field.Number) * unit.Scale : null;
    }

    /// <summary>A line that lost its unit was cut short, perhaps within the number.</summary>
    private static double Value(Field field, TraceColumn column, bool isOverridden)
    {
        var number = NumberParser.ParseSetting(field.Number) ?? double.NaN;
        if (isOverridden)
        {
            return number;
        }

        if (Unit.Parse(field.Unit) is { } unit)
        {
            if (field.MayHaveSpace)
            {
                return column.MayHaveSpace && unit.MayBe(column.Unit) ? number : throw ColumnUnits.MicroOrSpace(column);
            }

            return unit.Quantity == column.Quantity ? number * (unit.Scale / column.Unit!.Scale) : double.NaN;
        }

        var needsNoUnit =
            column.IsUnitAssumed
            || column.Quantity == Quantity.Time
            || HeadingParser.Describe(0, field.Name) is { Unit: not null, IsUnitAssumed: false };
        return field.Unit.Length == 0 && needsNoUnit ? number : double.NaN;
    }

    private static (string Stamp, string Text) Split(string line) =>
        Prefix().Match(line) is { Success: true } prefix
            ? (prefix.Groups["stamp"].Value, line[prefix.Length..])
            : ("", line);

    private static Layout LayoutOf(List<string> lines)
    {
        if (lines.Exists(Ina226Heading().IsMatch))
        {
            return new Layout("arduino-ina226", Ina226Fields);
        }

        // A table's rows can look like these too, but its headings do not.
        var areSpaced = lines.Take(5).All(Spaced().IsMatch) && !lines.Take(5).Any(Labelled().IsMatch);
        var (format, pattern) = areSpaced ? ("named-values", Spaced()) : ("arduino-ina219", Labelled());
        return new Layout(format, text => [.. pattern.Matches(text).Select(ToField)]);
    }

    private static Field ToField(Match match)
    {
        var (number, unit) = (match.Groups["number"], match.Groups["unit"]);
        var mayHaveSpace = unit.Index == number.Index + number.Length && Unit.MayStartWithSpace(unit.Value);
        return new Field(match.Groups["name"].Value.Trim(), number.Value, unit.Value, mayHaveSpace);
    }

    private static List<Field> Ina226Fields(string text)
    {
        var cells = text.Split(' ', StringSplitOptions.RemoveEmptyEntries);
        var isRow = cells.Length == Ina226.Length && NumberParser.ParseSetting(cells[0]) is not null;
        return isRow ? [.. cells.Zip(Ina226, (cell, column) => new Field(column.Name, cell, column.Unit))] : [];
    }

    [GeneratedRegex(
        @"^\[?(?<stamp>(?:[0-9/.-]{8,10}[ T])?[0-9]{1,2}:[0-9]{2}:[0-9]{2}(?:[.,:][0-9]+)?)\]? *(?:-?>)? *"
    )]
    private static partial Regex Prefix();

    [GeneratedRegex(
        @"\b(?<name>\p{L}[\w\uFFFD ]{0,30}(?:[(\[][\w\uFFFD]{1,8}[)\]])?) *[:=] *"
            + @"(?<number>[-+]?[0-9]+(?:[.,][0-9]+)?(?:[eE][-+]?[0-9]+)?|nan|inf|ovf)"
            + $@"(?: ?(?<unit>[{Unit.Letters}%]{{1,7}})(?![\w(\[]| *[:=]))?"
    )]
    private static partial Regex Labelled();

    // Without a colon, only an electrical unit shows that a word is the number's name.
    [GeneratedRegex(
        @"(?<!\S)(?<name>\p{L}\w{0,30}) +(?<number>-?[0-9]+(?:\.[0-9]+)?) ?(?<unit>[kmuµ]?(?:Wh?|J|A|V))\b"
    )]
    private static partial Regex Spaced();

    [GeneratedRegex("^BUS +SHUNT +CURRENT +POWER$", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant)]
    private static partial Regex Ina226Heading();
}
