using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Text;
using Bench.Core.Primitives;
using Bench.Energy.Sources.Checks;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Tables;

/// <summary>All that was decided about a table from its first rows.</summary>
/// <param name="RateHertz">Gives the times where <paramref name="Time"/> is null.</param>
internal sealed record TablePlan(
    TablePreview Table,
    TraceOptions Options,
    ChannelFormula Formula,
    RowTimeSource? Time,
    double RateHertz
)
{
    public SeriesFilter? Series { get; init; }

    /// <summary>Other signals of the channel's rail.</summary>
    public IReadOnlyList<ChannelFormula> SecondSignals { get; init; } = [];

    /// <summary><see cref="Time"/> gives each row's own duration.</summary>
    public bool RowsAreSpans { get; init; }

    /// <summary>The supply's voltage has rows of its own, and holds until the next.</summary>
    public bool HoldsSupply { get; init; }

    public bool HasFooter { get; init; }
}

/// <summary>Streams a table's rows as samples, and accounts for every line that is not one.</summary>
internal sealed class TableSampleReader
{
    private readonly TablePlan plan;
    private readonly TablePreview table;
    private readonly RowReader row;
    private readonly Func<RowReader, double>? time;
    private readonly NumberColumnReader measured;
    private readonly NumberColumnReader? supply;
    private readonly SecondSignal[] secondSignals;
    private readonly bool rowsStartWithText;
    private long rows;
    private double lastReading;
    private double lastVolts;
    private double heldVolts = double.NaN;
    private ProblemCounter skipped;
    private ProblemCounter skippedBeforeLastRow;
    private ProblemCounter unreadable;
    private long? otherHeadingsLine;

    private TableSampleReader(TablePlan plan, RowReader row)
    {
        (this.plan, table) = (plan, plan.Table);
        this.row = row;
        time = plan.Time?.CreateReader(table, plan.Options);
        measured = new NumberColumnReader(table, plan.Formula.Measured, plan.Options);
        supply = plan.Formula.Supply is { } voltage ? new NumberColumnReader(table, voltage, plan.Options) : null;
        secondSignals = [.. plan.SecondSignals.Select(formula => new SecondSignal(table, formula, plan.Options))];
        lastReading = plan.Formula.Measured.Typical ?? 0;
        lastVolts = plan.Formula.Supply?.Typical ?? 0;
        rowsStartWithText =
            plan.Formula.Measured.Index == 0
            || table.Cells(0).Count(cell => char.IsLetter(cell[0])) * 2 > table.Rows.Count;
    }

    public static IEnumerable<Sample> Read(TraceFile file, TablePlan plan, TraceDiagnostics findings)
    {
        using var lines = file.OpenRows(plan.Table.Separator);
        var reader = new TableSampleReader(plan, lines);
        while (lines.MoveNext())
        {
            if (lines.LineNumber > plan.Table.LinesBeforeRows && reader.TryRead(out var sample))
            {
                yield return sample;
            }
        }

        reader.Report(findings);
    }

    private bool TryRead(out Sample sample)
    {
        sample = default;
        var isWhole = table.ColumnsSplitByDecimalComma is { } cut
            ? row.Rejoin(cut)
            : row.Count >= table.MinCells && (row.Count <= table.MaxCells || row.FilledCount <= table.MaxCells);
        if (isWhole && plan.Series is { IsAlone: false } series && !series.Includes(row))
        {
            return false;
        }

        var seconds = isWhole ? ReadSeconds() : double.NaN;
        if (!(Math.Abs(seconds) < 1e15))
        {
            SkipLine();
            return false;
        }

        var volts = supply is null ? 1 : WithoutSentinel(supply.Read(row), ref lastVolts);
        if (plan.HoldsSupply)
        {
            volts = heldVolts = double.IsNaN(volts) ? heldVolts : volts;
            if (row[plan.Formula.Measured.Index].IsWhiteSpace())
            {
                return false;
            }
        }

        var reading = measured.Read(row);
        if (double.IsNaN(reading) && !CountsAsMissing())
        {
            return false;
        }

        if (otherHeadingsLine is { } changed)
        {
            throw new BadInputException(
                $"Line {changed} starts a table with other headings. Split the file there, and read each part alone."
            );
        }

        plan.Series?.RejectAnother(row);
        foreach (var signal in secondSignals)
        {
            signal.Add(seconds, row);
        }

        reading = WithoutSentinel(reading, ref lastReading);
        rows++;
        skippedBeforeLastRow = skipped;
        sample = new Sample(seconds, plan.Formula.Apply(reading, volts), reading);
        return true;
    }

    private static double WithoutSentinel(double value, ref double previous) =>
        double.IsNaN(value) || Plausibility.IsSentinel(value, previous) ? double.NaN : previous = value;

    private double ReadSeconds()
    {
        if (time is not null)
        {
            return time(row);
        }

        return IsLabelled() ? double.NaN : rows / plan.RateHertz;
    }

    /// <summary>Without times, only its first cell tells a row from a total or a setting.</summary>
    private bool IsLabelled() =>
        !rowsStartWithText && row[0] is [var first, ..] && (char.IsAsciiLetter(first) || first == '#');

    private bool CountsAsMissing()
    {
        var cell = row.Text(plan.Formula.Measured.Index);
        if (
            time is null
            && (
                row.FilledCount == 0
                || ClassifiedLine.StartsComment(row.Text(0))
                || HeadingParser.Describe(0, cell).Quantity is not null
                || cell == table.Headings[plan.Formula.Measured.Index]
            )
        )
        {
            SkipLine();
            return false;
        }

        if (cell.AsSpan().ContainsAnyInRange('0', '9'))
        {
            unreadable.Add(row.LineNumber);
        }

        return true;
    }

    private void SkipLine()
    {
        if (row.FilledCount == 0)
        {
            return;
        }

        var index = plan.Formula.Measured.Index;
        var heading = row.Text(index).TrimStart('#', ' ');
        if (ClassifiedLine.StartsComment(row.Text(0)) || IsHeading(index, heading))
        {
            var hasOtherTimes =
                plan.Time is { } times && !IsHeading(times.Main.Index, row.Text(times.Main.Index).TrimStart('#', ' '));
            if (hasOtherTimes && IsHeading(index, heading))
            {
                otherHeadingsLine ??= row.LineNumber;
            }

            return;
        }

        if (rows > 0 && skipped.Count < 1000 && LooksLikeHeadings())
        {
            otherHeadingsLine ??= row.LineNumber;
        }

        skipped.Add(row.LineNumber);
    }

    private bool LooksLikeHeadings() =>
        row.FilledCount >= Math.Min(2, table.Headings.Count)
        && new ClassifiedLine(row) is { IsNames: true } names
        && names.Cells.Any(NamesAnElectricalUnit);

    private static bool NamesAnElectricalUnit(string cell) =>
        HeadingParser.Describe(0, cell)
            is { Quantity: not (null or Quantity.Time), Unit: not null, IsUnitAssumed: false };

    private bool IsHeading(int column, string text) =>
        text.Equals(table.Headings[column], StringComparison.OrdinalIgnoreCase);

    private void Report(TraceDiagnostics findings)
    {
        var lost = plan.HasFooter ? skippedBeforeLastRow : skipped;
        if (skippedBeforeLastRow.Count + unreadable.Count > Math.Max(20, rows / 2))
        {
            var commonest = unreadable.Count > lost.Count ? unreadable : lost;
            throw new BadInputException(
                $"Most lines cannot be read as a time and a value of '{plan.Formula.Measured.Heading}', "
                    + $"first line {commonest.First}. "
                    + "Name the columns with --time and --channel, or export the recording again."
            );
        }

        lost.ReportLines(findings.Warnings, "skipped for having no time, or too few or too many cells");
        unreadable.ReportLines(findings.Warnings, $"with no readable number for '{plan.Formula.Measured.Heading}'");
        findings.SecondTotals.AddRange(secondSignals.Select(signal => signal.Total).OfType<SecondTotal>());
    }
}
