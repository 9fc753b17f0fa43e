using System.Diagnostics;
using System.Runtime;
using System.Runtime.CompilerServices;
using Bench.Core.Results;
using Bench.Energy.Platform;

namespace Bench.App.Running.Benchmarking;

/// <summary>
/// Times one case inside a worker. There is no separate warm-up: the iterations start again whenever the runtime
/// compiles a method, so those that are kept all ran the final code.
/// </summary>
internal sealed class LaunchTimer(ParallelWorkloadRunner runner, Effort effort, Action heartbeat)
{
    // The runtime starts counting calls up to two delays after it last compiled; on Windows a delay lasts 16 ms.
    private const double CountingDelaySeconds = 0.035;

    // No method takes longer to compile, so after this nothing can still be under way.
    private const double LongestCompilationSeconds = 0.3;

    // More cores than this beyond the workload's own show that the compiler is in the middle of a method.
    private const double CompilerCores = 0.4;

    private const int MinIterations = 5;

    // An operation so slow that its iterations take this many times a usual launch gets fewer.
    private const int MaxLengthForMinIterations = 20;

    // While the machine is disturbed, a launch goes on for up to this many times its usual length.
    private const int MaxExtension = 3;

    // Threads finish an iteration up to one call apart, and take some microseconds to wake.
    private const int MinCallsOnThreads = 8;
    private const double MinIterationSecondsOnThreads = 0.02;

    private readonly IterationLog log = new(runner, 1000 + (2 * MaxExtension * effort.Iterations));
    private double secondsPerCall = double.PositiveInfinity;

    /// <summary>False where the compiler shares the workload's core, so that its work cannot be seen.</summary>
    public bool HasSpareCore { get; init; }

    private double UsualSeconds => effort.Iterations * effort.IterationSeconds;

    /// <param name="usual">The machine's speed when nothing disturbs it, where that is known.</param>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public Launch Time(MachineSpeed? usual)
    {
        var start = Stopwatch.GetTimestamp();
        var processorTimeAtStart = AppDomain.CurrentDomain.MonitoringTotalProcessorTime;
        var quietLimit = usual?.ReferenceNs * MachineSpeed.Tolerance ?? double.PositiveInfinity;
        var coreWatch = HasSpareCore && runner.Size == 1 ? new SharedCoreWatch() : null;
        var compiled = JitInfo.GetCompiledMethodCount();
        var (countedCalls, quietSeconds) = (0L, 0.0);
        log.Restart(CallsPerIteration());
        while (true)
        {
            var mayBeCounted = log.Seconds >= CountingDelaySeconds;
            var (nanoseconds, referenceNs, gigahertz) = log.RunIteration();
            secondsPerCall = Math.Min(secondsPerCall, Math.Max(nanoseconds, 1) / 1e9 / log.CallsPerIteration);
            countedCalls += mayBeCounted ? log.CallsPerIteration : 0;
            var isShared = usual?.IsShared(referenceNs, gigahertz) == true;
            quietSeconds += referenceNs <= quietLimit && !isShared ? nanoseconds / 1e9 : 0;
            heartbeat();
            if (coreWatch?.ShouldLeave(nanoseconds, isShared) == true)
            {
                ThisDevice.LeaveCore();
            }

            var elapsed = Clock.NanosecondsSince(start) / 1e9;
            var hasCompiled = JitInfo.GetCompiledMethodCount() != compiled;
            var mayWarmUp =
                elapsed - log.Seconds < effort.LongestWarmUpSeconds * Starvation(elapsed, processorTimeAtStart);
            if (mayWarmUp && (hasCompiled || CallsPerIteration() > 2 * log.CallsPerIteration))
            {
                log.Restart(CallsPerIteration());
                compiled = JitInfo.GetCompiledMethodCount();
                (countedCalls, quietSeconds) = (0, 0);
            }
            else if (log.IsFull || (HasEnough(quietSeconds) && IsWarm(countedCalls, elapsed)))
            {
                return log.ToLaunch();
            }
        }
    }

    /// <summary>A few more iterations of a case that has been timed, to alternate with another build's.</summary>
    public Launch TakeTurn()
    {
        log.Restart(CallsPerIteration());
        while (log.Count < effort.Iterations)
        {
            log.RunIteration();
            heartbeat();
        }

        return log.ToLaunch();
    }

    // Where other programs take our cores, the compiler needs that much longer.
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private static double Starvation(double elapsedSeconds, TimeSpan processorTimeAtStart)
    {
        var processorTime = AppDomain.CurrentDomain.MonitoringTotalProcessorTime - processorTimeAtStart;
        return Math.Clamp(elapsedSeconds / processorTime.TotalSeconds, 1, MaxExtension);
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private long CallsPerIteration() =>
        runner.Size == 1
            ? Math.Max(1, (long)Math.Round(effort.IterationSeconds / secondsPerCall))
            : Math.Max(
                MinCallsOnThreads,
                (long)(Math.Max(effort.IterationSeconds, MinIterationSecondsOnThreads) / secondsPerCall)
            );

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private bool HasEnough(double quietSeconds)
    {
        var isLongEnough = log.Seconds >= (log.Count >= MinIterations ? 1 : MaxLengthForMinIterations) * UsualSeconds;
        return isLongEnough && (quietSeconds >= UsualSeconds / 2 || log.Seconds >= MaxExtension * UsualSeconds);
    }

    // A slow operation need not wait for its count of calls, since its inner loops are hot long before.
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private bool IsWarm(long countedCalls, double elapsedSeconds)
    {
        var isCounted = countedCalls > WorkerSettings.CallsBeforeRecompiling;
        var isCompilerIdle = HasSpareCore && log.BusyCores < runner.Size + CompilerCores;
        return (isCounted || elapsedSeconds >= effort.LongestWarmUpSeconds)
            && (isCompilerIdle || log.Seconds >= LongestCompilationSeconds);
    }
}
