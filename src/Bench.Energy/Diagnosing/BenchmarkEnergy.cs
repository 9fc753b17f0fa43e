using Bench.Energy.Estimation;
using Bench.Energy.Sources;
using BenchmarkDotNet.Engines;
using BenchmarkDotNet.Running;
using MathNet.Numerics.Statistics;
using Iteration = BenchmarkDotNet.Reports.Measurement;

namespace Bench.Energy.Diagnosing;

/// <summary>One benchmark's figures, or the reason why it has none.</summary>
internal sealed record BenchmarkEnergy(EnergyResult? Result, string? Reason)
{
    // Below this, the power that was metered is mostly that of set-up and clean-up.
    private const double MinTimedShare = 0.5;

    // The harness's loop is timed alone but not metered alone. It is taken to draw the benchmark's power, within this.
    private const double OverheadPowerError = 0.25;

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
    /// too. The harness's own loop is taken off, as BenchmarkDotNet takes it off the mean.
    /// </summary>
    public static BenchmarkEnergy OfIterations(LoadEnergy window, SourceInfo source, IEnumerable<Iteration> iterations)
    {
        var actual = iterations
            .Where(one => one.IterationStage == IterationStage.Actual)
            .ToLookup(one => one.IterationMode);
        var seconds = actual[IterationMode.Workload].Sum(iteration => iteration.Nanoseconds) / 1e9;
        var operations = actual[IterationMode.Workload].Sum(iteration => iteration.Operations);
        var share = Math.Min(1, seconds / window.Seconds);
        if (share < MinTimedShare)
        {
            return Without(
                "Most of the metered time passed between the iterations; make them longer, or their set-up shorter."
            );
        }

        var overheadNs = actual[IterationMode.Overhead]
            .Select(one => one.Nanoseconds / one.Operations)
            .DefaultIfEmpty()
            .Median();
        var overheadSeconds = operations * overheadNs / 1e9;
        var ownSeconds = seconds - overheadSeconds;

        // Between iterations the process may have worked as hard, or slept: then they drew all the energy.
        var watts = window.NetWatts;
        var betweenIterations = watts.Value * ((1 / share) - 1);
        var fromOverhead = watts.Value * OverheadPowerError * overheadSeconds / ownSeconds;
        if (ownSeconds <= 0 || fromOverhead >= watts.Value)
        {
            return Without(
                "It cannot be told from an empty method; do more work in a call, and set OperationsPerInvoke."
            );
        }

        var own = window with
        {
            NetWatts = watts with { HalfWidth = watts.HalfWidth + betweenIterations + fromOverhead },
            Seconds = ownSeconds,
            Operations = operations,
        };
        return new BenchmarkEnergy(new EnergyResult(own, source), null);
    }

    private static BenchmarkEnergy Without(string reason) => new(null, reason);
}
