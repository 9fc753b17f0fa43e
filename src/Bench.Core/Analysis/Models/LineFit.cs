using Bench.Core.Primitives;
using MathNet.Numerics.Distributions;

namespace Bench.Core.Analysis.Models;

/// <summary>
/// A line through costs at several sizes. Each cost is weighted by its inverse square, so that the fit minimises
/// relative errors: unweighted, the largest size alone would set the line, and the fixed part would be its noise.
/// </summary>
/// <param name="RSquared">Of the weighted fit; null with two sizes, which any line fits.</param>
/// <param name="FixedMargin">
/// Half the 95 % interval; null where neither scatter nor the points' own intervals are known.
/// </param>
/// <param name="WorstMiss">
/// The line's largest error as a fraction of the cost, which is at <paramref name="WorstBytes"/>.
/// </param>
/// <param name="Fits">
/// False where the line misses a size by more than <see cref="Tolerance"/> beyond its interval, or falls; null with two
/// sizes.
/// </param>
internal sealed record LineFit(
    CostLine Line,
    double? RSquared,
    double? FixedMargin,
    double? PerByteMargin,
    double WorstMiss,
    double WorstBytes,
    bool? Fits
)
{
    public const double Tolerance = 0.05;

    /// <summary>Null with fewer than two sizes.</summary>
    public static LineFit? Of(IEnumerable<(double Bytes, double Cost)> points) =>
        Of(points.Select(point => (point.Bytes, Estimate.Exact(point.Cost))));

    /// <summary>Null with fewer than two sizes.</summary>
    public static LineFit? Of(IEnumerable<(double Bytes, Estimate Cost)> points)
    {
        var all = points
            .Where(point => point.Cost.Value > 0)
            .Select(point =>
                (
                    X: point.Bytes,
                    Y: point.Cost.Value,
                    Arm: point.Cost.RelativeError * point.Cost.Value,
                    Weight: Math.Pow(point.Cost.Value, -2)
                )
            )
            .ToList();
        var sizes = all.DistinctBy(point => point.X).Count();
        if (sizes < 2)
        {
            return null;
        }

        var weight = all.Sum(point => point.Weight);
        var (meanX, meanY) = (
            all.Sum(point => point.Weight * point.X) / weight,
            all.Sum(point => point.Weight * point.Y) / weight
        );
        var spreadX = all.Sum(point => point.Weight * Math.Pow(point.X - meanX, 2));
        var slope = all.Sum(point => point.Weight * (point.X - meanX) * (point.Y - meanY)) / spreadX;
        var line = new CostLine(meanY - (slope * meanX), slope);
        var unexplained = all.Sum(point => point.Weight * Math.Pow(point.Y - line.At(point.X), 2));
        var total = all.Sum(point => point.Weight * Math.Pow(point.Y - meanY, 2));
        var scatter =
            sizes > 2 ? StudentT.InvCDF(0, 1, all.Count - 2, 0.975) * Math.Sqrt(unexplained / (all.Count - 2)) : 0;
        var worst = all.MaxBy(point => Math.Abs((line.At(point.X) / point.Y) - 1));
        var passesNearAll = all.TrueForAll(point =>
            Math.Abs(line.At(point.X) - point.Y) <= (Tolerance * point.Y) + point.Arm
        );
        bool? fits = sizes > 2 ? passesNearAll : null;
        return new LineFit(
            line,
            sizes > 2 && total > 0 ? 1 - (unexplained / total) : null,
            Margin(x => (1 / weight) - (meanX * (x - meanX) / spreadX)),
            Margin(x => (x - meanX) / spreadX),
            (line.At(worst.X) / worst.Y) - 1,
            worst.X,
            slope < 0 ? false : fits
        );

        // A coefficient is a weighted sum of the costs. Three points may lie on a line by luck, so their own intervals
        // set a floor.
        double? Margin(Func<double, double> leverage)
        {
            var fromScatter = scatter * Math.Sqrt(all.Sum(point => point.Weight * Math.Pow(leverage(point.X), 2)));
            var fromIntervals = Math.Sqrt(all.Sum(point => Math.Pow(point.Weight * leverage(point.X) * point.Arm, 2)));
            var margin = Math.Max(fromScatter, fromIntervals);
            return margin > 0 || sizes > 2 ? margin : null;
        }
    }
}
