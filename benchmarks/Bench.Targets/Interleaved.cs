using System.Diagnostics;
using MathNet.Numerics.Statistics;

namespace Bench.Targets;

/// <summary>The medians of many pairs of measurements.</summary>
internal sealed record Comparison(double Ratio, double First, double Second);

/// <summary>Compares two things in alternating short turns, so that a machine whose speed drifts affects both alike.</summary>
internal static class Interleaved
{
    /// <summary>Compares nanoseconds per call, after both have reached optimised code.</summary>
    public static Comparison Times(Action first, Action second, int pairs = 41, double turnSeconds = 0.02)
    {
        // The runtime recompiles in the background, in two steps, each after a pause and some calls.
        for (var round = 0; round < 4; round++)
        {
            NanosecondsPerCall(first, 0.1, leastCalls: 40);
            NanosecondsPerCall(second, 0.1, leastCalls: 40);
        }

        return Compare(
            () => NanosecondsPerCall(first, turnSeconds),
            () => NanosecondsPerCall(second, turnSeconds),
            pairs
        );
    }

    public static Comparison Compare(Func<double> first, Func<double> second, int pairs)
    {
        var turns = new List<(double First, double Second)>();
        for (var pair = 0; pair < pairs; pair++)
        {
            var early = pair % 2 == 0 ? second() : (double?)null;
            turns.Add((first(), early ?? second()));
        }

        return new Comparison(
            turns.Select(turn => turn.First / turn.Second).Median(),
            turns.Select(turn => turn.First).Median(),
            turns.Select(turn => turn.Second).Median()
        );
    }

    public static double NanosecondsPerCall(Action action, double seconds, int leastCalls = 1)
    {
        var start = Stopwatch.GetTimestamp();
        long calls = 0;
        double elapsed;
        do
        {
            // Batches grow, so that reading the clock costs nothing beside even the fastest call.
            for (var left = (calls / 8) + 1; left > 0; left--, calls++)
            {
                action();
            }

            elapsed = Stopwatch.GetElapsedTime(start).TotalSeconds;
        } while (elapsed < seconds || calls < leastCalls);
        return elapsed * 1e9 / calls;
    }
}
