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

    /// <summary>The code is warmed up first, as in a program that has run for long. Only the rest makes it cold.</summary>
    public static Launch AfterIdle(ParallelWorkloadRunner runner, Effort effort, bool hasSpareCore, Action heartbeat)
    {
        var warmUp = effort with { Iterations = 10, IterationSeconds = 0.001 };
        new LaunchTimer(runner, warmUp, heartbeat) { HasSpareCore = hasSpareCore }.Time(quietReferenceNs: null);

        var lengths = new List<double>(effort.CallsAfterIdle);
        var allocatedBefore = runner.AllocatedBytes;
        var limitNs = LongestLaunchInRests * effort.CallsAfterIdle * CallPatterns.RestSeconds * 1e9;
        while (lengths.Count < effort.CallsAfterIdle && lengths.Sum() < limitNs)
        {
            heartbeat();
            var untimedBefore = runner.UntimedNanoseconds;
            var length = RestAndCall(runner);
            lengths.Add(Math.Max(1, Math.Round(length - (runner.UntimedNanoseconds - untimedBefore))));
        }

        return new Launch(1, lengths, Math.Round((runner.AllocatedBytes - allocatedBefore) / (double)lengths.Count));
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
    private static double RestAndCall(ParallelWorkloadRunner runner)
    {
        Thread.Sleep(TimeSpan.FromSeconds(CallPatterns.RestSeconds));

        // The clock's own code and the timing loop have gone cold too, and are no part of the call.
        _ = Clock.NanosecondsSince(Stopwatch.GetTimestamp());
        runner.Run(0);

        var start = Stopwatch.GetTimestamp();
        runner.Run(1);
        return Clock.NanosecondsSince(start);
    }
}
