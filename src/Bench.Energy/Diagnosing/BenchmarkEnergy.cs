using Bench.Energy.Estimation;
using BenchmarkDotNet.Engines;
using BenchmarkDotNet.Running;
using Iteration = BenchmarkDotNet.Reports.Measurement;

namespace Bench.Energy.Diagnosing;

/// <summary>One benchmark's figures, or the reason why it has none.</summary>
internal sealed record BenchmarkEnergy(EnergyResult? Result, string? Reason)
{
    // Below this, the power that was metered is mostly that of set-up and clean-up.
    private const double MinTimedShare = 0.5;

    /// <summary>The metered window by the wall clock, so that it can be found in another meter's log.</summary>
    public (DateTimeOffset Start, DateTimeOffset End)? Stretch { get; init; }

    /// <summary>What the diagnoser of a benchmark found, if it got as far as running.</summary>
    public static BenchmarkEnergy? Of(BenchmarkCase benchmark) =>
        benchmark
            .Config.GetDiagnosers()
            .OfType<EnergyDiagnoser>()
            .FirstOrDefault()
            ?.Results.GetValueOrDefault(benchmark);

    /// <summary>
    /// Narrows a metered window to the iterations that were timed in it, outliers included, since the meter saw those
    /// too.
    /// </summary>
    /// <returns>Null where they are too small a part of it.</returns>
    public static LoadEnergy? OfIterations(LoadEnergy window, IEnumerable<Iteration> iterations)
    {
        var actual = iterations
            .Where(iteration =>
                iteration is { IterationMode: IterationMode.Workload, IterationStage: IterationStage.Actual }
            )
            .ToList();
        var seconds = actual.Sum(iteration => iteration.Nanoseconds) / 1e9;
        var share = Math.Min(1, seconds / window.Seconds);

        // Between iterations the process may have worked as hard, or slept: then they drew all the energy.
        var watts = window.NetWatts;
        return share < MinTimedShare
            ? null
            : window with
            {
                NetWatts = watts with { HalfWidth = watts.HalfWidth + (watts.Value * ((1 / share) - 1)) },
                Seconds = seconds,
                Operations = actual.Sum(iteration => iteration.Operations),
            };
    }
}
