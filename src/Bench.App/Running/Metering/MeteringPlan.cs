using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Running.Metering;

/// <summary>Which cases get a stretch of their own, given how long one takes on this source.</summary>
/// <param name="Explanation">What was left out and how to ask for it; null when every case is metered.</param>
/// <param name="SlackSeconds">What the default run's time limit leaves for retries; unbounded in any other run.</param>
internal sealed record MeteringPlan(IReadOnlySet<BenchCase> Metered, string? Explanation, double SlackSeconds)
{
    private const double SlowCaseSeconds = 60;
    private const int TypicalSize = 16 << 10;

    // The promised quarter of an hour and hour, less room for retries and for the report.
    private const double FastSourceBudgetSeconds = 12 * 60;
    private const double SlowSourceBudgetSeconds = 50 * 60;

    /// <param name="cases">Those that this device can run.</param>
    /// <param name="otherSeconds">What the run takes besides its metered cases.</param>
    public static MeteringPlan Choose(
        RunPlan plan,
        IReadOnlyList<BenchCase> cases,
        double secondsPerCase,
        double otherSeconds
    )
    {
        var isSlow = secondsPerCase >= SlowCaseSeconds;
        var allowance = plan.IsDefaultSelection
            ? (isSlow ? SlowSourceBudgetSeconds : FastSourceBudgetSeconds) - otherSeconds
            : double.PositiveInfinity;
        var room = (int)Math.Clamp(allowance / secondsPerCase, 1, int.MaxValue);
        var oneSizeEach = cases
            .GroupBy(WithoutSize)
            .Select(sizes => sizes.MinBy(one => Math.Abs(Math.Log((one.SizeBytes ?? 1) / (double)TypicalSize)))!)
            .ToList();
        return cases.Count <= room && (!isSlow || oneSizeEach.Count == cases.Count) ? Of(cases, null)
            : oneSizeEach.Count <= room
                ? Of(
                    oneSizeEach,
                    "One size of each operation is metered, and the others share its power; name a single --size to meter another."
                )
            : Of(
                [.. oneSizeEach.OrderBy(DefaultSelection.MeteringRank).Take(room)],
                $"To end in time, the default run meters a short list of {room} cases; name algorithms to meter all of theirs, as in `cryptobench run sha3-256 ed25519`."
            );

        MeteringPlan Of(IReadOnlyList<BenchCase> metered, string? explanation) =>
            new(metered.ToHashSet(), explanation, allowance - (metered.Count * secondsPerCase));
    }

    /// <summary>Equal for cases that differ in size alone, and so may share one power.</summary>
    public static BenchCase WithoutSize(BenchCase benchCase) => benchCase with { SizeBytes = null };
}
