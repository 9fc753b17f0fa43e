using MathNet.Numerics.Statistics;

namespace Bench.Energy.Traces.Alignment;

/// <summary>Finds the instant at which power steps, from the energy around it, which neither sampling nor smoothing changes.</summary>
internal sealed class EdgeFinder
{
    /// <summary>A step of fewer deviations of the noise than this is not seen.</summary>
    public const double LeastContrast = 4;

    // A processor takes this long to wake or to settle, whatever the meter.
    private const double DeviceSeconds = 0.04;
    private const double LevelShare = 0.8;

    private readonly CumulativeEnergy energy;

    /// <param name="rough">Good to a fraction of a marker.</param>
    public EdgeFinder(CumulativeEnergy energy, IReadOnlyList<Burst> bursts, ClockMap rough)
    {
        this.energy = energy;
        Reach = ReachOf(bursts);
        Resolution = energy.Resolution(longestHold: Reach * 1.5);
        var changes = bursts.SelectMany(burst => new[] { burst.Before, burst.Busy, burst.After }).Distinct().Where(stretch => stretch.Seconds >= 3.9 * Reach)
            .Select(stretch => rough.ToRecording((stretch.Start + stretch.End) / 2))
            .Where(middle => energy.Covers(middle - Reach, middle + Reach))
            .Select(middle => Math.Abs(energy.MeanWatts(middle, middle + Reach) - energy.MeanWatts(middle - Reach, middle))).ToList();

        // For normal noise, the median difference of two means is about one deviation of each.
        NoiseWatts = changes.Count > 0 ? changes.Median() : 0;
    }

    /// <summary>How far from its expected place a step is looked for: half the shortest stretch.</summary>
    public double Reach { get; }

    public double Resolution { get; }

    /// <summary>The deviation of mean power over one <see cref="Reach"/>.</summary>
    public double NoiseWatts { get; }

    public static double ReachOf(IEnumerable<Burst> bursts) =>
        Math.Max(0.01, bursts.Where(burst => burst.IsMarker).Min(burst => Math.Min(burst.Busy.Seconds, Math.Min(burst.Before.Seconds, burst.After.Seconds))) / 2);

    /// <param name="slack">How far the clock map itself may be out.</param>
    public SeenBurst Find(Burst burst, ClockMap clock, double slack)
    {
        var reach = Math.Max(0.005, Math.Min(Reach, burst.Busy.Seconds / 2));
        return new SeenBurst(burst, Find(burst.Busy.Start, +1, reach, clock, slack), Find(burst.Busy.End, -1, reach, clock, slack));
    }

    private Edge Find(double runSeconds, int direction, double reach, ClockMap clock, double slack)
    {
        var (expected, outer) = (clock.ToRecording(runSeconds), reach * (1 + LevelShare));
        if (!energy.Covers(expected - outer, expected + outer))
        {
            return new Edge(EdgeState.Uncovered, runSeconds);
        }

        var (at, before, step) = (expected, 0.0, 0.0);
        for (var round = 0; round < 3; round++)
        {
            before = energy.MeanWatts(at - outer, at - reach);
            step = energy.MeanWatts(at + reach, at + outer) - before;
            if (Math.Abs(step) <= (LeastContrast * NoiseWatts) + (1e-6 * Math.Abs(before)))
            {
                return new Edge(round == 0 ? EdgeState.Flat : EdgeState.Misplaced, runSeconds);
            }

            at += reach - (2 * reach * (energy.MeanWatts(at - reach, at + reach) - before) / step);
            if (step * direction < 0 || Math.Abs(at - expected) > 1.5 * reach)
            {
                return new Edge(EdgeState.Misplaced, runSeconds);
            }
        }

        // Two reaches of energy and two levels each add their noise, and no load is quite level.
        var tolerance = (0.75 * Resolution) + DeviceSeconds + (reach * (0.1 + (6 * NoiseWatts / Math.Abs(step))));
        return new Edge(Math.Abs(at - expected) <= tolerance + slack ? EdgeState.InPlace : EdgeState.Misplaced, runSeconds)
        {
            Seen = at,
            Tolerance = tolerance,

            // Of a ramp, an eighth of its length's worth of the step lies before its middle.
            Blur = 4 * reach * (energy.MeanWatts(at - reach, at) - before) / step,
        };
    }
}
