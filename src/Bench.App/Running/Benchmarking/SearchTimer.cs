using System.Collections.Concurrent;
using System.Diagnostics;
using Bench.Core.Abstractions;
using Bench.Core.Results;

namespace Bench.App.Running.Benchmarking;

/// <summary>Times a random search, such as one for primes. Every call is timed alone, on whichever thread makes it.</summary>
internal sealed class SearchTimer(ParallelWorkloadRunner runner, Effort effort, Action heartbeat)
{
    // Over all launches, enough for the extremes to bound a median; and as many as are worth saving.
    private const int MinSearches = 3;
    private const int MaxSearches = 301;

    // The first search runs code that is not yet optimised, and leaves its inner loops hot.
    private const double WarmUpSeconds = 0.2;

    public Launch Time()
    {
        var start = Stopwatch.GetTimestamp();
        do
        {
            runner.Run(1);
            heartbeat();
        } while (Stopwatch.GetElapsedTime(start).TotalSeconds < WarmUpSeconds);

        return TakeTurn();
    }

    /// <summary>
    /// No thread waits for another, which would time the slowest of them. With N threads busy, N searches end in the
    /// time of one, so each is saved as an iteration of N operations.
    /// </summary>
    public Launch TakeTurn()
    {
        var searches = new ConcurrentQueue<(double Length, double Reference)>();
        var allocatedBefore = runner.AllocatedBytes;
        var processorTimeBefore = AppDomain.CurrentDomain.MonitoringTotalProcessorTime;
        var start = Stopwatch.GetTimestamp();
        runner.OnEachThread(workload =>
        {
            while (searches.Count < MinSearches || (searches.Count < MaxSearches && HasTimeLeft()))
            {
                searches.Enqueue((TimeSearch(workload), Math.Round(ReferenceLoop.Nanoseconds())));
                heartbeat();
            }
        });
        var processorTime = AppDomain.CurrentDomain.MonitoringTotalProcessorTime - processorTimeBefore;
        var allocated = (runner.AllocatedBytes - allocatedBefore) / (double)searches.Count;
        return new Launch(runner.Size, [.. searches.Select(search => search.Length)], Math.Round(allocated))
        {
            ReferenceNs = [.. searches.Select(search => search.Reference)],
            BusyCores = Math.Round(processorTime / Stopwatch.GetElapsedTime(start), 2),
        };

        bool HasTimeLeft() => Stopwatch.GetElapsedTime(start).TotalSeconds < effort.SearchSeconds;
    }

    private double TimeSearch(Workload workload)
    {
        var start = Stopwatch.GetTimestamp();
        runner.Repeat(workload, 1);
        return Math.Round(Clock.NanosecondsSince(start));
    }
}
