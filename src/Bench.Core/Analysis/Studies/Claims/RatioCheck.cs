using Bench.Core.Analysis.Studies.Amounts;

namespace Bench.Core.Analysis.Studies.Claims;

internal enum ClaimOutcome
{
    Holds,

    /// <summary>The figures contradict it, in order or in size.</summary>
    Reversed,
    TooClose,
    NotMeasured,
}

/// <summary>One ratio, and the range in which a claim needs it.</summary>
internal sealed record RatioCheck(
    MetricExpression Ratio,
    double Min = double.NegativeInfinity,
    double Max = double.PositiveInfinity
)
{
    /// <summary>What a paper's "about", "level" or "close" is taken to allow, each way.</summary>
    public const double ToleranceFactor = 1.25;

    // Printed values that tie must not be told apart by the last bits of a division.
    private const double Rounding = 1e-9;

    public static RatioCheck Less(MetricExpression smaller, MetricExpression larger) => new(smaller / larger, Max: 1);

    public static RatioCheck About(MetricExpression ratio, double claimed) =>
        new(ratio, claimed / ToleranceFactor, claimed * ToleranceFactor);

    public static RatioCheck AboutEqual(
        MetricExpression one,
        MetricExpression other,
        double factor = ToleranceFactor
    ) => new(one / other, 1 / factor, factor);

    /// <summary>Each is less than the next.</summary>
    public static IEnumerable<RatioCheck> Rising(IEnumerable<MetricExpression> probes) =>
        probes.Zip(probes.Skip(1), Less);

    public static IEnumerable<RatioCheck> SmallestOf(MetricExpression least, IEnumerable<MetricExpression> others) =>
        others.Where(other => other.Label != least.Label).Select(other => Less(least, other));

    public static IEnumerable<RatioCheck> LargestOf(MetricExpression most, IEnumerable<MetricExpression> others) =>
        others.Where(other => other.Label != most.Label).Select(other => Less(other, most));

    /// <summary>The whole interval must lie on one side.</summary>
    public ClaimOutcome Evaluate(SourcedEstimate? ratio) =>
        ratio is null ? ClaimOutcome.NotMeasured
        : ratio.Low > Min + Rounding && ratio.High < Max - Rounding ? ClaimOutcome.Holds
        : ratio.High < Min - Rounding || ratio.Low > Max + Rounding ? ClaimOutcome.Reversed
        : ClaimOutcome.TooClose;
}
