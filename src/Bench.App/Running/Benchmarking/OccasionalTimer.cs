using System.Diagnostics;
using System.Runtime.CompilerServices;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Running.Benchmarking;

/// <summary>Times single calls inside a worker: after a rest, or the first of the process.</summary>
internal static class OccasionalTimer
{
    // A call that takes seconds gains nothing from being repeated.
    private const double LongestLaunchInRests = 3;

    /// <summary>The code is warmed up first, as in a program that has run for long.</summary>
    public static Launch AfterIdle(ParallelWorkloadRunner runner, Effort effort, bool hasSpareCore, Action heartbeat)
    {
        var warmUp = effort with { Iterations = 10, IterationSeconds = 0.001 };
        var timer = new LaunchTimer(runner, warmUp, heartbeat) { HasSpareCore = hasSpareCore };
        var hot = timer.Time(usual: null);

        var lengths = new List<double>(effort.CallsAfterIdle);
        var limitNs = LongestLaunchInRests * effort.CallsAfterIdle * CallPatterns.RestSeconds * 1e9;
        while (lengths.Count < effort.CallsAfterIdle && lengths.Sum() < limitNs)
        {
            heartbeat();
            var untimedBefore = runner.UntimedNanoseconds;
            var length = RestAndCall(runner.OwnWorkload);
            lengths.Add(Math.Max(1, Math.Round(length - (runner.UntimedNanoseconds - untimedBefore))));
        }

        return new Launch(1, lengths, hot.AllocatedBytes);
    }

    /// <param name="open">Touches the library for the first time, and sets up the key.</param>
    [MethodImpl(MethodImplOptions.AggressiveOptimization | MethodImplOptions.NoInlining)]
    public static (Workload Workload, Launch Launch) First(Func<Workload> open)
    {
        var allocatedBefore = GC.GetAllocatedBytesForCurrentThread();
        var start = Stopwatch.GetTimestamp();
        var workload = open();
        workload.Run();
        var length = Clock.NanosecondsSince(start);
        var allocated = GC.GetAllocatedBytesForCurrentThread() - allocatedBefore;
        return (workload, new Launch(1, [Math.Round(length - (workload.Untimed?.Nanoseconds ?? 0))], allocated));
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization | MethodImplOptions.NoInlining)]
    private static double RestAndCall(Workload workload)
    {
        Thread.Sleep(TimeSpan.FromSeconds(CallPatterns.RestSeconds));

        // The clock's own code has gone cold too, and is no part of the call. Nothing else may be woken beforehand.
        _ = Stopwatch.GetTimestamp();
        var start = Stopwatch.GetTimestamp();
        workload.Run();
        return Clock.NanosecondsSince(start);
    }
}
