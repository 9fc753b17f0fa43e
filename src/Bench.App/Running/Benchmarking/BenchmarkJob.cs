using System.Diagnostics;
using Bench.App.Running.Workers;
using Bench.Core.Results;
using BenchmarkDotNet.Engines;
using BenchmarkDotNet.Jobs;
using BenchmarkDotNet.Reports;

namespace Bench.App.Running.Benchmarking;

/// <summary>
/// One case as a BenchmarkDotNet job. It drives the engine as BenchmarkDotNet's own generated programs do, without the runner
/// around it, which would change the power plan and the process's priority and cannot hold a load until a meter says stop.
/// </summary>
internal sealed class BenchmarkJob : IDisposable
{
    private const int FewestIterations = 5;

    // The fewest whose extremes bound a median with room to spare, and the most that are worth saving.
    private const int FewestSearches = 9;
    private const int MostSearches = 301;
    private const double SustainedIterationSeconds = 0.1;
    private const int RetriesOnTrend = 2;

    private readonly ParallelWorkloadRunner runner;
    private readonly bool hasVariableCost;
    private readonly IEngine engine;
    private readonly long callsPerIteration;
    private double secondsPerCall;

    public BenchmarkJob(ParallelWorkloadRunner runner, bool hasVariableCost, Effort effort, Action heartbeat)
    {
        this.runner = runner;
        this.hasVariableCost = hasVariableCost;
        secondsPerCall = WarmUp.Run(runner, effort.LongestWarmUpSeconds / (hasVariableCost ? 3 : 1), heartbeat);

        // Threads that share an iteration finish up to one call apart, so they need many calls each.
        var fewestCalls = runner.Size > 1 && !hasVariableCost ? 8 : 1;
        callsPerIteration = hasVariableCost
            ? 1
            : Math.Max(fewestCalls, (long)Math.Round(effort.IterationSeconds / secondsPerCall));
        var iterations = hasVariableCost
            ? (int)Math.Clamp(effort.SearchSeconds / secondsPerCall, FewestSearches, MostSearches)
            : (int)
                Math.Clamp(
                    3 * effort.Iterations * effort.IterationSeconds / (callsPerIteration * secondsPerCall),
                    FewestIterations,
                    effort.Iterations
                );
        engine = CreateEngine(
            Describe().WithInvocationCount(callsPerIteration).WithIterationCount(iterations),
            heartbeat
        );
    }

    /// <summary>The settings that every case shares. No overhead is subtracted: a caller pays for the call too.</summary>
    public static Job Describe() =>
        Job
            .Default.WithStrategy(RunStrategy.Monitoring)
            .WithWarmupCount(0)
            .WithUnrollFactor(1)
            .WithEvaluateOverhead(false)
            .WithGcForce(false);

    /// <summary>Measures again when the iterations show a trend.</summary>
    public Launch Time()
    {
        for (var retriesLeft = RetriesOnTrend; ; retriesLeft--)
        {
            var allocatedBefore = runner.AllocatedBytes;
            var launch = ToLaunch(engine.Run().Workload, allocatedBefore);
            if (hasVariableCost || retriesLeft == 0 || TimingStatistics.Trend(launch) is null)
            {
                secondsPerCall = launch.Nanoseconds.Average() / 1e9 / callsPerIteration;
                return launch;
            }
        }
    }

    /// <summary>Runs iterations back to back for a meter.</summary>
    /// <returns>The stretch, and its iterations where they are enough to stand as the case's time, so that time and joules come from the same calls.</returns>
    public (SustainedSpan Span, Launch? Iterations) Sustain(Func<bool> until)
    {
        var calls = Math.Max(callsPerIteration, (long)(SustainedIterationSeconds / secondsPerCall));
        var iterations = new List<Measurement>();
        var allocatedBefore = runner.AllocatedBytes;
        var start = Stopwatch.GetTimestamp();
        do
        {
            iterations.Add(
                engine.RunIteration(
                    new IterationData(
                        IterationMode.Workload,
                        IterationStage.Actual,
                        iterations.Count + 1,
                        calls,
                        unrollFactor: 1
                    )
                )
            );
        } while (!until());
        var span = new SustainedSpan(
            start,
            Stopwatch.GetTimestamp(),
            iterations.Sum(iteration => iteration.Operations)
        );
        return (
            span,
            hasVariableCost || iterations.Count < FewestIterations ? null : ToLaunch(iterations, allocatedBefore)
        );
    }

    public void Dispose() => engine.Dispose();

    private static void Nothing() { }

    private Launch ToLaunch(IReadOnlyList<Measurement> iterations, long allocatedBefore) =>
        new(
            iterations[0].Operations,
            [.. iterations.Select(iteration => Math.Round(iteration.Nanoseconds))],
            Math.Round(
                (runner.AllocatedBytes - allocatedBefore) / (double)iterations.Sum(iteration => iteration.Operations)
            )
        );

    private IEngine CreateEngine(Job job, Action heartbeat) =>
        new EngineFactory().CreateReadyToRun(
            new EngineParameters
            {
                Host = new HeartbeatHost(heartbeat),
                TargetJob = job,
                WorkloadActionUnroll = runner.Run,
                WorkloadActionNoUnroll = runner.Run,
                OverheadActionUnroll = _ => { },
                OverheadActionNoUnroll = _ => { },
                OperationsPerInvoke = runner.Size,
                IterationSetupAction = Nothing,
                IterationCleanupAction = Nothing,
                Dummy1Action = Nothing,
                Dummy2Action = Nothing,
                Dummy3Action = Nothing,
            }
        );

    /// <summary>The engine writes a line after each iteration, outside its clock; that is the sign of life.</summary>
    private sealed class HeartbeatHost(Action heartbeat) : IHost
    {
        public void Write(string message) => heartbeat();

        public void WriteLine() => heartbeat();

        public void WriteLine(string message) => heartbeat();

        public void SendSignal(HostSignal hostSignal) => heartbeat();

        public void SendError(string message) => throw new InvalidOperationException(message);

        public void ReportResults(RunResults runResults) => heartbeat();

        public void Dispose() { }
    }
}
