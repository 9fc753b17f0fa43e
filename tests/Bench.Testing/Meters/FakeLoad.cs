using System.Diagnostics;

namespace Bench.Testing.Meters;

/// <summary>What a fake meter is wired to.</summary>
/// <param name="Clock">The true time, in seconds.</param>
/// <param name="MeanWatts">The true power between two times that are not in the future.</param>
public sealed record FakeLoad(Func<double> Clock, Func<double, double, double> MeanWatts)
{
    /// <summary>In real time, as <see cref="Stopwatch"/>'s timestamps in seconds.</summary>
    public static FakeLoad Steady(double watts) => new(RealClock, (_, _) => watts);

    public static FakeLoad Of(SimulatedDevice device) =>
        new(RealClock, (from, to) => device.JoulesBetween(Ticks(from), Ticks(to)) / (to - from));

    private static double RealClock() => Stopwatch.GetTimestamp() / (double)Stopwatch.Frequency;

    private static long Ticks(double seconds) => (long)(seconds * Stopwatch.Frequency);
}
