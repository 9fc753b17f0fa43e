using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.SideBySide;

/// <summary>The tables of several runs: what each ran on, and every case with a column for each run.</summary>
internal static class RunSetTables
{
    public static Table Runs(RunSet runSet) =>
        Table.Of(
            "What differs between the runs",
            [.. runSet.Runs.Select((labelledRun, index) => (Entrant: labelledRun, Index: index))],
            [
                new("Run", false, row => new Cell(row.Entrant.Label)),
                new(
                    "Cases",
                    true,
                    row =>
                        Cell.Of(row.Entrant.Run.Results.Count(result => result.Time is not null), count => $"{count}"),
                    "timed"
                ),
                new("Started", false, row => new Cell(RunFacts.Started(row.Entrant.Run))),
                new("Parts", false, row => new Cell(
                    row.Entrant.Run.Plan.Shard is { } part
                        ? $"{part.Index} of {part.Count}"
                        : row.Entrant.Run.Conditions.GetValueOrDefault(JoinedRun.PartsCondition, "")
                )),
                .. Differences
                    .Between([.. runSet.Runs.Select(labelledRun => labelledRun.Run)])
                    .Select(difference => new Column<(LabelledRun Entrant, int Index)>(
                        Prose.Capitalise(difference.Name),
                        false,
                        row => new Cell(difference.Values[row.Index])
                    )
                    {
                        IsDetail = true,
                    }),
            ]
        );

    public static Table Times(RunSet runSet, FamilyResults family) =>
        Figures("Time per operation", family.All, runSet.Columns(CaseMetric.Latency), result => result.Notes);

    public static Table Energies(RunSet runSet, FamilyResults family)
    {
        var lanes = runSet.EnergyColumns(CaseMetric.Energy, family.All);
        var table = Figures(
            "Energy per operation",
            [.. family.All.Where(row => lanes.Any(lane => lane.Of(row) is not null))],
            lanes,
            _ => []
        );
        var shown = lanes.SelectMany(lane => family.All.Select(lane.LabelledRun.Match)).OfType<CaseResult>().ToList();
        return table with
        {
            Remarks =
            [
                .. EnergyKind.In(shown).Count > 1 ? [RunSet.MixedBoundaries] : Array.Empty<string>(),
                .. CaseTable.EnergyRemarks(shown),
            ],
        };
    }

    private static Table Figures(
        string title,
        IReadOnlyList<CaseResult> rows,
        IReadOnlyList<RunColumn> lanes,
        Func<CaseResult, IEnumerable<Note>> notesOf
    )
    {
        var table = Table.Of(
            title,
            rows,
            [
                .. CaseTable.Identity(rows),
                .. lanes.Select(lane => new Column<CaseResult>(
                    lane.LabelledRun.Label,
                    true,
                    row => CellOf(lane, row),
                    lane.Measure.Kind?.Tag ?? ""
                )),
            ]
        );
        var marked = lanes
            .SelectMany(lane => rows.Select(lane.LabelledRun.Match))
            .OfType<CaseResult>()
            .Any(result => Marks(result).Any());
        return table with
        {
            Remarks = marked ? ["A word beside a figure is a note of that run; results.csv has its text."] : [],
        };

        Cell CellOf(RunColumn lane, CaseResult row) =>
            (lane.LabelledRun.Match(row), lane.Of(row)) switch
            {
                ({ } result, { } figure) => new Cell(
                    $"{lane.Measure.Format(figure.Value)} {Quantity.Error(figure)}",
                    figure.Value
                )
                {
                    Marks = [.. Marks(result).Union(CaseTable.FigureCell(lane.Measure, result).Marks)],
                },
                ({ Time: null } result, _) when lane.Measure.Kind is null => new Cell(
                    result.Status == CaseStatus.Failed ? "failed" : "unavailable"
                ),
                _ => Cell.Empty,
            };

        // The row's name carries the marks that hold for every run.
        IEnumerable<string> Marks(CaseResult result) =>
            result.Time is null
                ? []
                : notesOf(result)
                    .Select(note => note.Code)
                    .Except([Note.Broken, SecurityMark.Deprecated, Note.Remark, Note.NoEnergy, Note.Unverified]);
    }
}
