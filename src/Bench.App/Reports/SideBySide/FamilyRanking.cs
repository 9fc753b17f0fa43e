using Bench.App.Reports.Content;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.SideBySide;

/// <summary>How runs rank on a family as a whole: by geometric mean over the cases that all of them have.</summary>
/// <param name="Kind">The joules that are ranked; null for time.</param>
/// <param name="Costs">As multiples of the best run's, best first.</param>
/// <param name="TiedLeaders">The best, and those that cannot be told from it.</param>
internal sealed record FamilyRanking(
    FamilyResults Family,
    EnergyKind? Kind,
    int Cases,
    IReadOnlyList<(LabelledRun Entrant, Estimate Cost)> Costs,
    IReadOnlyList<LabelledRun> TiedLeaders
)
{
    public static IReadOnlyList<FamilyRanking> Of(RunSet runSet) =>
        [
            .. from family in runSet.Families
            from measure in runSet
                .Kinds.Where(kind => !kind.IsAssumed)
                .Select(CaseMetric.Energy)
                .Prepend(CaseMetric.Latency)
            let lanes = runSet.Columns(measure).Where(lane => family.All.Any(row => lane.Of(row) is not null)).ToList()
            let rows = family.All.Where(row => lanes.TrueForAll(lane => lane.Of(row) is not null)).ToList()
            where lanes.Count > 1 && rows.Count > 0
            select Rank(family, lanes, rows),
        ];

    private static FamilyRanking Rank(FamilyResults family, List<RunColumn> lanes, List<CaseResult> rows)
    {
        var kind = lanes[0].Measure.Kind;
        var ranked = lanes
            .OrderBy(lane => rows.Sum(row => Math.Log(lane.Of(row)!.Value)))
            .Select(lane => lane.LabelledRun)
            .ToList();
        var others = ranked.Skip(1).Select(labelledRun => (Entrant: labelledRun, Change: Behind(labelledRun))).ToList();
        var costs = others
            .Select(other => (other.Entrant, AsRatio(other.Change)))
            .Prepend((ranked[0], new Estimate(1, 1, 1)));
        var tied = others.Where(other => other.Change.LowPercent <= 0).Select(other => other.Entrant);
        return new FamilyRanking(family, kind, rows.Count, [.. costs], [ranked[0], .. tied]);

        Change Behind(LabelledRun labelledRun)
        {
            var comparison = RunComparison.Of(Narrowed(ranked[0]), Narrowed(labelledRun));
            return kind is null ? comparison.MeanTime : comparison.MeanEnergy!;
        }

        SavedRun Narrowed(LabelledRun labelledRun) =>
            labelledRun.Run with
            {
                Results = [.. rows.Select(row => labelledRun.Match(row)!)],
            };

        static Estimate AsRatio(Change change) =>
            new(Times(change.Percent), Times(change.LowPercent), Times(change.HighPercent));

        static double Times(double percent) => 1 + (percent / 100);
    }
}
