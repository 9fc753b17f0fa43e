namespace Bench.Core.Schemes.KeyDerivation;

/// <summary>One setting of a password hash's costs.</summary>
/// <param name="Work">A number that the time is about proportional to.</param>
internal sealed record CostStep(string Variant, double Work);

/// <summary>Finds the strongest costs that fit a time budget, with few slow calls.</summary>
internal static class CostSearch
{
    // A cheap setting fits in the cache, and predicts an expensive one badly.
    private const double MaxGrowth = 16;

    /// <param name="ladder">From the weakest up.</param>
    /// <param name="measure">The seconds that one hash takes.</param>
    /// <returns>A step that was measured to fit, with its seconds; null if even the first is too slow.</returns>
    public static (CostStep Step, double Seconds)? Strongest(
        IReadOnlyList<CostStep> ladder,
        double budgetSeconds,
        Func<CostStep, double> measure
    )
    {
        (CostStep, double)? best = null;
        var (highestFit, lowestMiss) = (-1, ladder.Count);
        for (var index = 0; highestFit + 1 < lowestMiss; )
        {
            var seconds = measure(ladder[index]);
            var affordableWork = ladder[index].Work * Math.Min(budgetSeconds / seconds, MaxGrowth);
            if (seconds <= budgetSeconds)
            {
                (best, highestFit) = ((ladder[index], seconds), index);
            }
            else
            {
                lowestMiss = index;
            }

            // The step above the best is always tried, so that "strongest" is measured and not predicted.
            var predicted = ladder.Count(step => step.Work <= affordableWork) - 1;
            index = Math.Max(highestFit + 1, Math.Min(predicted, lowestMiss - 1));
        }

        return best;
    }
}
