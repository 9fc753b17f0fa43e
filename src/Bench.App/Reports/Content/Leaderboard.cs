using Bench.Core.Results;

namespace Bench.App.Reports.Content;

/// <summary>Cases that do the same work, best first on one measure. Those without that figure are left out.</summary>
internal sealed class Leaderboard(CaseMetric measure, IEnumerable<CaseResult> field)
{
    public CaseMetric Measure => measure;

    public IReadOnlyList<CaseResult> Ranked { get; } =
    [
        .. field
            .Where(result => measure.Of(result) is not null)
            .OrderBy(result => measure.Of(result)!.Value * (measure.IsHigherBetter ? -1 : 1)),
    ];

    public CaseResult Leader => Ranked[0];

    public string BestFigure => measure.WithUnit(measure.Of(Leader)!.Value);

    /// <summary>The leader against the runner-up.</summary>
    public PairwiseComparison Lead => new(measure, Leader, Ranked[1]);

    /// <summary>The leader, and those that cannot be told from it.</summary>
    public IReadOnlyList<CaseResult> TiedLeaders =>
        [Leader, .. Ranked.Skip(1).Where(rival => new PairwiseComparison(measure, Leader, rival).IsTooClose)];

    /// <summary>A variant may change the work itself, as timing the key set-up does, so only one is ranked.</summary>
    public static List<CaseResult> OneVariant(IEnumerable<CaseResult> results) =>
        [
            .. results
                .GroupBy(result => result.Case.Variant)
                .OrderByDescending(variant => (variant.Key.Length == 0, variant.Count()))
                .Take(1)
                .SelectMany(variant => variant),
        ];
}
