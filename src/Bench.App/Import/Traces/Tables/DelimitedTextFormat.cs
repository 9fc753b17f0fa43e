using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Text;
using Bench.Core.Primitives;
using Bench.Energy.Sources.Checks;
using Bench.Energy.Sources.Units;
using MathNet.Numerics.Statistics;

namespace Bench.App.Import.Traces.Tables;

/// <summary>Opens a text table, whether or not it is one of the known programs'.</summary>
internal sealed class DelimitedTextFormat(IReadOnlyList<TableFormat> known) : ITraceFormat
{
    public Trace? TryOpen(TraceFile file, TraceOptions options)
    {
        if (TableLayoutDetector.Find(file) is not { } table)
        {
            return null;
        }

        var format = known.FirstOrDefault(format => format.Recognises(table)) ?? new TableFormat();
        var series = SeriesFilter.Choose(table, options);
        table = series?.Within(table) ?? table;
        options = options with
        {
            Channel = series?.IsChannel != true && options.Channel is { } typed ? format.ChannelName(typed) : null,
        };

        var warnings = new List<string>();
        var plan = Plan(table, format, options, warnings) with { Series = series };
        var trace = ToTrace(file, format, plan);
        return trace with
        {
            Channel = series?.NameChannel(trace.Channel) ?? trace.Channel,
            Boundary = format.BoundaryOf(plan.Formula.Measured),
            Warnings = [.. warnings, .. plan.Formula.Warnings],
        };
    }

    private static TablePlan Plan(TablePreview table, TableFormat format, TraceOptions options, List<string> warnings)
    {
        var columns = Enumerable
            .Range(0, table.Headings.Count)
            .Select(index => format.Describe(Describe(table, index), table))
            .ToList();
        var times = new TimeColumnSelector(table, columns, format.Rate(table), options, warnings);
        var time = options.RateHertz is null ? times.Choose() : null;
        var formula = ChannelSelector.Choose(Measurements(table, columns, time, options), options, format.IsTotal);
        time = time is null ? null : times.OwnTimeOf(formula, time);
        var durations = options.RateHertz is null
            ? RowDurations.Find(table, columns, time is null ? [] : times.PreviewSeconds(time), options)
            : null;
        var isCounter = formula.Kind == SampleKind.Counter;
        if (isCounter && options.EnergyPerRow && options.Time is null && durations is not null)
        {
            WarnOfJoining(durations, warnings);
            return new TablePlan(table, options, formula, new RowTimeSource(durations.Column, IsTimestamp: false), 0)
            {
                RowsAreSpans = true,
                HasFooter = format.HasFooter,
            };
        }

        if (isCounter && !options.EnergyPerRow)
        {
            CounterCheck.Check(table, formula.Measured, durations, options, warnings);
        }
        else if (!isCounter && durations is { AreSeparate: true })
        {
            CheckPowerOfSeparateSpans(durations, columns, options, warnings);
        }

        var plan = new TablePlan(table, options, formula, time, time is null ? times.Rate() : 0)
        {
            SecondSignals =
                isCounter && options.EnergyPerRow
                    ? []
                    : [.. SecondSignal.Find(table, columns, formula.Measured, options)],
            HoldsSupply = formula.Supply is { } supply && AreOnSeparateRows(table, formula.Measured, supply),
            HasFooter = format.HasFooter,
        };
        if (plan.HoldsSupply)
        {
            warnings.Add(
                $"'{formula.Measured.Heading}' and '{formula.Supply!.Heading}' are on separate rows, "
                    + "so each current was multiplied by the last voltage before it."
            );
        }

        return plan;
    }

    private static Trace ToTrace(TraceFile file, TableFormat format, TablePlan plan)
    {
        var formula = plan.Formula;
        var isNewestFirst = !plan.RowsAreSpans && IsNewestFirst(file, plan);
        if (plan.RowsAreSpans)
        {
            return MeanPowers(findings => SampleSequences.Joined(TableSampleReader.Read(file, plan, findings)));
        }

        if (formula.Kind == SampleKind.Counter)
        {
            return formula.ToTrace(
                format.Name,
                plan.Options.EnergyPerRow ? findings => SampleSequences.Accumulated(InOrder(findings)) : InOrder
            );
        }

        // A heading such as Home Assistant's "last_changed" says that rows are written only on a change.
        if (plan.Options.Hold || TablePreview.Matches(plan.Time?.Main.Heading ?? "", "changed").Success)
        {
            return MeanPowers(findings => SampleSequences.Held(InOrder(findings)));
        }

        return formula.ToTrace(format.Name, InOrder) with
        {
            Kind = format.AveragesRows ? SampleKind.MeanPower : SampleKind.Power,
        };

        Trace MeanPowers(Func<TraceDiagnostics, IEnumerable<Sample>> read) =>
            formula.ToTrace(format.Name, read) with
            {
                Kind = SampleKind.MeanPower,
                IsContinuous = true,
            };

        IEnumerable<Sample> InOrder(TraceDiagnostics findings)
        {
            var samples = TableSampleReader.Read(file, plan, findings);
            return isNewestFirst ? SampleSequences.Reversed(samples, findings) : samples;
        }
    }

    // Without an energy beside it, a duration may be only how long the meter took to answer.
    private static void CheckPowerOfSeparateSpans(
        RowDurations durations,
        List<TraceColumn> columns,
        TraceOptions options,
        List<string> warnings
    )
    {
        var cause = $"By '{durations.Column.Heading}' the rows are separate spans";
        var energies = columns.FindAll(column => column is { Quantity: Quantity.Energy, Typical: not null });
        if (energies.Count > 0 && options.Time is null)
        {
            throw new BadInputException(
                $"{cause}, so their power says nothing of the time between them. "
                    + $"Give --per-row, and --channel one of:{ColumnLookup.List(energies)}"
            );
        }

        warnings.Add($"{cause}, and the time between them was counted at their power.");
    }

    private static void WarnOfJoining(RowDurations durations, List<string> warnings)
    {
        var heading = durations.Column.Heading;
        if (durations.AreSeparate)
        {
            warnings.Add($"The rows are separate spans. The duration is the sum of '{heading}', without the pauses.");
        }

        if (durations.Column.IsUnitAssumed)
        {
            warnings.Add($"'{heading}' names no unit and was read as seconds. If that is wrong, give --time-unit.");
        }
    }

    private static bool AreOnSeparateRows(TablePreview table, TraceColumn first, TraceColumn second)
    {
        var shared = table.Rows.Count(row => IsFilled(row, first) && IsFilled(row, second));
        return table.Cells(second.Index).Any() && shared * 2 < table.Cells(first.Index).Count();

        static bool IsFilled(string[] row, TraceColumn column) => row.ElementAtOrDefault(column.Index)?.Length > 0;
    }

    private static TraceColumn Describe(TablePreview table, int index)
    {
        var column = HeadingParser.Describe(index, table.Headings[index]);
        var cells = table.Cells(index).Take(25).ToList();
        var numbers = cells.Select(NumberParser.Parse).OfType<FormattedNumber>().ToList();
        if (numbers.Count == 0 || (numbers.Count * 2 < cells.Count && ParsedTimestamp.Parse(cells[^1]) is not null))
        {
            return column with
            {
                HoldsFigures = cells.Exists(cell => char.IsAsciiDigit(cell[0]) && ParsedTimestamp.Parse(cell) is null),
            };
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
        return column with
        {
            Typical = sizes.Where(size => !Plausibility.IsSentinel(size)).DefaultIfEmpty().Median(),
            MayHaveSpace = numbers.Exists(number => number.MayHaveSpace),
        };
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
}
