using MathNet.Numerics.Statistics;

namespace Bench.Energy.Estimation;

/// <summary>
/// Finds the transients of a long load and of the rest after it. Power is fitted as a drifting idle level, the
/// load's sustained power, and the few steps and decays that explain most (forward selection, by least squares).
/// </summary>
internal sealed class TransientFit
{
    private const int MaxTransients = 6;

    // A transient must lessen χ² by this much, and be this share of the load's power when it is first seen.
    private const double Significance = 12;
    private const double MinShare = 0.03;

    // A step can end anywhere, and so fits noise or a part of a decay more easily. It must lessen χ² by this much more.
    private const double StepPenalty = 10;

    // Blocks are short where a transient may change quickly, and grow with the time since the load's edge.
    private const double MinBlockSeconds = 0.5;
    private const double MaxBlockSeconds = 4;
    private const double BlockGrowth = 0.12;

    // Idle power wanders, so no block is known better than this share of the load's power.
    private const double MinErrorShare = 0.01;

    // The median size of a normal error, in standard deviations.
    private const double MedianDeviations = 0.6745;

    // Other programs' bursts are weighted down, beyond so many deviations, in so many passes.
    private const double OutlierDeviations = 3;
    private const int Passes = 4;

    // The load shows if it adds this share of idle power, and this many deviations of a one-second mean.
    private const double MinLoadShare = 0.03;
    private const double MinLoadDeviations = 1;

    private const double DecayRatio = 1.2;
    private const int MinBlocks = 3;

    private readonly Block[] blocks;
    private readonly double[] deviations;
    private readonly double[] weights;
    private readonly List<Term> candidates;
    private readonly double[][] fixedTerms;
    private readonly double driftDeviation;
    private readonly double roughWatts;
    private readonly double noise;

    private TransientFit(Block[] blocks, double idleWatts, double roughWatts)
    {
        (this.blocks, this.roughWatts) = (blocks, roughWatts);
        driftDeviation = NoisePrior.DriftSharePerSecond * Math.Max(idleWatts, roughWatts / 4) / 2;

        // Neighbours differ by noise alone, but for a few at a step or a burst.
        noise =
            blocks
                .Zip(blocks.Skip(1), (early, late) =>
                    Math.Abs(late.Watts - early.Watts) / Math.Sqrt((1 / early.Range.Seconds) + (1 / late.Range.Seconds))
                )
                .Median() / MedianDeviations;
        deviations = Array.ConvertAll(blocks, block =>
            double.Hypot(noise / Math.Sqrt(block.Range.Seconds), MinErrorShare * roughWatts)
        );
        weights = Array.ConvertAll(deviations, deviation => 1 / deviation);
        fixedTerms =
        [
            Column(_ => 1),
            [.. Column(block => block.Middle - blocks[0].Middle)[..^1], 1],
            Column(block => block.Phase == Phase.Load ? 1 : 0),
        ];
        candidates = [Raised(Phase.Cold), Raised(Phase.Before), .. Candidates(Phase.Load), .. Candidates(Phase.After)];
    }

    private enum Phase
    {
        Cold,
        Before,
        Load,
        After,
    }

    /// <param name="cold">A rest before any load.</param>
    /// <param name="before">A rest after the pulses that showed the source's lag.</param>
    /// <param name="after">Empty while the load still runs.</param>
    /// <returns>Null where the load does not show, or there are too few points.</returns>
    public static FittedDevice? Fit(
        EnergyCurve curve,
        TimeRange cold,
        TimeRange before,
        TimeRange load,
        TimeRange after
    )
    {
        List<Block> rest = [.. Blocks(curve, cold, Phase.Cold), .. Blocks(curve, before, Phase.Before)];
        var work = Blocks(curve, load, Phase.Load);
        if (rest.Count == 0 || work.Count < MinBlocks)
        {
            return null;
        }

        var idleWatts = rest.Select(block => block.Watts).Median();
        var roughWatts = work.Skip(work.Count / 2).Select(block => block.Watts).Median() - idleWatts;
        return roughWatts > 0
            ? new TransientFit([.. rest, .. work, .. Blocks(curve, after, Phase.After)], idleWatts, roughWatts).Solve()
            : null;
    }

    private static List<Block> Blocks(EnergyCurve curve, TimeRange window, Phase phase)
    {
        var (points, blocks, first) = (curve.SettledPoints(window), new List<Block>(), 0);
        for (var last = 1; last < points.Count; last++)
        {
            var increment = new EnergyIncrement(points[first], points[last]);
            var since = increment.From.Seconds - window.Start;
            if (increment.Seconds >= Math.Clamp(BlockGrowth * since, MinBlockSeconds, MaxBlockSeconds))
            {
                blocks.Add(
                    new Block(phase, new TimeRange(since, since + increment.Seconds), increment.Middle, increment.Watts)
                );
                first = last;
            }
        }

        return blocks;
    }

    // Either early rest may still show earlier work.
    private Term Raised(Phase phase) =>
        new(phase, new Transient(1, 0, IsStep: true), Column(block => block.Phase == phase ? 1 : 0), FirstSeen: 1);

    // A step may end with any block. A decay must be slow enough to be seen, and quick enough to differ from drift.
    private IEnumerable<Term> Candidates(Phase phase)
    {
        var ranges = blocks.Where(block => block.Phase == phase).Select(block => block.Range).ToList();
        if (ranges.Count < MinBlocks)
        {
            return [];
        }

        var steps = ranges
            .SkipLast(phase == Phase.Load ? 1 : 0)
            .Select(range => new Transient(1, range.End, IsStep: true));
        var decays = LeastSquares
            .GeometricSeries(ranges[0].End / 2, ranges[^1].End, DecayRatio)
            .Select(seconds => new Transient(1, seconds, IsStep: false));
        return steps
            .Concat(decays)
            .Select(shape => new Term(
                phase,
                shape,
                Column(block => block.Phase == phase ? shape.MeanShare(block.Range) : 0),
                shape.MeanShare(ranges[0])
            ));
    }

    private FittedDevice? Solve()
    {
        var (terms, watts) = (new List<Term>(), Array.Empty<double>());
        for (var pass = 0; pass < Passes; pass++)
        {
            terms = Select();
            watts = Coefficients(terms);
            if (!DownweightBursts(terms, watts))
            {
                break;
            }
        }

        var sustained = watts[fixedTerms.Length - 1];
        if (sustained <= Math.Max(MinLoadShare * watts[0], MinLoadDeviations * noise))
        {
            return null;
        }

        var sized = terms
            .Select(
                (term, index) =>
                    term with
                    {
                        Shape = term.Shape with { Share = watts[fixedTerms.Length + index] / sustained },
                    }
            )
            .Where(term => Math.Abs(term.Shape.Share) * term.FirstSeen >= MinShare)
            .ToLookup(term => term.Phase, term => term.Shape);
        return new FittedDevice(new DeviceResponse([.. sized[Phase.Load]], [.. sized[Phase.After]]), sustained)
        {
            LeftoverShare = sized[Phase.Before].Sum(raised => raised.Share),
        };
    }

    private List<Term> Select()
    {
        var terms = new List<Term>();
        for (var turn = 0; turn < MaxTransients && Best(terms) is { } next; turn++)
        {
            terms.Add(next);

            // An earlier choice may have stood in for the new one too, so each is made again.
            foreach (var earlier in terms.SkipLast(1).ToList())
            {
                terms.Remove(earlier);
                terms.AddRange(Best(terms) is { } again ? [again] : []);
            }
        }

        return terms;
    }

    /// <summary>The candidate that explains most of what these terms leave, if that is enough.</summary>
    private Term? Best(List<Term> terms)
    {
        var basis = new List<double[]>();
        foreach (var column in Columns(terms))
        {
            basis.Add(LeastSquares.Orthogonalise(Weighted(column), basis));
        }

        var left = LeastSquares.Orthogonalise(Weighted(Column(block => block.Watts)), basis);
        var (best, most) = ((Term?)null, Significance);
        foreach (var candidate in candidates.Where(candidate => !terms.Contains(candidate)))
        {
            var expected = LeastSquares.Orthogonalise(Weighted(candidate.Column), basis);
            var shared = LeastSquares.Dot(left, expected);
            var watts = shared / (LeastSquares.Dot(expected, expected) + LeastSquares.Ridge);

            // No device draws less after work than at its true rest.
            var size = candidate.Phase == Phase.Load ? Math.Abs(watts) : watts;
            var gain = (watts * shared) - (candidate.Shape is { IsStep: true, Seconds: > 0 } ? StepPenalty : 0);
            if (gain > most && size * candidate.FirstSeen >= MinShare * roughWatts)
            {
                (best, most) = (candidate, gain);
            }
        }

        return best;
    }

    private double[] Coefficients(List<Term> terms) =>
        LeastSquares.Solve([.. Columns(terms).Select(Weighted)], Weighted(Column(block => block.Watts)));

    /// <returns>Whether a weight changed much.</returns>
    private bool DownweightBursts(List<Term> terms, double[] watts)
    {
        var (columns, hasChanged) = (Columns(terms), false);
        for (var row = 0; row < blocks.Length; row++)
        {
            // Other work only adds power, so a block below the fit keeps its weight.
            var excess = blocks[row].Watts - columns.Select((column, index) => watts[index] * column[row]).Sum();
            var weight = 1 / deviations[row] / Math.Max(1, excess / deviations[row] / OutlierDeviations);
            hasChanged |= Math.Abs(Math.Log2(weight / weights[row])) > 0.5;
            weights[row] = weight;
        }

        return hasChanged;
    }

    private double[][] Columns(List<Term> terms) => [.. fixedTerms, .. terms.Select(term => term.Column)];

    /// <returns>One more than there are blocks: the last place holds what is known beforehand of the drift.</returns>
    private double[] Column(Func<Block, double> value) => [.. blocks.Select(value), 0];

    private double[] Weighted(double[] column)
    {
        var weighted = new double[column.Length];
        for (var row = 0; row < weights.Length; row++)
        {
            weighted[row] = column[row] * weights[row];
        }

        weighted[^1] = column[^1] / driftDeviation;
        return weighted;
    }

    /// <param name="Range">In seconds since its phase began.</param>
    private readonly record struct Block(Phase Phase, TimeRange Range, double Middle, double Watts);

    /// <param name="FirstSeen">The share of it that is left in the first block of its phase.</param>
    private sealed record Term(Phase Phase, Transient Shape, double[] Column, double FirstSeen);
}

/// <param name="LoadWatts">The load's sustained power above idle.</param>
internal sealed record FittedDevice(DeviceResponse Response, double LoadWatts)
{
    /// <summary>What earlier work had left of heat or a fan when the load began, as a share of its power.</summary>
    public double LeftoverShare { get; init; }
}
