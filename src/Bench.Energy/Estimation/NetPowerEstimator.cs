namespace Bench.Energy.Estimation;

/// <summary>The power above idle, estimated from either the energy counter or the reported rate.</summary>
/// <param name="IdleWatts">The baseline under the loads.</param>
/// <param name="Signal">With the noise that these rounds showed.</param>
/// <param name="IndependentHalfWidth">
/// The half-width without the part that all estimates share, which is the load's own variation. It serves to compare
/// estimates.
/// </param>
internal sealed record NetPowerEstimate(
    ConfidenceInterval Watts,
    double IdleWatts,
    SignalBehaviour Signal,
    double IndependentHalfWidth
);

/// <summary>Works out the power above idle in the loads of one or more rounds.</summary>
internal sealed class NetPowerEstimator
{
    /// <summary>The share of a load that must have settled before that part may stand for the whole.</summary>
    public const double MinPlateauShare = 1.0 / 3;

    // The load's own unsteadiness is judged from a few long blocks, and so is enlarged as by Student's t.
    private const int LoadBlocks = 4;
    private const double LoadScatterFactor = 2;

    // An estimate that assumes more must be this much narrower to be preferred.
    private const double NarrowerShare = 0.75;

    // Two points give a mean power; a third gives its scatter.
    private const int MinPointsForScatter = 3;

    // Rounding adds two point variances to a block's energy. Twice that is still put down to rounding.
    private const double RoundingAllowance = 4;

    private readonly SignalBehaviour signal;
    private readonly IdleBaselineRegression baseline;
    private readonly List<RoundPoints> rounds;
    private readonly double loadSeconds;

    private NetPowerEstimator(SignalBehaviour signal, IdleBaselineRegression baseline, List<RoundPoints> rounds)
    {
        (this.signal, this.baseline, this.rounds) = (signal, baseline, rounds);
        loadSeconds = rounds.Sum(round => round.LoadSeconds);
    }

    /// <summary>
    /// Takes the estimate that assumes least, unless it is too wide and another is much narrower and agrees with it.
    /// Null where no signal has enough settled points.
    /// </summary>
    /// <param name="earlier">An idle window before the first round.</param>
    public static NetPowerEstimate? EstimateBest(
        IReadOnlyList<Sample> samples,
        SourceBehaviour behaviour,
        IReadOnlyList<MeasurementRound> rounds,
        TimeRange? earlier,
        double precision
    )
    {
        NetPowerEstimate? best = null;
        var estimates = behaviour.Signals.SelectMany(signal =>
            For(new EnergyCurve(samples, signal), behaviour, rounds, earlier)?.Estimates() ?? []
        );
        foreach (var next in estimates)
        {
            if (best is null || Improves(next, best))
            {
                best = next;
            }

            if (best.IndependentHalfWidth <= best.Watts.Value * precision / 2)
            {
                break;
            }
        }

        return best;
    }

    private static bool Improves(NetPowerEstimate next, NetPowerEstimate best)
    {
        var isNarrower = next.IndependentHalfWidth < NarrowerShare * best.IndependentHalfWidth;
        var agrees =
            Math.Abs(next.Watts.Value - best.Watts.Value) < best.IndependentHalfWidth + next.IndependentHalfWidth;
        return isNarrower && agrees;
    }

    private static NetPowerEstimator? For(
        EnergyCurve curve,
        SourceBehaviour behaviour,
        IReadOnlyList<MeasurementRound> rounds,
        TimeRange? earlier
    )
    {
        var points = rounds
            .Select(round => new RoundPoints(
                curve.SettledPoints(round.Before),
                curve.SettledPoints(new TimeRange(round.Load.StartSeconds, round.Load.EndSeconds)),
                curve.SettledPoints(round.After),
                round.LoadSeconds
            ))
            .ToList();
        if (points.Exists(round => round.Before.Count < 2 || round.After.Count < 2))
        {
            return null;
        }

        var windows = points
            .SelectMany(round => new[] { round.Before, round.After })
            .DistinctBy(window => window[0].Seconds);
        var shared = earlier is { } range ? curve.SettledPoints(range) : [];
        var idle = shared.Count > 1 ? windows.Prepend(shared) : windows;
        return new NetPowerEstimator(
            curve.Signal,
            new IdleBaselineRegression([.. idle], curve.Signal, behaviour),
            points
        );
    }

    private IEnumerable<NetPowerEstimate> Estimates()
    {
        // All that the signal shows from rest to rest. No delay or smoothing changes that, nor a load whose power
        // varies.
        yield return Estimate(
            [.. rounds.Select(round => (new EnergyIncrement(round.Before[^1], round.After[0]), 1.0))],
            hasEdges: true
        );

        // The settled part of the load, scaled up to the whole. It spares a slow rate the uncertainty of the edges.
        if (!signal.IsCounter && rounds.TrueForAll(round => round.HasPlateau))
        {
            yield return Estimate(
                [.. rounds.Select(round => (round.Plateau, round.LoadSeconds / round.Plateau.Seconds))],
                hasEdges: false
            );
        }
    }

    private NetPowerEstimate Estimate(List<(EnergyIncrement Increment, double Weight)> terms, bool hasEdges)
    {
        var seen = terms.Sum(term => term.Weight * term.Increment.Joules);
        var seconds = terms.Sum(term => term.Weight * term.Increment.Seconds);

        // Net power = (energy seen − idle power × time seen) ÷ the load's time. This first value only sizes the errors.
        var roughWatts = (seen - (seconds * rounds.Average(round => round.IdleWatts))) / loadSeconds;
        var systematic = ErrorBudget.SystematicVariance(signal, roughWatts, loadSeconds, rounds.Count);
        var edges = hasEdges ? rounds.Count * ErrorBudget.EdgeVariance(signal, roughWatts) : 0;
        var idleChanges = rounds.Zip(terms, (round, term) =>
            ErrorBudget.IdleChangeVariance(round.IdleChangeWatts, term.Weight * term.Increment.Seconds)
        );

        // Independent errors add as variances.
        var known = systematic + edges + idleChanges.Sum();

        // Other work during a load cannot be told from the load, so a load that is less steady than the rest widens the
        // interval.
        var unsteady = rounds
            .Zip(terms, (round, term) => (Noise: EstimateLoadNoise(round), round.LoadSeconds, term.Weight))
            .ToList();
        var joules = Excess(leftOut: 0);
        return new NetPowerEstimate(
            joules.Times(1 / loadSeconds),
            (seen - joules.Value) / seconds,
            signal with
            {
                Noise = baseline.Noise,
            },
            Excess(leftOut: 1).HalfWidth / loadSeconds
        );

        // White noise N over T seconds has variance N·T. Only what exceeds the idle noise is added here.
        ConfidenceInterval Excess(double leftOut) =>
            baseline.ExcessJoules(terms, noise =>
                known
                + unsteady.Sum(load =>
                    LoadScatterFactor
                    * Math.Max(0, load.Noise - noise.White)
                    * load.LoadSeconds
                    * (load.Weight - leftOut)
                )
            );
    }

    /// <summary>
    /// The white noise, in W²·s, that would explain the scatter within a load beyond the signal's rounding.
    /// </summary>
    private double EstimateLoadNoise(RoundPoints round)
    {
        if (round.Load.Count < MinPointsForScatter)
        {
            return 0;
        }

        var watts = EnergyCurve.MeanWatts(round.Load);
        var blocks = EnergyIncrement.Consecutive(EnergyCurve.Downsample(round.Load, LoadBlocks + 1)).ToList();
        var scatter = blocks.Sum(block => Math.Pow(block.Joules - (watts * block.Seconds), 2)) / (blocks.Count - 1);

        // The sample variance of the blocks' energies, less rounding, over the variance that unit noise would give.
        return Math.Max(0, scatter - (RoundingAllowance * signal.PointVariance(watts)))
            / blocks.Average(block => IdleCovarianceKernel.WhiteVariance(signal, block.Seconds));
    }

    /// <summary>The settled points of a round's three windows.</summary>
    private sealed record RoundPoints(
        List<EnergyPoint> Before,
        List<EnergyPoint> Load,
        List<EnergyPoint> After,
        double LoadSeconds
    )
    {
        public EnergyIncrement Plateau => new(Load[0], Load[^1]);

        public bool HasPlateau => Load.Count >= MinPointsForScatter && Plateau.Seconds >= MinPlateauShare * LoadSeconds;

        public double IdleWatts => (EnergyCurve.MeanWatts(Before) + EnergyCurve.MeanWatts(After)) / 2;

        public double IdleChangeWatts => EnergyCurve.MeanWatts(After) - EnergyCurve.MeanWatts(Before);
    }
}
