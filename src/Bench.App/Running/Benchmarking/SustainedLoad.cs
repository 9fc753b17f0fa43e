using System.Diagnostics;
using Bench.App.Running.Workers;
using Bench.Core.Results;

namespace Bench.App.Running.Benchmarking;

/// <summary>Calls a workload without a break, for a meter.</summary>
internal static class SustainedLoad
{
    // How soon the load notices that it is to stop.
    private const double BatchSeconds = 0.02;

    /// <param name="timed">The case's timing in this process, which says how many calls fill a batch.</param>
    public static SustainedSpan Run(ParallelWorkloadRunner runner, Launch timed, Func<bool> until, Action heartbeat)
    {
        var secondsPerCall = timed.Nanoseconds.Average() / 1e9 / timed.OperationsPerIteration * runner.Size;
        var calls = Math.Max(timed.OperationsPerIteration / runner.Size, (long)(BatchSeconds / secondsPerCall));
        var operations = 0L;
        var untimedBefore = runner.UntimedNanoseconds;
        var start = Stopwatch.GetTimestamp();
        do
        {
            runner.Run(calls);
            operations += calls * runner.Size;
            heartbeat();
        } while (!until());

        // A meter sees the untimed work too, so count the operations that would have filled the span without it.
        var end = Stopwatch.GetTimestamp();
        var timedShare = 1 - ((runner.UntimedNanoseconds - untimedBefore) / Clock.NanosecondsSince(start));
        return new SustainedSpan(start, end, (long)Math.Round(operations / timedShare));
    }
}
