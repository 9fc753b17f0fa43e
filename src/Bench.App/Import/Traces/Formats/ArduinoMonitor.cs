using System.Text.RegularExpressions;
using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Text;
using Bench.Core.Primitives;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Formats;

/// <summary>
/// Text from a serial monitor, as the INA2xx libraries' sketches print it: <c>Power: 970.00 mW</c>, or the INA226's
/// four columns under <c>BUS SHUNT CURRENT POWER</c>. The monitor may put the time of arrival before each line.
/// </summary>
internal sealed partial class ArduinoMonitor : ITraceFormat
{
    private static readonly (string Name, string Unit)[] Ina226 =
    [
        ("Bus Voltage", "V"),
        ("Shunt Voltage", "mV"),
        ("Current", "mA"),
        ("Power", "mW"),
    ];

    private readonly record struct Field(string Name, string Number, string Unit);

    public Trace? TryOpen(TraceFile file, TraceOptions options)
    {
        var lines = file
            .HeadLines.Take(200)
            .Where(line => line.Length < 500)
            .Select(line => Split(CellText.Normalize(line)))
            .Where(line => line.Text.Length > 0)
            .ToList();
        var isIna226 = lines.Exists(line => Ina226Heading().IsMatch(line.Text));
        var found = lines.Select(line => Fields(line.Text, isIna226)).Where(fields => fields.Count > 0).ToList();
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
            ? formula.ToTrace(isIna226 ? "arduino-ina226" : "arduino-ina219", _ =>
                Read(file, formula, clock?.In(options.TimeUnit ?? clock.Unit!), options, isIna226)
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
        bool isIna226
    )
    {
        TraceColumn[] wanted = [.. new[] { formula.Measured, formula.Supply, clock }.OfType<TraceColumn>()];
        var (values, stamps, seconds, count) = (
            new Dictionary<int, double>(),
            new TimestampReader(options),
            double.NaN,
            0L
        );
        using var lines = file.OpenRows();
        while (lines.MoveNext())
        {
            var (stamp, text) = Split(lines.Line.Length < 500 ? CellText.Normalize(lines.Line) : "");
            foreach (var field in Fields(text, isIna226))
            {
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
                        isOverridden: column == formula.Measured && options.Unit is not null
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
                    yield return new Sample(seconds, formula.Apply(index => values[index]));
                }

                values.Clear();
            }
        }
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

    private static List<Field> Fields(string text, bool isIna226) =>
        isIna226 ? Ina226Fields(text) : [.. Labelled().Matches(text).Select(LabelledField)];

    private static Field LabelledField(Match match) =>
        new(match.Groups["name"].Value.Trim(), match.Groups["number"].Value, match.Groups["unit"].Value);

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

    [GeneratedRegex("^BUS +SHUNT +CURRENT +POWER$", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant)]
    private static partial Regex Ina226Heading();
}
