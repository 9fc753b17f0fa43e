using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Text;
using Bench.Core.Primitives;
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

    /// <summary>The meter's own running total for the channel.</summary>
    public TraceColumn? MeterTotal { get; init; }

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
    private readonly NumberColumnReader? total;
    private readonly bool rowsStartWithText;
    private long rows;
    private (double First, double Last) totals = (double.NaN, double.NaN);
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
        total = plan.MeterTotal is { } energy ? new NumberColumnReader(table, energy, plan.Options) : null;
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
        if (isWhole && plan.Series?.Includes(row) == false)
        {
            return false;
        }

        var seconds = isWhole ? ReadSeconds() : double.NaN;
        if (!(Math.Abs(seconds) < 1e15))
        {
            SkipLine();
            return false;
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

        if (total?.Read(row) is { } joules && double.IsFinite(joules))
        {
            totals = (double.IsNaN(totals.First) ? joules : totals.First, joules);
        }

        rows++;
        skippedBeforeLastRow = skipped;
        sample = new Sample(seconds, plan.Formula.Apply(reading, supply?.Read(row) ?? 1));
        return true;
    }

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
        if (plan.MeterTotal is { } column && double.IsFinite(totals.First))
        {
            findings.MeterTotal = (column.Heading, (totals.Last - totals.First) * column.Unit!.Scale);
        }
    }
}
