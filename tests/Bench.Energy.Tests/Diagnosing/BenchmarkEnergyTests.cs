using Bench.Energy.Diagnosing;
using Bench.Energy.Estimation;
using BenchmarkDotNet.Engines;
using Iteration = BenchmarkDotNet.Reports.Measurement;

namespace Bench.Energy.Tests.Diagnosing;

public sealed class BenchmarkEnergyTests
{
    private static readonly Iteration[] Iterations =
    [
        new(1, IterationMode.Workload, IterationStage.Warmup, 1, 1000, 9e9),
        new(1, IterationMode.Overhead, IterationStage.Actual, 1, 1000, 1e9),
        new(1, IterationMode.Workload, IterationStage.Actual, 1, 1000, 1e9),
        new(1, IterationMode.Workload, IterationStage.Actual, 2, 1000, 3e9),
        new(1, IterationMode.Workload, IterationStage.Result, 1, 1000, 1e9),
    ];

    [Fact]
    public void Only_the_actual_iterations_count_outliers_included()
    {
        var joules = BenchmarkEnergy.OfIterations(Stretch(seconds: 4), Iterations)!.JoulesPerOperation;

        Assert.Equal(0.010, joules.Value, 1e-9);
        Assert.Equal(0.02, joules.RelativeError, 1e-9);
    }

    [Fact]
    public void Time_between_iterations_widens_the_interval_and_then_refuses()
    {
        Assert.Equal(
            0.27,
            BenchmarkEnergy.OfIterations(Stretch(seconds: 5), Iterations)!.JoulesPerOperation.RelativeError,
            1e-9
        );
        Assert.Null(BenchmarkEnergy.OfIterations(Stretch(seconds: 9), Iterations));
    }

    private static LoadEnergy Stretch(double seconds) =>
        new(new ConfidenceInterval(5, 0.1), IdleWatts: 3, seconds, Operations: 1, SignalKind.Counter);
}
