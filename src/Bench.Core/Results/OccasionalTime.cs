using Bench.Core.Primitives;
using MathNet.Numerics.Distributions;
using MathNet.Numerics.Statistics;

namespace Bench.Core.Results;

/// <summary>
/// The time of a call that comes after a rest, or first in its process. The slow clock and the cold caches are what is
/// measured, so no call is left out or scaled by the reference loop.
/// </summary>
internal sealed class OccasionalTime(IReadOnlyList<Launch> launches, CallPattern calls)
{
    // A few launches can agree by chance, so their spread is pooled with a typical one, worth this many launches.
    private const double TypicalSpreadWeight = 6;

    // One launch that met a stall must not hide what the others agree on.
    private const double LargestDeviation = 0.7;

    /// <summary>The median of all calls.</summary>
    public double Nanoseconds { get; } = launches.SelectMany(TimingStatistics.PerOperation).Median();

    /// <summary>First calls that disagree get more launches. Those after a rest take too long to repeat.</summary>
    public bool WantsMoreLaunches => calls == CallPattern.First && Spread > TypicalSpread;

    private double TypicalSpread => calls == CallPattern.First ? 0.12 : 0.15;

    // What all the launches of a run share: a slow spell of the machine, or other work that empties the caches.
    private double Drift => calls == CallPattern.First ? 0.4 : 0.2;

    private double DegreesOfFreedom => launches.Count - 1 + TypicalSpreadWeight;

    // The standard deviation between launches, on the logarithm.
    private double Spread
    {
        get
        {
            var squares = launches
                .Select(launch => Math.Log(TimingStatistics.PerOperation(launch).Median() / Nanoseconds))
                .Sum(deviation => Math.Pow(Math.Min(Math.Abs(deviation), LargestDeviation), 2));
            return Math.Sqrt((squares + (TypicalSpreadWeight * TypicalSpread * TypicalSpread)) / DegreesOfFreedom);
        }
    }

    public Timing ToTiming()
    {
        // The next run's figure is as uncertain as this one, so the variance of their difference is twice s²/n.
        var betweenRuns = StudentT.InvCDF(0, 1, DegreesOfFreedom, 0.975) * Spread * Math.Sqrt(2.0 / launches.Count);
        var factor = Math.Exp(double.Hypot(betweenRuns, Drift));
        var figure = new Estimate(Nanoseconds, Nanoseconds / factor, Nanoseconds * factor);
        return new Timing(figure, TimingStatistics.AllocatedBytes(launches), launches)
        {
            CoversNextRun = launches.Count >= UndisturbedTime.MinLaunches,
        };
    }
}
