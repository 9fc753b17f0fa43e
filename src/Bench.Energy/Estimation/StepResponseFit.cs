using MathNet.Numerics.Statistics;
using static Bench.Energy.Estimation.LeastSquares;

namespace Bench.Energy.Estimation;

/// <summary>
/// The responses that an energy curve cannot rule out, best first, and the load's net watts by the best.
/// </summary>
/// <param name="Turbo">What each load drew at first beyond those watts, where that explains the curve far better.</param>
internal sealed record PlausibleResponses(IReadOnlyList<StepResponse> Responses, double Watts, Transient? Turbo);

/// <summary>
/// Tries many responses on an energy curve that holds known pulses of one load, by least squares on its increments.
/// Idle power, its drift and the fading trace of earlier work are fitted away first.
/// </summary>
internal sealed class StepResponseFit
{
    private const int MaxPoints = 40;
    private const int Parameters = 4;
    private const double SkippedLeadSeconds = 2;
    private const double MaxSmoothingSeconds = 120;
    private const double MaxAveragingSeconds = 200;

    // Even a flawless curve is fitted no closer than if one-second means varied by this share.
    private const double MinNoiseShare = 0.03;

    // In squared standard deviations: how much worse than the best a response may fit, and how much the load must
    // explain.
    private const double Tolerance = 6;
    private const double Significance = 12;

    // The start of a curve is left out, but never more than this share of the time before the first load.
    private const double MaxSkippedLeadShare = 2.0 / 3;

    // A residual above this many medians is weighted down. The fit is repeated if one is well above that.
    private const double OutlierMedians = 3;
    private const double RefitFactor = 1.5;

    // The grid of responses is geometric. It starts at a share of the time between points, and grows by a ratio.
    private const double MinDelaySpacings = 1.0 / 6;
    private const double MinSmoothingSpacings = 0.25;
    private const double DelayRatio = 1.6;
    private const double SmoothingRatio = 1.2;
    private const double AveragingRatio = 1.25;

    // The longest delay tried: some seconds and some periods, within a share of the curve's length.
    private const double MaxDelaySeconds = 5;
    private const double MaxDelayPeriods = 2;
    private const double MaxDelayShare = 0.25;

    // Where a response has both a moving mean and smoothing, the first is this many times the second.
    private const double AveragingPerSmoothing = 1.2;

    // Turbo hastens a slow rate's rise but not its fall, and would pass for less smoothing than there is. It is tried
    // in these sizes, and must leave under this share of the misfit.
    private const double MinTurboPeriodSeconds = 4;
    private const double TurboMisfitShare = 0.4;
    private static readonly double[] TurboShares = [0.2, 0.4, 0.7, 1.1];
    private static readonly double[] TurboSeconds = [8, 14, 22, 32, 44, 56];

    private readonly EnergyPoint[] points;
    private readonly SignalBehaviour signal;
    private readonly TimeRange[] loads;
    private readonly double meanWatts;
    private readonly double[] carries;
    private readonly double[] weights;

    private StepResponseFit(EnergyPoint[] points, SignalBehaviour signal, TimeRange[] loads)
    {
        (this.points, this.signal, this.loads) = (points, signal, loads);
        (carries, weights) = (new double[points.Length - 1], new double[points.Length - 1]);
        meanWatts = Math.Max(EnergyCurve.MeanWatts(points), NoisePrior.MinScaleWatts);

        // Neighbouring increments share a point's error. These factors turn them into independent ones of variance 1.
        // They are the LDLᵀ factors of the tridiagonal covariance, with σ²·Δt + 2v on the diagonal and −v beside it.
        var (pointVariance, variance) = (signal.PointVariance(meanWatts), double.PositiveInfinity);
        for (var index = 0; index < weights.Length; index++)
        {
            carries[index] = pointVariance / variance;
            variance =
                (Math.Pow(MinNoiseShare * meanWatts, 2) * (points[index + 1].Seconds - points[index].Seconds))
                + (pointVariance * (2 - carries[index]));
            weights[index] = 1 / Math.Sqrt(variance);
        }
    }

    private double Origin => points[0].Seconds;

    private double Length => points[^1].Seconds - Origin;

    private double Spacing => Length / weights.Length;

    /// <returns>Null where the load does not show.</returns>
    public static PlausibleResponses? Fit(EnergyCurve curve, TimeRange[] loads)
    {
        if (curve.Points.Count == 0)
        {
            return null;
        }

        // The first moments may still show earlier work rising, which no fading trace explains.
        var first = curve.Points[0].Seconds;
        var from = first + Math.Min(SkippedLeadSeconds, MaxSkippedLeadShare * (loads[0].Start - first));
        var points = curve.Points.Where(point => point.Seconds >= from).ToList();
        return points.Count > Parameters + 2
            ? new StepResponseFit(EnergyCurve.Downsample(points, MaxPoints), curve.Signal, loads).Solve()
            : null;
    }

    private PlausibleResponses? Solve()
    {
        var trials = FitAllResponses(turbo: null);
        var turbo = FindTurbo(trials.Min(trial => trial.ChiSquared));
        trials = turbo is null ? trials : FitAllResponses(turbo);
        if (DownweightOutliers(trials.MinBy(trial => trial.ChiSquared)!))
        {
            trials = FitAllResponses(turbo);
        }

        var best = trials.MinBy(trial => trial.ChiSquared)!;

        // χ² per degree of freedom rescales the noise where it is larger than assumed.
        var variance = Math.Max(1, best.ChiSquared / (weights.Length - Parameters));
        var explainedByLoad = trials.Min(trial => trial.ChiSquaredWithoutLoad) - best.ChiSquared;
        if (explainedByLoad < Significance * variance)
        {
            return null;
        }

        var plausible = trials
            .Where(trial => trial.ChiSquared <= best.ChiSquared + (Tolerance * variance))
            .OrderBy(trial => trial.ChiSquared)
            .Select(trial => trial.Response);
        return new([.. plausible], best.Watts, turbo);
    }

    private Transient? FindTurbo(double misfit)
    {
        var allowed = Math.Min(TurboMisfitShare * misfit, misfit - Significance);
        if (signal.IsCounter || signal.PeriodSeconds < MinTurboPeriodSeconds || allowed <= 0)
        {
            return null;
        }

        var fitting =
            from seconds in TurboSeconds
            where seconds < loads.Max(load => load.Seconds)
            from share in TurboShares
            let turbo = new Transient(share, seconds, IsStep: true)
            let left = FitAllResponses(turbo).Min(trial => trial.ChiSquared)
            where left < allowed
            orderby left
            select turbo;
        return fitting.FirstOrDefault();
    }

    // One burst of other work would otherwise leave nothing ruled out, and every later measurement would wait for a lag
    // that is not there.
    private bool DownweightOutliers(Trial best)
    {
        var sizes = Array.ConvertAll(Orthogonalise([.. best.Seen], [best.Expected]), Math.Abs)[..^1];
        var usual = OutlierMedians * Math.Max(1, sizes.Median());
        for (var index = 0; index < weights.Length; index++)
        {
            weights[index] /= Math.Max(1, sizes[index] / usual);
        }

        return sizes.Max() > RefitFactor * usual;
    }

    private List<Trial> FitAllResponses(Transient? turbo)
    {
        TimeRange[] boosted = turbo is null
            ? []
            : Array.ConvertAll(loads, load => load with { End = Math.Min(load.End, load.Start + turbo.Seconds) });

        // Idle power a + b·t has the energy a·t + b·t²/2. The prior on b enters as one more observation.
        var level = WhitenedIncrements(point => point.Seconds);
        var drift = WhitenedIncrements(point => Math.Pow(point.Seconds - Origin, 2) / 2);
        drift[^1] = 1 / (NoisePrior.DriftSharePerSecond * meanWatts);
        Orthogonalise(drift, [level]);

        // The energy curve spreads a rate's value over the period before it, which is early for a rate sampled at an
        // instant.
        var period = signal.EffectivePeriod;
        double[] early = signal.IsCounter ? [0] : [-period / 2, -period / 4, 0];
        var maxDelay = Math.Min(MaxDelayShare * Length, MaxDelaySeconds + (MaxDelayPeriods * period));
        double[] delays = [.. early, .. GeometricSeries(MinDelaySpacings * Spacing, maxDelay, DelayRatio)];
        var trials = new List<Trial>();
        foreach (var shape in Shapes())
        {
            var fading = shape.MeanFilterDelay > 0 ? shape : shape with { Smoothing = MinSmoothingSpacings * Spacing };
            double[][] nuisances =
            [
                level,
                drift,
                Orthogonalise(
                    WhitenedIncrements(point => fading.ReportedJoulesAfterStep(point.Seconds - Origin)),
                    [level, drift]
                ),
            ];
            var seen = Orthogonalise(WhitenedIncrements(point => point.Joules), nuisances);
            foreach (var delay in delays)
            {
                var response = shape with { Delay = delay };
                var expected = Orthogonalise(
                    WhitenedIncrements(point =>
                        response.ReportedJoules(loads, point.Seconds)
                        + ((turbo?.Share ?? 0) * response.ReportedJoules(boosted, point.Seconds))
                    ),
                    nuisances
                );
                trials.Add(new Trial(response, seen, expected));
            }
        }

        return trials;
    }

    /// <summary>An immediate response, then exponential smoothing, a moving mean, and both together.</summary>
    private StepResponse[] Shapes()
    {
        var maxSmoothing = Math.Min(Length, MaxSmoothingSeconds);
        var maxAveraging = Math.Min(Length, MaxAveragingSeconds);
        var smoothed = GeometricSeries(MinSmoothingSpacings * Spacing, maxSmoothing, SmoothingRatio)
            .Select(seconds => new StepResponse(0, seconds, 0));
        var averaged = GeometricSeries(Spacing, maxAveraging, AveragingRatio)
            .Select(seconds => new StepResponse(0, 0, seconds));
        var both = GeometricSeries(Spacing / 2, maxSmoothing / 2, AveragingRatio)
            .Select(seconds => new StepResponse(0, seconds, AveragingPerSmoothing * seconds));
        return [default, .. smoothed, .. averaged, .. both];
    }

    /// <returns>One more than there are: the last place holds what is known beforehand of the drift.</returns>
    private double[] WhitenedIncrements(Func<EnergyPoint, double> cumulative)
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

    private sealed record Trial(StepResponse Response, double[] Seen, double[] Expected)
    {
        /// <summary>The least-squares slope s·e / e·e, held at zero or above since a load never saves power.</summary>
        public double Watts { get; } = Math.Max(0, Dot(Seen, Expected)) / (Dot(Expected, Expected) + Ridge);

        public double ChiSquaredWithoutLoad { get; } = Dot(Seen, Seen);

        /// <summary>At the best slope w, |s − w·e|² = s·s − w·(s·e).</summary>
        public double ChiSquared => ChiSquaredWithoutLoad - (Watts * Dot(Seen, Expected));
    }
}
