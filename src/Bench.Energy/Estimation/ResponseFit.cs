namespace Bench.Energy.Estimation;

/// <summary>
/// Tries many responses on an energy curve that holds one known load, and keeps all that the curve cannot rule out.
/// Idle power, its drift and the fading trace of earlier work are fitted away first.
/// </summary>
internal sealed class ResponseFit
{
    private const int MostPoints = 40;
    private const int Parameters = 5;
    private const double LongestSmoothingSeconds = 120;
    private const double LongestAveragingSeconds = 200;

    // In squared standard deviations: how much worse than the best a response may fit, and how much the load must explain.
    private const double Tolerance = 6;
    private const double Significance = 12;

    private readonly EnergyPoint[] points;
    private readonly double[] carries;
    private readonly double[] weights;
    private readonly List<(Response Response, double Watts, double Misfit)> trials = [];
    private double misfitWithoutLoad = double.PositiveInfinity;

    private ResponseFit(EnergyPoint[] points, SignalBehaviour signal)
    {
        this.points = points;
        (carries, weights) = (new double[points.Length - 1], new double[points.Length - 1]);

        // Neighbouring increments share a point's error. These factors turn them into independent ones of variance 1.
        var watts = Math.Max(EnergyCurve.MeanWatts(points), 1e-6);
        var (pointVariance, assumedNoise, variance) = (signal.PointVariance(watts), Math.Pow(0.04 * watts, 2), double.PositiveInfinity);
        for (var index = 0; index < weights.Length; index++)
        {
            carries[index] = pointVariance / variance;
            variance = (assumedNoise * (points[index + 1].Seconds - points[index].Seconds)) + (pointVariance * (2 - carries[index]));
            weights[index] = 1 / Math.Sqrt(variance);
        }
    }

    /// <returns>The plausible responses, best first, and the load's net watts by the best; null where the load does not show.</returns>
    public static (IReadOnlyList<Response> Plausible, double Watts)? Of(EnergyCurve curve, TimeRange load)
    {
        if (curve.Points.Count <= Parameters + 1)
        {
            return null;
        }

        var fit = new ResponseFit(EnergyCurve.Thin(curve.Points, MostPoints), curve.Signal);
        fit.TryAll(curve.Signal, load);
        if (fit.trials.Count == 0)
        {
            return null;
        }

        var best = fit.trials.MinBy(trial => trial.Misfit);
        var variance = Math.Max(1, best.Misfit / (fit.weights.Length - Parameters));
        return fit.misfitWithoutLoad - best.Misfit < Significance * variance
            ? null
            : ([.. fit.trials.Where(trial => trial.Misfit <= best.Misfit + (Tolerance * variance)).OrderBy(trial => trial.Misfit).Select(trial => trial.Response)], best.Watts);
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

    private void TryAll(SignalBehaviour signal, TimeRange load)
    {
        var (origin, length) = (points[0].Seconds, points[^1].Seconds - points[0].Seconds);
        var spacing = length / weights.Length;
        var level = Increments(point => point.Seconds);
        var drift = Without(Increments(point => Math.Pow(point.Seconds - origin, 2)), level);

        // The energy curve spreads a rate's value over the period before it, which is early for a rate sampled at an instant.
        double[] early = signal.IsCounter ? [0] : [-0.5 * signal.BeatSeconds, -0.25 * signal.BeatSeconds, 0];
        double[] delays = [.. early, .. Growing(spacing / 8, Math.Min(length / 4, 5 + (2 * signal.BeatSeconds)), 1.6)];
        Response[] shapes =
        [
            default,
            .. Growing(spacing / 4, Math.Min(length, LongestSmoothingSeconds), 1.2).Select(seconds => new Response(0, seconds, 0)),
            .. Growing(spacing, Math.Min(length, LongestAveragingSeconds), 1.25).Select(seconds => new Response(0, 0, seconds)),
        ];
        foreach (var shape in shapes)
        {
            double[][] nuisances = [level, drift, Without(Increments(point => Math.Exp((origin - point.Seconds) / Math.Max(shape.Memory, spacing / 4))), level, drift)];
            var seen = Without(Increments(point => point.Joules), nuisances);
            var total = Dot(seen, seen);
            misfitWithoutLoad = Math.Min(misfitWithoutLoad, total);
            foreach (var response in delays.Select(delay => shape with { Delay = delay }))
            {
                var expected = Without(Increments(point => response.Shown(load, point.Seconds)), nuisances);
                var (overlap, size) = (Dot(seen, expected), Dot(expected, expected));
                if (overlap > 0 && size > 1e-12)
                {
                    trials.Add((response, overlap / size, total - (overlap * overlap / size)));
                }
            }
        }
    }

    private double[] Increments(Func<EnergyPoint, double> cumulative)
    {
        var increments = new double[weights.Length];
        var (previous, innovation) = (cumulative(points[0]), 0.0);
        for (var index = 0; index < increments.Length; index++)
        {
            var next = cumulative(points[index + 1]);
            innovation = next - previous + (carries[index] * innovation);
            (increments[index], previous) = (innovation * weights[index], next);
        }

        return increments;
    }
}
