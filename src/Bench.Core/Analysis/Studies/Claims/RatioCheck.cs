using Bench.Core.Analysis.Studies.Amounts;

namespace Bench.Core.Analysis.Studies.Claims;

/// <summary>One ratio, the range in which a claim needs it, and the wider one in which its direction is right.</summary>
internal sealed record RatioCheck(
    MetricExpression Ratio,
    double Min = double.NegativeInfinity,
    double Max = double.PositiveInfinity
)
{
    /// <summary>What a paper's "about", "level" or "close" is taken to allow, each way.</summary>
    public const double ToleranceFactor = 1.25;

    /// <summary>Below it the claim is reversed. A range on one side of 1 has the direction of that side.</summary>
    public double Floor { get; init; } =
        Min >= 1 ? 1
        : Max <= 1 ? double.NegativeInfinity
        : Min;

    /// <summary>Above it the claim is reversed.</summary>
    public double Ceiling { get; init; } =
        Min >= 1 ? double.PositiveInfinity
        : Max <= 1 ? 1
        : Max;

    /// <summary>It has no value where two costs never cross, although everything was measured.</summary>
    public bool IsCrossover { get; init; }

    public static RatioCheck Less(MetricExpression smaller, MetricExpression larger) => new(smaller / larger, Max: 1);

    public static RatioCheck About(MetricExpression ratio, double claimed) =>
        new(ratio, claimed / ToleranceFactor, claimed * ToleranceFactor);

    /// <summary>A change of some percent, up or down. Half or twice that change still counts.</summary>
    public static RatioCheck ChangeOfAbout(MetricExpression ratio, double percent)
    {
        var (half, twice) = (1 + (percent / 200), 1 + (percent / 50));
        return new(ratio, Math.Min(half, twice), Math.Max(half, twice));
    }

    /// <summary>A limit that is the claim itself, so that passing it reverses the claim.</summary>
    public static RatioCheck Under(MetricExpression figure, double limit) =>
        new(figure, Max: limit) { Ceiling = limit };

    public static RatioCheck AboutEqual(
        MetricExpression one,
        MetricExpression other,
        double factor = ToleranceFactor
    ) => new(one / other, 1 / factor, factor);

    /// <summary>The size at which two costs cross. Other checks must ask whether they cross at all.</summary>
    public static RatioCheck CrossesAt(MetricExpression bytes, double claimed) =>
        About(bytes.In(FigureUnit.Bytes), claimed) with
        {
            Floor = double.NegativeInfinity,
            IsCrossover = true,
        };

    /// <summary>Each is less than the next.</summary>
    public static IEnumerable<RatioCheck> Rising(IEnumerable<MetricExpression> probes) =>
        probes.Zip(probes.Skip(1), Less);

    public static IEnumerable<RatioCheck> SmallestOf(MetricExpression least, IEnumerable<MetricExpression> others) =>
        others.Where(other => other.Label != least.Label).Select(other => Less(least, other));

    public static IEnumerable<RatioCheck> LargestOf(MetricExpression most, IEnumerable<MetricExpression> others) =>
        others.Where(other => other.Label != most.Label).Select(other => Less(other, most));
}
