using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Models.Costs;

/// <summary>
/// One operation's cost at any size. It joins the measured sizes with straight pieces, so that it is right
/// at each of them even where no single line fits.
/// </summary>
/// <param name="Points">At least one, in order of size. An operation that takes no size has one, at 0.</param>
internal sealed record CostCurve(IReadOnlyList<(double Bytes, Cost Cost)> Points)
{
    /// <summary>Set where a paper gives a line in place of points.</summary>
    public CostLine? PrintedLine { get; init; }

    public bool TakesSize => Points[^1].Bytes > 0;

    public static CostCurve Sizeless(Cost cost) => new([(0, cost)]);

    public static CostCurve Printed(CostLine line, double largestBytes, Provenance provenance = Provenance.None) =>
        new([
            (0, Cost.WithoutInterval(line.Fixed).WithProvenance(provenance)),
            (largestBytes, Cost.WithoutInterval(line.At(largestBytes)).WithProvenance(provenance)),
        ])
        {
            PrintedLine = line,
        };

    public CostCurve WithProvenance(Provenance provenance) =>
        this with
        {
            Points = [.. Points.Select(point => (point.Bytes, point.Cost.WithProvenance(provenance)))],
        };

    public Cost At(double bytes)
    {
        if (!TakesSize)
        {
            return Points[0].Cost;
        }

        if (bytes < Points[0].Bytes || bytes > Points[^1].Bytes)
        {
            return Extrapolate(bytes).WithProvenance(Provenance.Extrapolated);
        }

        var next = Points.TakeWhile(point => point.Bytes < bytes).Count();
        return Points[next].Bytes == bytes ? Points[next].Cost : Interpolate(Points[next - 1], Points[next], bytes);
    }

    private static Cost Interpolate((double Bytes, Cost Cost) from, (double Bytes, Cost Cost) to, double bytes)
    {
        var along = (bytes - from.Bytes) / (to.Bytes - from.Bytes);
        return (from.Cost * (1 - along)) + (to.Cost * along);
    }

    // A cost neither falls with size nor outgrows it, so it lies between the nearest one and that one in proportion.
    private Cost Extrapolate(double bytes)
    {
        var nearest = bytes < Points[0].Bytes ? Points[0] : Points[^1];
        var proportional = nearest.Cost * (bytes / nearest.Bytes);

        // The slope between two close sizes is mostly noise.
        var others = Points
            .Where(point => point.Bytes <= nearest.Bytes / 2 || point.Bytes >= nearest.Bytes * 2)
            .ToList();
        if (others.Count > 0)
        {
            var onLine = Interpolate(nearest, bytes < nearest.Bytes ? others[0] : others[^1], bytes);
            var ends = new[] { nearest.Cost, proportional }.OrderBy(cost => cost.Value).ToList();
            if (onLine.Value >= ends[0].Value && onLine.Value <= ends[1].Value)
            {
                return onLine;
            }

            return onLine.Value < ends[0].Value && bytes > nearest.Bytes
                ? Doubted()
                : ends[onLine.Value < ends[0].Value ? 0 : 1];
        }

        return Doubted();

        Cost Doubted()
        {
            var doubt = Math.Abs(nearest.Cost.Value - proportional.Value);
            return proportional + Cost.Doubt(doubt);
        }
    }
}
