using Bench.App.Reports.Content;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Comparison;

/// <summary>What <c>compare --json</c> prints.</summary>
internal static class ComparisonJson
{
    public static object Of(RunComparison comparison, double? failAbovePercent) =>
        new
        {
            Paired = comparison.IsPaired,
            FailAbovePercent = failAbovePercent,
            Failures = failAbovePercent is { } percent ? comparison.Regressions(percent) : [],
            Outcome = failAbovePercent is { } limit ? comparison.Outcome(limit) : (ThresholdOutcome?)null,
            Inconclusive = failAbovePercent is { } open ? comparison.Inconclusive(open).Select(one => one.Label) : [],
            GeometricMean = new { Time = comparison.MeanTime, Energy = comparison.MeanEnergy },
            Cases = comparison.Cases.Select(one => new
            {
                one.New.Case,
                Marks = CaseLabels.Marks(one.New),
                OldNs = one.Old.Time!.NsPerOp.Value,
                NewNs = one.New.Time!.NsPerOp.Value,
                one.AllowancePercent,
                Busy = one.WasBusy,
                one.Time,
                OldJoules = one.Old.Energy?.JoulesPerOp.Value,
                NewJoules = one.New.Energy?.JoulesPerOp.Value,
                one.Energy,
            }),
            OnlyOld = comparison.OnlyOld.Select(Lone),
            OnlyNew = comparison.OnlyNew.Select(Lone),
            Differences = comparison.Differences.Select(difference => new
            {
                difference.Name,
                Old = difference.Values[0],
                New = difference.Values[1],
            }),
            Warnings = ComparisonFindings.Warnings(comparison),
        };

    private static LoneEntry Lone(UnmatchedCase lone) => new(lone.Timed.Case, lone.Other?.Status);

    private sealed record LoneEntry(BenchCase Case, CaseStatus? OtherStatus);
}
