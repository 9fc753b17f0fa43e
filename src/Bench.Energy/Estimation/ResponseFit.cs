using MathNet.Numerics.Statistics;

namespace Bench.Energy.Estimation;

/// <summary>The responses that an energy curve cannot rule out, best first, and the load's net watts by the best.</summary>
internal sealed record PlausibleResponses(IReadOnlyList<Response> Responses, double Watts);

/// <summary>
/// Tries many responses on an energy curve that holds known pulses of one load, by least squares on its increments.
/// Idle power, its drift and the fading trace of earlier work are fitted away first.
/// </summary>
internal sealed class ResponseFit
{
    private const int MostPoints = 40;
    private const int Parameters = 4;
    private const double DoubtfulSeconds = 2;
    private const double LongestSmoothingSeconds = 120;
    private const double LongestAveragingSeconds = 200;

    // Even a flawless curve is fitted no closer than if one-second means varied by this share.
    private const double LeastNoiseShare = 0.03;

    // In squared standard deviations: how much worse than the best a response may fit, and how much the load must explain.
    private const double Tolerance = 6;
    private const double Significance = 12;

    private readonly EnergyPoint[] points;
    private readonly SignalBehaviour signal;
    private readonly TimeRange[] loads;
    private readonly double meanWatts;
    private readonly double[] carries;
    private readonly double[] weights;

    private ResponseFit(EnergyPoint[] points, SignalBehaviour signal, TimeRange[] loads)
    {
        (this.points, this.signal, this.loads) = (points, signal, loads);
        (carries, weights) = (new double[points.Length - 1], new double[points.Length - 1]);
        meanWatts = Math.Max(EnergyCurve.MeanWatts(points), 1e-6);

        // Neighbouring increments share a point's error. These factors turn them into independent ones of variance 1.
        var (pointVariance, variance) = (signal.PointVariance(meanWatts), double.PositiveInfinity);
        for (var index = 0; index < weights.Length; index++)
        {
            carries[index] = pointVariance / variance;
            variance =
                (Math.Pow(LeastNoiseShare * meanWatts, 2) * (points[index + 1].Seconds - points[index].Seconds))
                + (pointVariance * (2 - carries[index]));
            weights[index] = 1 / Math.Sqrt(variance);
        }
    }

    private double Origin => points[0].Seconds;

    private double Length => points[^1].Seconds - Origin;

    private double Spacing => Length / weights.Length;

    /// <returns>Null where the load does not show.</returns>
    public static PlausibleResponses? Of(EnergyCurve curve, TimeRange[] loads)
    {
        // The first moments may still show earlier work rising, which no fading trace explains.
        var from =
            curve.Points.Count > 0
                ? Math.Min(
                    curve.Points[0].Seconds + DoubtfulSeconds,
                    ((2 * loads[0].Start) + curve.Points[0].Seconds) / 3
                )
                : 0;
        var points = curve.Points.Where(point => point.Seconds >= from).ToList();
        return points.Count > Parameters + 2
            ? new ResponseFit(EnergyCurve.Thin(points, MostPoints), curve.Signal, loads).Solve()
            : null;
    }

    private static IEnumerable<double> Growing(double from, double to, double ratio)
    {
        for (var value = from; value <= to; value *= ratio)
        {
            yield return value;
        }
    }

    private static double Dot(double[] left, double[] right)
    {
        var sum = 0.0;
        for (var index = 0; index < left.Length; index++)
        {
            sum += left[index] * right[index];
        }

        return sum;
    }

    /// <summary>Takes out of a vector, in place, what some mutually orthogonal ones explain.</summary>
    private static double[] Without(double[] vector, params double[][] explained)
    {
        foreach (var other in explained)
        {
            var share = Dot(vector, other) / Math.Max(Dot(other, other), double.Epsilon);
            for (var index = 0; index < vector.Length; index++)
            {
                vector[index] -= share * other[index];
            }
        }

        return vector;
    }

    private PlausibleResponses? Solve()
    {
        var trials = TryAll();
        if (DiscountOutliers(trials.MinBy(trial => trial.Misfit)!))
        {
            trials = TryAll();
        }

        var best = trials.MinBy(trial => trial.Misfit)!;
        var variance = Math.Max(1, best.Misfit / (weights.Length - Parameters));
        return trials.Min(trial => trial.MisfitWithoutLoad) - best.Misfit < Significance * variance
            ? null
            : new(
                [
                    .. trials
                        .Where(trial => trial.Misfit <= best.Misfit + (Tolerance * variance))
                        .OrderBy(trial => trial.Misfit)
                        .Select(trial => trial.Response),
                ],
                best.Watts
            );
    }

    // One burst of other work would otherwise leave nothing ruled out, and every later measurement would wait for a lag that is not there.
    private bool DiscountOutliers(Trial best)
    {
        var sizes = Array.ConvertAll(Without([.. best.Seen], best.Expected), Math.Abs)[..^1];
        var usual = 3 * Math.Max(1, sizes.Median());
        for (var index = 0; index < weights.Length; index++)
        {
            weights[index] /= Math.Max(1, sizes[index] / usual);
        }

        return sizes.Max() > 1.5 * usual;
    }

    private List<Trial> TryAll()
    {
        var level = Increments(point => point.Seconds);
        var drift = Increments(point => Math.Pow(point.Seconds - Origin, 2) / 2);
        drift[^1] = 1 / (NoisePrior.DriftSharePerSecond * meanWatts);
        Without(drift, level);

        // The energy curve spreads a rate's value over the period before it, which is early for a rate sampled at an instant.
        double[] early = signal.IsCounter ? [0] : [-0.5 * signal.EffectivePeriod, -0.25 * signal.EffectivePeriod, 0];
        double[] delays =
        [
            .. early,
            .. Growing(Spacing / 6, Math.Min(Length / 4, 5 + (2 * signal.EffectivePeriod)), 1.6),
        ];
        var trials = new List<Trial>();
        foreach (var shape in Shapes())
        {
            var fading = shape.Memory > 0 ? shape : shape with { Smoothing = Spacing / 4 };
            double[][] nuisances =
            [
                level,
                drift,
                Without(Increments(point => fading.ShownSince(point.Seconds - Origin)), level, drift),
            ];
            var seen = Without(Increments(point => point.Joules), nuisances);
            trials.AddRange(
                delays
                    .Select(delay => shape with { Delay = delay })
                    .Select(response => new Trial(
                        response,
                        seen,
                        Without(Increments(point => response.Shown(loads, point.Seconds)), nuisances)
                    ))
            );
        }

        return trials;
    }

    private Response[] Shapes() =>
        [
            default,
            .. Growing(Spacing / 4, Math.Min(Length, LongestSmoothingSeconds), 1.2)
                .Select(seconds => new Response(0, seconds, 0)),
            .. Growing(Spacing, Math.Min(Length, LongestAveragingSeconds), 1.25)
                .Select(seconds => new Response(0, 0, seconds)),
            .. Growing(Spacing / 2, Math.Min(Length, LongestSmoothingSeconds) / 2, 1.25)
                .Select(seconds => new Response(0, seconds, 1.2 * seconds)),
        ];

    /// <returns>One more than there are: the last place holds what is known beforehand of the drift.</returns>
    private double[] Increments(Func<EnergyPoint, double> cumulative)
    {
        var increments = new double[weights.Length + 1];
        var (previous, innovation) = (cumulative(points[0]), 0.0);
        for (var index = 0; index < weights.Length; index++)
        {
            var next = cumulative(points[index + 1]);
            innovation = next - previous + (carries[index] * innovation);
            (increments[index], previous) = (innovation * weights[index], next);
        }

        return increments;
    }

    private sealed record Trial(Response Response, double[] Seen, double[] Expected)
    {
        /// <summary>A load never saves power.</summary>
        public double Watts { get; } = Math.Max(0, Dot(Seen, Expected)) / (Dot(Expected, Expected) + 1e-12);

        public double MisfitWithoutLoad { get; } = Dot(Seen, Seen);

        public double Misfit => MisfitWithoutLoad - (Watts * Dot(Seen, Expected));
    }
}
