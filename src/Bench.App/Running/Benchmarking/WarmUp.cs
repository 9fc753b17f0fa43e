using System.Diagnostics;
using System.Runtime;

namespace Bench.App.Running.Benchmarking;

/// <summary>Runs a workload until the runtime has finished optimising it.</summary>
internal static class WarmUp
{
    // The runtime recompiles a method after 30 calls, to collect a profile, and again after 30 more.
    private const int CallsToOptimise = 70;
    private const int QuietCalls = 31;
    private const double LeastSeconds = 0.08;
    private const double QuietSeconds = 0.03;
    private const double RoundSeconds = 0.005;

    /// <returns>The seconds that one call takes on each thread.</returns>
    public static double Run(ParallelWorkloadRunner runner, double longestSeconds, Action heartbeat)
    {
        var clock = Stopwatch.StartNew();
        var compiled = (Methods: 0L, Calls: 0L, Seconds: 0.0);
        for (long calls = 0, round = 1; ; )
        {
            var start = clock.Elapsed.TotalSeconds;
            runner.Run(round);
            calls += round;
            var now = clock.Elapsed.TotalSeconds;
            var secondsPerCall = Math.Max(now - start, 1e-7) / round;
            heartbeat();
            if (JitInfo.GetCompiledMethodCount() is var methods && methods != compiled.Methods)
            {
                compiled = (methods, calls, now);
            }

            var isQuiet = now - compiled.Seconds >= QuietSeconds;
            var isWarm = now >= LeastSeconds && calls >= CallsToOptimise && calls - compiled.Calls >= QuietCalls;
            if ((isQuiet && (isWarm || now >= longestSeconds)) || now >= 2 * longestSeconds)
            {
                return compiled.Seconds == now ? secondsPerCall : (now - compiled.Seconds) / (calls - compiled.Calls);
            }

            round = Math.Clamp((long)(RoundSeconds / secondsPerCall), 1, round * 4);
        }
    }
}
