namespace Bench.Energy.Platform;

/// <summary>How often a sensor is asked.</summary>
internal static class Polling
{
    /// <summary>Often enough to place a sensor's changes in time.</summary>
    public const double FastestSeconds = 0.1;

    /// <summary>
    /// A missed answer loses nothing, since a counter counts on. Longer silence could hide a charger or a reset.
    /// </summary>
    public const double MaxSilenceSeconds = 3;

    // A read after a sleep costs about twice one of a series, so this keeps the sampler under 0.5 %.
    private const double ShareOfOneCore = 0.002;
    private const double SlowestSeconds = 1;
    private const int Tries = 5;

    /// <summary>
    /// The shortest period at which reading costs little. Some drivers ask their firmware afresh for every value.
    /// </summary>
    public static double AffordablePeriod(Action read, double fastestSeconds, Timeline timeline)
    {
        if (fastestSeconds >= SlowestSeconds)
        {
            return fastestSeconds;
        }

        var cheapest = double.MaxValue;
        for (var i = 0; i < Tries; i++)
        {
            var start = timeline.Now;
            read();
            cheapest = Math.Min(cheapest, timeline.Now - start);
        }

        return Math.Clamp(Math.Round(cheapest / ShareOfOneCore, 2), fastestSeconds, SlowestSeconds);
    }

    /// <summary>Asks again for a moment, where one missed answer would decide a whole run.</summary>
    public static T? WithRetries<T>(Func<T?> read)
    {
        var answer = read();
        for (var i = 1; i < Tries && answer is null; i++)
        {
            Thread.Sleep(10);
            answer = read();
        }

        return answer;
    }
}
