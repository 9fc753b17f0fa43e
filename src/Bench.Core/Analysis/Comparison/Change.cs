namespace Bench.Core.Analysis.Comparison;

internal enum ChangeVerdict
{
    NotSignificant,

    /// <summary>Large, and clear of both runs' own intervals, but within what two runs of the same code can differ by.</summary>
    Unconfirmed,
    Better,
    Worse,
}

/// <summary>How much more the new side costs than the old, with its 95 % interval.</summary>
/// <param name="PValue">Corrected for the number of figures compared.</param>
internal sealed record Change(
    double Percent,
    double LowPercent,
    double HighPercent,
    double PValue,
    ChangeVerdict Verdict
)
{
    private const double Level = 0.05;

    // Keeps the ratio of absurd figures finite.
    private const double LargestLogarithm = 100;

    public bool Significant => Verdict is ChangeVerdict.Better or ChangeVerdict.Worse;

    public static Change Of(LogRatio ratio, double correctedPValue)
    {
        var verdict =
            correctedPValue < Level ? (ratio.Value > 0 ? ChangeVerdict.Worse : ChangeVerdict.Better)
            : ratio.Allowance > 0
            && (ratio with { Allowance = NoiseModel.Logarithm(NoiseModel.UnconfirmedPercent) }).PValue < Level
                ? ChangeVerdict.Unconfirmed
            : ChangeVerdict.NotSignificant;
        return new Change(
            AsPercent(ratio.Value),
            AsPercent(ratio.Low),
            AsPercent(ratio.High),
            correctedPValue,
            verdict
        );
    }

    public bool Exceeds(double percent) => Verdict == ChangeVerdict.Worse && Percent > percent;

    private static double AsPercent(double logarithm) => 100 * (Math.Exp(Math.Min(logarithm, LargestLogarithm)) - 1);
}
