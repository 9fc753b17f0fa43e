namespace Bench.Energy.Estimation;

/// <summary>The part of an energy curve between two of its points.</summary>
internal readonly record struct EnergyIncrement(EnergyPoint From, EnergyPoint To)
{
    public double Seconds => To.Seconds - From.Seconds;

    public double Joules => To.Joules - From.Joules;

    public double Watts => Joules / Seconds;

    public double Middle => (From.Seconds + To.Seconds) / 2;

    public static IEnumerable<EnergyIncrement> Consecutive(IReadOnlyList<EnergyPoint> run) =>
        run.Zip(run.Skip(1), (from, to) => new EnergyIncrement(from, to));
}

/// <summary>A covariance in J², in three parts, two of which scale with the noise.</summary>
internal readonly record struct Covariance(double Fixed, double White, double RandomWalk)
{
    public double Evaluate(IdleNoise noise) => Fixed + (White * noise.White) + (RandomWalk * noise.RandomWalk);

    public Covariance Plus(Covariance other, double weight) =>
        new(Fixed + (weight * other.Fixed), White + (weight * other.White), RandomWalk + (weight * other.RandomWalk));
}

/// <summary>
/// What a signal shows of a device at rest: an unknown level with a steady drift, a random walk and white noise,
/// seen through the signal's smoothing and rounded to its steps.
/// </summary>
/// <param name="range">Encloses every increment that will be asked about.</param>
internal sealed class IdleCovarianceKernel(SignalBehaviour signal, double idleWatts, double scaleWatts, TimeRange range)
{
    // When a period's energy is near a whole number of steps, successive rounding errors are alike and do not average
    // out.
    private const double RoundingCorrelation = 0.5;
    private const double RoundingCorrelationPeriods = 4;

    // Just under one, so that a very short increment keeps some variance.
    private const double SmoothedShare = 0.98;

    private readonly double pointVariance = signal.PointVariance(idleWatts);

    /// <summary>The variance that white noise of 1 W²·s gives an increment of this length.</summary>
    /// <remarks>
    /// Smoothing gives the autocovariance e^(−|t|/τ) / 2τ, whose double integral is T − τ(1 − e^(−T/τ)).
    /// </remarks>
    public static double WhiteVariance(SignalBehaviour signal, double seconds) =>
        signal.Lag.ResidualSmoothingSeconds is > 0 and var memory
            ? seconds - (SmoothedShare * memory * (1 - Math.Exp(-seconds / memory)))
            : seconds;

    public Covariance CovarianceOf(EnergyIncrement one, EnergyIncrement other)
    {
        var (area, centre) = (one.Seconds * other.Seconds, (range.Start + range.End) / 2);

        // A level a and a drift b give the mean powers a + b·t, whose covariance is σa² + σb²·t₁·t₂.
        var trend =
            scaleWatts
            * scaleWatts
            * (1 + (Math.Pow(NoisePrior.DriftSharePerSecond, 2) * (one.Middle - centre) * (other.Middle - centre)));

        // A walk has covariance min(s, t) = (s + t)/2 − |s − t|/2. The first term is here, the second in the variogram
        // γ. For increments a→b and c→d, the covariance is (γ(b − c) + γ(a − d) − γ(b − d) − γ(a − c)) / 2.
        return new Covariance(area * trend, 0, area * (((one.Middle + other.Middle) / 2) - range.Start))
            .Plus(Variogram(one.To.Seconds - other.From.Seconds), 0.5)
            .Plus(Variogram(one.From.Seconds - other.To.Seconds), 0.5)
            .Plus(Variogram(one.To.Seconds - other.To.Seconds), -0.5)
            .Plus(Variogram(one.From.Seconds - other.From.Seconds), -0.5);
    }

    /// <summary>The variance of the difference between two points of the energy curve.</summary>
    /// <remarks>
    /// Rounding with correlation ρ gives 2v(1 − ρ). The walk's −|t|/2, integrated twice and doubled, gives −t³/6.
    /// </remarks>
    private Covariance Variogram(double apart)
    {
        var seconds = Math.Abs(apart);
        var likeness =
            seconds == 0
                ? 1
                : RoundingCorrelation
                    * Math.Exp(-seconds / (RoundingCorrelationPeriods * signal.SpacingSeconds(idleWatts)));
        return new Covariance(
            2 * pointVariance * (1 - likeness),
            WhiteVariance(signal, seconds),
            -seconds * seconds * seconds / 6
        );
    }
}
