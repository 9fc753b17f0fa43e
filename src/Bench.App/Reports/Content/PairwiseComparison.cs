using Bench.App.Output;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

/// <summary>Two cases set against each other on one measure, which both have.</summary>
internal sealed record PairwiseComparison(CaseMetric Measure, CaseResult First, CaseResult Second)
{
    public ComparedAcross Across { get; init; } = ComparedAcross.Cases;

    /// <summary>How many times better the first is.</summary>
    public double Ratio =>
        Measure.IsHigherBetter
            ? Measure.Of(First)!.Value / Measure.Of(Second)!.Value
            : Measure.Of(Second)!.Value / Measure.Of(First)!.Value;

    public bool IsTooClose => Verdict == ChangeVerdict.NotSignificant;

    /// <summary>Clear in this run, but from so few launches that a second run could reverse it.</summary>
    public bool IsUnconfirmed => Verdict == ChangeVerdict.Unconfirmed;

    private ChangeVerdict Verdict =>
        NoiseModel.Judge(
            LogRatio.Between(Measure.Of(First)!.Value, NoiseOf(First), Measure.Of(Second)!.Value, NoiseOf(Second))
        );

    /// <summary>Each case of another provider that <c>bc</c> also ran, against that one.</summary>
    public static IReadOnlyList<PairwiseComparison> AgainstBouncyCastle(IReadOnlyList<CaseResult> results) =>
        Pairs(results, one =>
            one.Provider == Provider.BouncyCastle ? null : one with { Provider = Provider.BouncyCastle }
        );

    /// <summary>Each case on several threads that also ran on one, against that one.</summary>
    public static IReadOnlyList<PairwiseComparison> AgainstOneThread(IReadOnlyList<CaseResult> results) =>
        Pairs(results, one => one.Threads == 1 ? null : one with { Threads = 1 });

    /// <summary>A ratio in two significant digits, which is as far as it can be trusted.</summary>
    public static string FormatRatio(double ratio) =>
        ratio switch
        {
            < 0.0095 or >= 99.5 => Quantity.Number(ratio),
            < 0.095 => FormattableString.Invariant($"{ratio:0.000}"),
            < 1.095 => FormattableString.Invariant($"{ratio:0.00}"),
            < 9.95 => FormattableString.Invariant($"{ratio:0.0}"),
            _ => FormattableString.Invariant($"{ratio:0}"),
        };

    private Noise NoiseOf(CaseResult result) =>
        Measure.Kind is null
            ? NoiseModel.OfTime(result.Time!, Measure.Of(result)!, Across)
            : NoiseModel.OfEnergy(result.Time!, Measure.Of(result)!);

    private static List<PairwiseComparison> Pairs(
        IReadOnlyList<CaseResult> timed,
        Func<BenchCase, BenchCase?> rivalOf
    ) =>
        [
            .. timed.Join(
                timed,
                result => rivalOf(result.Case),
                result => result.Case,
                (first, second) => new PairwiseComparison(CaseMetric.Latency, first, second)
            ),
        ];
}
