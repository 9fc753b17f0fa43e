using Bench.Energy.Estimation;
using MathNet.Numerics.Statistics;

namespace Bench.App.Import.Traces.Alignment;

/// <summary>
/// Finds the instant at which power steps, from the energy around it, which neither sampling nor smoothing changes.
/// </summary>
internal sealed class EdgeDetector
{
    /// <summary>A step of fewer deviations of the noise than this is not seen.</summary>
    public const double MinSignalToNoise = 4;

    // A processor takes this long to wake or to settle, whatever the meter.
    private const double DeviceSeconds = 0.04;
    private const double LevelShare = 0.8;
    private const double CloseShare = 0.25;

    private readonly CumulativeEnergy energy;
    private readonly double closeIdleNoiseWatts;

    /// <param name="rough">Good to a fraction of a marker.</param>
    public EdgeDetector(CumulativeEnergy energy, IReadOnlyList<LoadBurst> bursts, ClockMap rough)
    {
        this.energy = energy;
        SearchRadius = SearchRadiusOf(bursts);
        Resolution = energy.Resolution(longestHold: SearchRadius * 1.5);
        NoiseWatts = Noise(bursts.SelectMany(burst => new[] { burst.Before, burst.Busy, burst.After }), SearchRadius);
        closeIdleNoiseWatts = Noise(
            bursts.SelectMany(burst => new[] { burst.Before, burst.After }),
            SearchRadius * CloseShare
        );

        // For normal noise, the median difference of two means is about one deviation of each.
        double Noise(IEnumerable<TimeRange> ranges, double reach) =>
            ranges
                .Distinct()
                .Where(range => range.Seconds >= 3.9 * reach)
                .Select(range => rough.ToRecording((range.Start + range.End) / 2))
                .Where(middle => energy.Covers(middle - reach, middle + reach))
                .Select(middle =>
                    Math.Abs(energy.MeanWatts(middle, middle + reach) - energy.MeanWatts(middle - reach, middle))
                )
                .DefaultIfEmpty()
                .Median();
    }

    /// <summary>How far from its expected place a step is looked for: half the shortest window.</summary>
    public double SearchRadius { get; }

    public double Resolution { get; }

    /// <summary>The deviation of mean power over one <see cref="SearchRadius"/>.</summary>
    public double NoiseWatts { get; }

    public static double SearchRadiusOf(IEnumerable<LoadBurst> bursts) =>
        Math.Max(
            0.01,
            bursts
                .Where(burst => burst.IsMarker)
                .Min(burst => Math.Min(burst.Busy.Seconds, Math.Min(burst.Before.Seconds, burst.After.Seconds))) / 2
        );

    /// <param name="slack">How far the clock map itself may be out.</param>
    public ObservedBurst Find(LoadBurst burst, ClockMap clock, double slack)
    {
        var reach = Math.Max(0.005, Math.Min(SearchRadius, burst.Busy.Seconds / 2));
        return new ObservedBurst(
            burst,
            Find(burst.Busy.Start, +1, reach, clock, slack),
            Find(burst.Busy.End, -1, reach, clock, slack)
        );
    }

    // A load that boosts or sags misleads the wide view. A meter that is fast enough still shows where power leaves or
    // rejoins the idle level.
    private PowerEdge Find(double runSeconds, int direction, double reach, ClockMap clock, double slack)
    {
        var (wide, close) = (Locate(runSeconds, direction, reach, NoiseWatts, clock, slack), reach * CloseShare);
        return
            wide.State != EdgeState.Uncovered
            && close >= 2 * Resolution
            && Locate(runSeconds, direction, close, closeIdleNoiseWatts, clock, slack)
                is { State: EdgeState.InPlace, ObservedSeconds: { } at } sharp
            && (wide.State != EdgeState.InPlace || sharp.SmoothingSeconds < close / 4)
            && PartsIdleFromBusy(at, direction, close, reach)
            ? sharp
            : wide;
    }

    // A step within a load, or a short burst of other work, is no edge.
    private bool PartsIdleFromBusy(double at, int direction, double close, double reach)
    {
        var (idleNear, idleFar) = (Mean(-close, -2 * close), Mean(-2 * close, -1.5 * reach));
        var (busyNear, busyFar) = (Mean(close, 2 * close), Mean(2 * close, 1.5 * reach));
        var least = Math.Min(busyNear, busyFar) - Math.Max(idleNear, idleFar);
        return least > MinSignalToNoise * Math.Max(closeIdleNoiseWatts, Math.Abs(idleNear - idleFar))
            && least > (Math.Max(busyNear, busyFar) - idleFar) / 5;

        double Mean(double from, double to) =>
            energy.MeanWatts(
                at + Math.Min(direction * from, direction * to),
                at + Math.Max(direction * from, direction * to)
            );
    }

    private PowerEdge Locate(
        double runSeconds,
        int direction,
        double reach,
        double noiseWatts,
        ClockMap clock,
        double slack
    )
    {
        var (expected, outer) = (clock.ToRecording(runSeconds), reach * (1 + LevelShare));
        if (!energy.Covers(expected - outer, expected + outer))
        {
            return new PowerEdge(EdgeState.Uncovered, runSeconds);
        }

        var (at, before, step) = (expected, 0.0, 0.0);
        for (var round = 0; round < 3; round++)
        {
            before = energy.MeanWatts(at - outer, at - reach);
            step = energy.MeanWatts(at + reach, at + outer) - before;
            if (Math.Abs(step) <= (MinSignalToNoise * noiseWatts) + (1e-6 * Math.Abs(before)))
            {
                return new PowerEdge(round == 0 ? EdgeState.Flat : EdgeState.Misplaced, runSeconds);
            }

            at += reach - (2 * reach * (energy.MeanWatts(at - reach, at + reach) - before) / step);
            if (step * direction < 0 || Math.Abs(at - expected) > 1.5 * reach)
            {
                return new PowerEdge(EdgeState.Misplaced, runSeconds);
            }
        }

        // Two reaches of energy and two levels each add their noise, and no load is quite level.
        var tolerance = (0.75 * Resolution) + DeviceSeconds + (reach * (0.1 + (6 * noiseWatts / Math.Abs(step))));
        return new PowerEdge(
            Math.Abs(at - expected) <= tolerance + slack ? EdgeState.InPlace : EdgeState.Misplaced,
            runSeconds
        )
        {
            ObservedSeconds = at,
            Tolerance = tolerance,

            // Of a ramp, an eighth of its length's worth of the step lies before its middle.
            SmoothingSeconds = 4 * reach * (energy.MeanWatts(at - reach, at) - before) / step,
        };
    }
}
