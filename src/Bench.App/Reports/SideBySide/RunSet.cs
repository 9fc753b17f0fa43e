using Bench.App.Output.Charts;
using Bench.App.Reports.Content;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.SideBySide;

/// <summary>A column of a table or a plot: one run's figures on one measure.</summary>
internal sealed record RunColumn(LabelledRun LabelledRun, CaseMetric Measure)
{
    public Estimate? Of(CaseResult row) => LabelledRun.FigureOf(Measure, row);
}

/// <summary>Several runs, and every case that any of them timed.</summary>
internal sealed class RunSet
{
    public const int MaxRuns = 32;
    public const string MixedBoundaries =
        "These joules have different boundaries, or are assumed, and must not be ranked together.";

    public RunSet(IEnumerable<(string Label, SavedRun Run)> runs)
    {
        Runs = [.. runs.Select((run, index) => new LabelledRun(run.Label, run.Run, SeriesStyle.ForRun(index)))];
        var timed = Runs.SelectMany(labelledRun => labelledRun.Run.Results)
            .Where(result => result.Time is not null)
            .ToList();
        Kinds = EnergyKind.In(timed);

        // One run that holds every case once gives the rows and their order. The longest plan sets the order.
        var first = Runs[0].Run;
        var cases = Runs.Select(labelledRun => labelledRun.Run.Plan.Cases)
            .OrderByDescending(plan => plan.Count)
            .SelectMany(plan => plan)
            .Distinct();
        var rows = timed
            .OrderBy(result => result.Energy?.Basis != EnergyBasis.Measured)
            .DistinctBy(result => result.Case);
        var together = first with { Plan = first.Plan with { Cases = [.. cases] }, Results = [.. rows] };
        var names = DisplayNames.Of(Runs.Select(labelledRun => labelledRun.Run));
        Families = [.. FamilyResults.Of(together).Select(family => family with { Names = names })];
        CoversNextRun = timed.TrueForAll(result => result.Time!.CoversNextRun);
        IntervalDescription = RunFacts.DescribeIntervals(timed);
    }

    public IReadOnlyList<LabelledRun> Runs { get; }

    /// <summary>
    /// A result here stands for its case, and only its names and facts are shown. Figures come from <see
    /// cref="LabelledRun.Match"/>.
    /// </summary>
    public IReadOnlyList<FamilyResults> Families { get; }

    public IReadOnlyList<EnergyKind> Kinds { get; }

    public bool CoversNextRun { get; }

    public string IntervalDescription { get; }

    public IReadOnlyList<RunColumn> Columns(CaseMetric measure) =>
        [.. Runs.Select(labelledRun => new RunColumn(labelledRun, measure))];

    /// <summary>The runs that have joules for any of the rows, those of one boundary next to each other.</summary>
    public IReadOnlyList<RunColumn> EnergyColumns(
        Func<EnergyKind, CaseMetric> measureOf,
        IReadOnlyList<CaseResult> rows
    ) =>
        [
            .. Kinds
                .SelectMany(kind => Columns(measureOf(kind)))
                .Where(lane => rows.Any(row => lane.Of(row) is not null)),
        ];
}
