using Bench.Energy.Diagnosing;
using Bench.Energy.Estimation;
using Bench.Energy.Sources;
using BenchmarkDotNet.Engines;
using Iteration = BenchmarkDotNet.Reports.Measurement;

namespace Bench.Energy.Tests.Diagnosing;

public sealed class BenchmarkEnergyTests
{
    private static readonly Iteration[] Iterations =
    [
        new(1, IterationMode.Workload, IterationStage.Warmup, 1, 1000, 9e9),
        new(1, IterationMode.Overhead, IterationStage.Warmup, 1, 1000, 1e9),
        new(1, IterationMode.Workload, IterationStage.Actual, 1, 1000, 1e9),
        new(1, IterationMode.Workload, IterationStage.Actual, 2, 1000, 3e9),
        new(1, IterationMode.Workload, IterationStage.Result, 1, 1000, 1e9),
    ];

    [Fact]
    public void Only_the_actual_iterations_count_outliers_included()
    {
        var result = Metered(seconds: 4, Iterations).Result!;

        Assert.Equal(0.010, result.Joules, 1e-9);
        Assert.Equal(0.02, result.ErrorJoules / result.Joules, 1e-9);
    }

    [Fact]
    public void Time_between_iterations_widens_the_interval_and_then_refuses()
    {
        var result = Metered(seconds: 5, Iterations).Result!;

        Assert.Equal(0.27, result.ErrorJoules / result.Joules, 1e-9);
        Assert.Contains("between the iterations", Metered(seconds: 9, Iterations).Reason);
    }

    [Fact]
    public void The_harness_is_not_billed_to_an_operation_of_two_nanoseconds()
    {
        var result = Metered(seconds: 3, WithOverhead(workloadNs: 3, overheadNs: 1)).Result!;

        Assert.Equal(5 * 2e-9, result.Joules, 1e-15);
        Assert.Equal(0.02 + (0.25 / 2), result.ErrorJoules / result.Joules, 1e-9);
    }

    [Theory]
    [InlineData(2.5)]
    [InlineData(3)]
    [InlineData(3.1)]
    public void An_operation_lost_in_the_overhead_gets_no_figure(double overheadNs) =>
        Assert.Contains("empty method", Metered(seconds: 3, WithOverhead(workloadNs: 3, overheadNs)).Reason);

    // One disturbed overhead iteration must not move their median.
    private static Iteration[] WithOverhead(double workloadNs, double overheadNs) =>
        [
            new(1, IterationMode.Overhead, IterationStage.Actual, 1, 1000, 1000 * overheadNs),
            new(1, IterationMode.Overhead, IterationStage.Actual, 2, 1000, 1000 * overheadNs),
            new(1, IterationMode.Overhead, IterationStage.Actual, 3, 1000, 9000 * overheadNs),
            new(1, IterationMode.Workload, IterationStage.Actual, 1, 1_000_000_000, 1e9 * workloadNs),
        ];

    private static BenchmarkEnergy Metered(double seconds, Iteration[] iterations) =>
        BenchmarkEnergy.OfIterations(
            new LoadEnergy(new ConfidenceInterval(5, 0.1), IdleWatts: 3, seconds, Operations: 1, SignalKind.Counter),
            new SourceInfo("battery", [new Channel("BAT0", Boundary.Battery)], PollSeconds: 1),
            iterations
        );
}
