using Bench.App.Reports.Content;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.SideBySide;

/// <summary>How runs rank on a family as a whole: by geometric mean over the cases that all of them have.</summary>
/// <param name="Kind">The joules that are ranked; null for time.</param>
/// <param name="Costs">As multiples of the best run's, best first.</param>
/// <param name="Front">The best, and those that cannot be told from it.</param>
internal sealed record Standing(
    FamilyResults Family,
    EnergyKind? Kind,
    int Cases,
    IReadOnlyList<(LabelledRun Entrant, Estimate Cost)> Costs,
    IReadOnlyList<LabelledRun> Front
)
{
    public static IReadOnlyList<Standing> Of(RunSet runSet) =>
        [
            .. from family in runSet.Families
            from measure in runSet.Kinds.Where(kind => !kind.IsAssumed).Select(Measure.Energy).Prepend(Measure.Latency)
            let lanes = runSet.Lanes(measure).Where(lane => family.All.Any(row => lane.Of(row) is not null)).ToList()
            let rows = family.All.Where(row => lanes.TrueForAll(lane => lane.Of(row) is not null)).ToList()
            where lanes.Count > 1 && rows.Count > 0
            select Rank(family, lanes, rows),
        ];

    private static Standing Rank(FamilyResults family, List<Lane> lanes, List<CaseResult> rows)
    {
        var kind = lanes[0].Measure.Kind;
        var ranked = lanes
            .OrderBy(lane => rows.Sum(row => Math.Log(lane.Of(row)!.Value)))
            .Select(lane => lane.Entrant)
            .ToList();
        var others = ranked.Skip(1).Select(entrant => (Entrant: entrant, Change: Behind(entrant))).ToList();
        var costs = others
            .Select(other => (other.Entrant, AsRatio(other.Change)))
            .Prepend((ranked[0], new Estimate(1, 1, 1)));
        var tied = others.Where(other => other.Change.LowPercent <= 0).Select(other => other.Entrant);
        return new Standing(family, kind, rows.Count, [.. costs], [ranked[0], .. tied]);

        Change Behind(LabelledRun entrant)
        {
            var comparison = RunComparison.Of(Narrowed(ranked[0]), Narrowed(entrant));
            return kind is null ? comparison.MeanTime : comparison.MeanEnergy!;
        }

        SavedRun Narrowed(LabelledRun entrant) =>
            entrant.Run with
            {
                Results = [.. rows.Select(row => entrant.Match(row)!)],
            };

        static Estimate AsRatio(Change change) =>
            new(Times(change.Percent), Times(change.LowPercent), Times(change.HighPercent));

        static double Times(double percent) => 1 + (percent / 100);
    }
}
