using MathNet.Numerics.LinearAlgebra;

namespace Bench.Energy.Estimation;

/// <summary>What the fits share. They try thousands of short columns, so they work on plain arrays.</summary>
internal static class LeastSquares
{
    /// <summary>Keeps the fit of a column that predicts nothing from dividing by zero.</summary>
    public const double Ridge = 1e-12;

    public static IEnumerable<double> GeometricSeries(double from, double to, double ratio)
    {
        for (var value = from; value <= to; value *= ratio)
        {
            yield return value;
        }
    }

    public static double Dot(double[] left, double[] right)
    {
        var sum = 0.0;
        for (var index = 0; index < left.Length; index++)
        {
            sum += left[index] * right[index];
        }

        return sum;
    }

    /// <summary>Takes out of a vector, in place, what some mutually orthogonal ones explain.</summary>
    public static double[] Orthogonalise(double[] vector, IReadOnlyList<double[]> explained)
    {
        foreach (var other in explained)
        {
            // Gram–Schmidt: the projection of v on u is (v·u / u·u) u.
            var share = Dot(vector, other) / Math.Max(Dot(other, other), double.Epsilon);
            for (var index = 0; index < vector.Length; index++)
            {
                vector[index] -= share * other[index];
            }
        }

        return vector;
    }

    /// <summary>The factors by which the columns add up most nearly to what was seen.</summary>
    public static double[] Solve(double[][] columns, double[] seen) =>
        [.. Matrix<double>.Build.DenseOfColumnArrays(columns).QR().Solve(Vector<double>.Build.Dense(seen))];
}
