using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Text;
using Bench.Core.Primitives;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Tables;

/// <summary>Opens a text table, whether or not it is one of the known programs'.</summary>
internal sealed class DelimitedTextFormat(IReadOnlyList<TableFormat> known) : ITraceFormat
{
    private const int MostReversedRows = 4_000_000;

    public Trace? TryOpen(TraceFile file, TraceOptions options)
    {
        if (TableLayoutDetector.Find(file) is not { } table)
        {
            return null;
        }

        var format = known.FirstOrDefault(format => format.Recognises(table)) ?? new TableFormat();
        var series = SeriesFilter.Choose(table, options.Channel);
        table = series?.Within(table) ?? table;
        options = options with
        {
            Channel = series is null && options.Channel is { } typed ? format.ChannelName(typed) : null,
        };

        var warnings = new List<string>();
        var columns = Enumerable
            .Range(0, table.Headings.Count)
            .Select(index => format.Describe(Describe(table, index), table))
            .ToList();
        var time = options.RateHertz is null
            ? new TimeColumnSelector(table, columns, options, warnings).Choose()
            : null;
        var formula = ChannelSelector.Choose(Measurements(table, columns, time, options), options, format.IsTotal);
        var rate = time is not null ? 0 : options.RateHertz ?? format.Rate(table) ?? throw NoTimes(columns);
        if (
            options.RateHertz is not null
            && columns.Find(column => column is { Quantity: Quantity.Time, IsSecondary: false }) is { } unused
        )
        {
            warnings.Add($"Times come from --rate, not from '{unused.Heading}'.");
        }

        var plan = new TablePlan(table, options, formula, time, rate)
        {
            Series = series,
            MeterTotal = OwnTotal(columns, formula),
            HasFooter = format.HasFooter,
        };
        var isNewestFirst = IsNewestFirst(file, plan);
        var isPerRow = formula.Kind == SampleKind.Counter && options.EnergyPerRow;
        var trace = formula.ToTrace(format.Name, findings =>
        {
            var samples = TableSampleReader.Read(file, plan, findings);
            samples = isNewestFirst ? Reversed(samples, findings) : samples;
            return isPerRow ? Accumulated(samples) : samples;
        });
        if (formula.Kind == SampleKind.Counter && !isPerRow)
        {
            CheckIsCounter(table, formula.Measured, options);
        }

        return trace with
        {
            Channel = series?.Name ?? trace.Channel,
            Kind = format.AveragesRows && trace.Kind == SampleKind.Power ? SampleKind.MeanPower : trace.Kind,
            Boundary = format.BoundaryOf(formula.Measured),
            Warnings = [.. warnings, .. formula.Warnings],
        };
    }

    private static BadInputException NoTimes(IEnumerable<TraceColumn> columns) =>
        new(
            "The file has no column of times. Give the rows a second with --rate HZ, "
                + $"or name the column with --time:{ColumnLookup.List(columns)}"
        );

    private static TraceColumn Describe(TablePreview table, int index)
    {
        var column = HeadingParser.Describe(index, table.Headings[index]);
        var cells = table.Cells(index).Take(25).ToList();
        var numbers = cells.Select(NumberParser.Parse).OfType<FormattedNumber>().ToList();
        if (numbers.Count == 0 || (numbers.Count * 2 < cells.Count && ParsedTimestamp.Parse(cells[^1]) is not null))
        {
            return column;
        }

        // A label such as "65W", which repeats under a heading that names no quantity, is no measurement.
        var isLabel = column.Quantity is null && cells.Distinct().Count() <= 2;
        var inCells = isLabel ? null : numbers[0].Unit;
        var inRows = NumberColumnReader.UnitColumnOf(table, index) is { } at
            ? Unit.Parse(table.Cells(at).FirstOrDefault() ?? "")
            : inCells;
        column = inRows is not null && (column.Unit is null || column.IsUnitAssumed) ? column.In(inRows) : column;
        var sizes = numbers.Select(number =>
            Math.Abs(
                number.Value(
                    number.Digits.Contains(',', StringComparison.Ordinal) ? DecimalMark.Comma : DecimalMark.Point
                )
            )
        );
        return column with { Typical = sizes.Order().ElementAt(numbers.Count / 2) };
    }

    /// <summary>Leaves out the times and the rows' numbers, and columns that are empty while others are not.</summary>
    private static List<TraceColumn> Measurements(
        TablePreview table,
        List<TraceColumn> columns,
        RowTimeSource? time,
        TraceOptions options
    )
    {
        var left = columns.FindAll(column => time?.Uses(column.Index) != true);
        return options.Channel is not null
            ? left
            : left.FindAll(column =>
                !TablePreview
                    .Matches(
                        column.Heading,
                        @"^(?:|index|n|no\.?|sample|(?:sample|reading|record) ?(?:#|no\.?|number))$"
                    )
                    .Success
                && (
                    table.Cells(column.Index).Any()
                    || !left.Exists(other =>
                        other is { Quantity: not (null or Quantity.Time), Typical: not null }
                        && other.Stem == column.Stem
                    )
                )
            );
    }

    private static TraceColumn? OwnTotal(List<TraceColumn> columns, ChannelFormula formula) =>
        formula.Kind == SampleKind.Counter
            ? null
            : columns.Find(column =>
                column is { Quantity: Quantity.Energy, Unit: not null, IsUnitAssumed: false, IsSecondary: false }
                && column.Stem == formula.Measured.Stem
            );

    private static void CheckIsCounter(TablePreview table, TraceColumn column, TraceOptions options)
    {
        var values = table
            .Cells(column.Index)
            .Select(new NumberColumnReader(table, column, options).Read)
            .Where(double.IsFinite)
            .ToList();
        var steps = values.Zip(values.Skip(1), (from, to) => to - from).Where(step => step != 0).ToList();
        var against = Math.Min(steps.Count(step => step < 0), steps.Count(step => step > 0));
        if (against > 1 && against * 8 > steps.Count)
        {
            throw new BadInputException(
                $"'{column.Heading}' rises and falls, so it is not a running total. "
                    + "If each row holds its own energy, give --per-row; otherwise choose another --channel."
            );
        }
    }

    private static bool IsNewestFirst(TraceFile file, TablePlan plan)
    {
        var times = plan.Time is null
            ? []
            : TableSampleReader
                .Read(file, plan, new TraceDiagnostics())
                .Take(200)
                .Select(sample => sample.Seconds)
                .ToList();
        return times.Zip(times.Skip(1), (from, to) => Math.Sign(to - from)).Sum() < 0;
    }

    private static List<Sample> Reversed(IEnumerable<Sample> samples, TraceDiagnostics findings)
    {
        var all = samples.Take(MostReversedRows + 1).ToList();
        findings.MeterTotal = null;
        all.Reverse();
        return all.Count <= MostReversedRows
            ? all
            : throw new BadInputException(
                "The newest row comes first, and such a table may have at most 4 million rows. "
                    + "Sort it with the oldest first."
            );
    }

    private static IEnumerable<Sample> Accumulated(IEnumerable<Sample> samples)
    {
        var total = 0.0;
        return samples.Select(sample =>
            double.IsNaN(sample.Value) ? sample : sample with { Value = total += sample.Value }
        );
    }
}
