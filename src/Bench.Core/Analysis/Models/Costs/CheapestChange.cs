using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Models.Costs;

/// <summary>A size at which another contender becomes the cheapest.</summary>
/// <param name="Below">The index of the cheapest just below that size.</param>
/// <param name="BeyondNoise">
/// Each of the two is clearly the cheaper somewhere on its side; null without intervals.
/// </param>
internal sealed record CheapestChange(double Bytes, int Below, int Above, bool? BeyondNoise, Provenance Provenance)
{
    private const double Stride = 1.4142135623730951;

    /// <param name="costsAt">The contenders' costs at a size, always in the same order.</param>
    public static List<CheapestChange> Find(Func<double, IReadOnlyList<Cost>> costsAt, double minBytes, double maxBytes)
    {
        var scan = Enumerable
            .Range(0, (int)Math.Round(Math.Log(maxBytes / minBytes, Stride)) + 1)
            .Select(step => minBytes * Math.Pow(2, step / 2.0))
            .Select(bytes => (Bytes: bytes, Costs: costsAt(bytes)))
            .Select(at => (at.Bytes, at.Costs, Leader: Cheapest(at.Costs)))
            .ToList();
        var changes = new List<CheapestChange>();
        for (var step = 1; step < scan.Count; step++)
        {
            var (below, above) = (scan[step - 1].Leader, scan[step].Leader);
            if (below == above)
            {
                continue;
            }

            var (low, high) = (scan[step - 1].Bytes, scan[step].Bytes);
            while (high - low > 0.05)
            {
                var middle = (low + high) / 2;
                var costs = costsAt(middle);
                (low, high) = costs[below].Value <= costs[above].Value ? (middle, high) : (low, middle);
            }

            var there = costsAt(high);
            var isClear =
                IsClear(scan.Take(step).Reverse().TakeWhile(at => at.Leader == below).Select(at => at.Costs))
                & IsClear(scan.Skip(step).TakeWhile(at => at.Leader == above).Select(at => at.Costs));
            changes.Add(
                new CheapestChange(
                    Math.Round(high),
                    below,
                    above,
                    isClear,
                    there[below].Provenance | there[above].Provenance
                )
            );

            bool? IsClear(IEnumerable<IReadOnlyList<Cost>> side) =>
                side.Aggregate((bool?)false, (any, costs) => any | costs[below].DiffersFrom(costs[above]));
        }

        return changes;
    }

    // Costs that differ only by rounding are a tie, which the first keeps.
    private static int Cheapest(IReadOnlyList<Cost> costs)
    {
        var least = costs.Min(cost => cost.Value);
        return costs.TakeWhile(cost => cost.Value > least * (1 + 1e-9)).Count();
    }
}
