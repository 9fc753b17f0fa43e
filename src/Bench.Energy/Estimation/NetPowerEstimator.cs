using MathNet.Numerics.Statistics;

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
)
{
    /// <summary>From the settled part of the loads, and not from rest to rest.</summary>
    public bool IsPlateau { get; init; }

    public bool AgreesWith(NetPowerEstimate other) =>
        Math.Abs(Watts.Value - other.Watts.Value) < IndependentHalfWidth + other.IndependentHalfWidth;
}

/// <summary>Works out the power above idle in the loads of one or more rounds.</summary>
internal sealed class NetPowerEstimator
{
    // The load's own unsteadiness is judged from a few long blocks, and so is enlarged as by Student's t.
    private const int LoadBlocks = 4;
    private const double LoadScatterFactor = 2;

    // Medians of this many blocks in each half of a load show a trend, and pass over a burst.
    private const int TrendBlocks = 5;
    private const double TrendDeviations = 3;

    // Rounding adds two point variances to a block's energy. Twice that is still put down to rounding.
    private const double RoundingAllowance = 4;

    private readonly SignalBehaviour signal;
    private readonly IdleBaselineRegression baseline;
    private readonly List<RoundPoints> all;
    private readonly bool isSustained;
    private readonly bool settlesAtOnce;

    private NetPowerEstimator(
        SignalBehaviour signal,
        IdleBaselineRegression baseline,
        List<RoundPoints> all,
        bool isSustained,
        bool settlesAtOnce
    ) =>
        (this.signal, this.baseline, this.all, this.isSustained, this.settlesAtOnce) = (
            signal,
            baseline,
            all,
            isSustained,
            settlesAtOnce
        );

    public SignalKind Kind => signal.Kind;

    /// <summary>Null where the signal has too few settled points at rest.</summary>
    /// <param name="earlier">Idle windows before the first round.</param>
    /// <param name="isSustained">Whether the sustained power is wanted, which a brief tail is no part of.</param>
    public static NetPowerEstimator? For(
        EnergyCurve curve,
        SourceBehaviour behaviour,
        IReadOnlyList<MeasurementRound> rounds,
        IReadOnlyList<TimeRange> earlier,
        bool isSustained
    )
    {
        var points = rounds
            .Select(round => new RoundPoints(
                curve.SettledPoints(round.Before),
                curve.SettledPoints(round.Busy).FindAll(point => point.Seconds >= round.Load.StartSeconds),
                curve.SettledPoints(round.After),
                round
            ))
            .ToList();
        if (points.Exists(round => round.Before.Count < 2 || round.After.Count < 2))
        {
            return null;
        }

        var windows = points
            .SelectMany(round => new[] { round.Before, round.After })
            .DistinctBy(window => window[0].Seconds);
        var idle = earlier.Select(curve.SettledPoints).Where(window => window.Count > 1).Concat(windows).ToList();
        return new NetPowerEstimator(
            curve.Signal,
            new IdleBaselineRegression(idle, curve.Signal, behaviour),
            points.ConvertAll(round => round with { Earlier = idle.FindLast(round.Follows) }),
            isSustained,
            behaviour.Device?.SettlesAtOnce != false
        );
    }

    /// <summary>From rest to rest, and from the settled part of the loads, as far as each can be had.</summary>
    public IEnumerable<NetPowerEstimate> Estimates()
    {
        var hasPlateau = all.TrueForAll(round => round.HasPlateau);
        var holdsTransients = hasPlateau && isSustained && !settlesAtOnce;
        if (!holdsTransients && all.TrueForAll(round => round.Round.WarmUpSeconds == 0))
        {
            yield return Estimate(all, isPlateau: false);
        }

        if (hasPlateau && (isSustained || !signal.IsCounter))
        {
            yield return Estimate(all, isPlateau: true);
        }
    }

    public NetPowerEstimate OfRound(int index, bool isPlateau) => Estimate([all[index]], isPlateau);

    /// <summary>From the second half of each load alone; null where that has too few points.</summary>
    public NetPowerEstimate? OfSecondHalves()
    {
        var halves = all.ConvertAll(round =>
            round with
            {
                Load = round.Load.FindAll(point =>
                    point.Seconds >= round.Round.Load.EndSeconds - (round.LoadSeconds / 2)
                ),
            }
        );
        return halves.TrueForAll(round => round.HasPlateau) ? Estimate(halves, isPlateau: true) : null;
    }

    /// <summary>How far power rose between the halves of a load: the least that all rounds show.</summary>
    public double TrendWatts()
    {
        var trends = all.ConvertAll(round =>
        {
            var blocks = EnergyIncrement
                .Consecutive(EnergyCurve.Downsample(round.Load, (2 * TrendBlocks) + 1))
                .Select(block => block.Watts)
                .ToList();
            var half = blocks.Count / 2;
            if (half < RoundPoints.MinForScatter)
            {
                return 0;
            }

            var rise = blocks.TakeLast(half).Median() - blocks.Take(half).Median();
            var rounding =
                Math.Sqrt(2 * signal.PointVariance(round.Plateau.Watts)) * blocks.Count / round.Plateau.Seconds;
            return Math.Abs(rise) > TrendDeviations * rounding ? rise : 0;
        });
        return trends.Min() * trends.Max() > 0 ? trends.MinBy(Math.Abs) : 0;
    }

    private NetPowerEstimate Estimate(List<RoundPoints> rounds, bool isPlateau)
    {
        // No delay or smoothing changes the energy from rest to rest. The settled part is scaled up to the whole load.
        List<(EnergyIncrement Increment, double Weight)> terms = rounds.ConvertAll(round =>
            isPlateau
                ? (round.Plateau, round.LoadSeconds / round.Plateau.Seconds)
                : (new EnergyIncrement(round.Before[^1], round.After[0]), 1.0)
        );
        var loadSeconds = rounds.Sum(round => round.LoadSeconds);
        var seen = terms.Sum(term => term.Weight * term.Increment.Joules);
        var seconds = terms.Sum(term => term.Weight * term.Increment.Seconds);

        // Net power = (energy seen − idle power × time seen) ÷ the load's time. This first value only sizes the errors.
        var roughWatts = (seen - (seconds * rounds.Average(round => round.IdleWatts))) / loadSeconds;
        var systematic = ErrorBudget.SystematicVariance(signal, roughWatts, loadSeconds, rounds.Count);
        var edges = isPlateau ? PlateauEndVariance(rounds, roughWatts) : EdgeVariance(rounds, roughWatts);
        var idleChanges = rounds.Zip(terms, (round, term) =>
            ErrorBudget.IdleChangeVariance(round.IdleJumpWatts, term.Weight * term.Increment.Seconds)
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
        )
        {
            IsPlateau = isPlateau,
        };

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

    private double EdgeVariance(List<RoundPoints> rounds, double netWatts)
    {
        var ownWork = Math.Pow(netWatts * rounds.Sum(round => round.Round.OwnWorkSeconds), 2);
        var tail =
            isSustained && all.TrueForAll(round => round.HasPlateau)
                ? ErrorBudget.TailVariance(netWatts, rounds.Count)
                : 0;
        return (rounds.Count * ErrorBudget.EdgeVariance(signal, netWatts)) + ownWork + tail;
    }

    // A counter's points are less certain under load than the idle ones that the baseline allows for.
    private double PlateauEndVariance(List<RoundPoints> rounds, double netWatts) =>
        rounds.Sum(round =>
            2
            * Math.Pow(round.LoadSeconds / round.Plateau.Seconds, 2)
            * Math.Max(0, signal.PointVariance(round.IdleWatts + netWatts) - signal.PointVariance(round.IdleWatts))
        );

    /// <summary>
    /// The white noise, in W²·s, that would explain the scatter within a load beyond the signal's rounding.
    /// </summary>
    private double EstimateLoadNoise(RoundPoints round)
    {
        if (round.Load.Count < RoundPoints.MinForScatter)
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
}
