namespace Bench.Core.Analysis.Comparison;

/// <summary>Holm's correction, which bounds the chance of even one false finding among many tests, however they depend on each other.</summary>
internal static class Holm
{
    /// <returns>The corrected p-values, in the order given.</returns>
    public static double[] Correct(IReadOnlyList<double> pValues)
    {
        var corrected = new double[pValues.Count];
        var (left, highest) = (pValues.Count, 0.0);
        foreach (var index in Enumerable.Range(0, pValues.Count).OrderBy(index => pValues[index]))
        {
            corrected[index] = highest = Math.Clamp(pValues[index] * left--, highest, 1);
        }

        return corrected;
    }
}
