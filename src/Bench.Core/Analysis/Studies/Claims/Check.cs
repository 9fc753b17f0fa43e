using Bench.Core.Analysis.Studies.Amounts;

namespace Bench.Core.Analysis.Studies.Claims;

internal enum Outcome
{
    Holds,

    /// <summary>The figures contradict it, in order or in size.</summary>
    Reversed,
    TooClose,
    NotMeasured,
}

/// <summary>One ratio, and the range in which a claim needs it.</summary>
internal sealed record Check(
    MetricExpression Ratio,
    double Least = double.NegativeInfinity,
    double Most = double.PositiveInfinity
)
{
    /// <summary>What a paper's "about", "level" or "close" is taken to allow, each way.</summary>
    public const double Leeway = 1.25;

    // Printed values that tie must not be told apart by the last bits of a division.
    private const double Rounding = 1e-9;

    public static Check Less(MetricExpression smaller, MetricExpression larger) => new(smaller / larger, Most: 1);

    public static Check About(MetricExpression ratio, double claimed) => new(ratio, claimed / Leeway, claimed * Leeway);

    public static Check Level(MetricExpression one, MetricExpression other, double factor = Leeway) =>
        new(one / other, 1 / factor, factor);

    /// <summary>Each is less than the next.</summary>
    public static IEnumerable<Check> Rising(IEnumerable<MetricExpression> probes) => probes.Zip(probes.Skip(1), Less);

    public static IEnumerable<Check> LeastOf(MetricExpression least, IEnumerable<MetricExpression> others) =>
        others.Where(other => other.Label != least.Label).Select(other => Less(least, other));

    public static IEnumerable<Check> MostOf(MetricExpression most, IEnumerable<MetricExpression> others) =>
        others.Where(other => other.Label != most.Label).Select(other => Less(other, most));

    /// <summary>The whole interval must lie on one side.</summary>
    public Outcome Judge(Amount? ratio) =>
        ratio is null ? Outcome.NotMeasured
        : ratio.Low > Least + Rounding && ratio.High < Most - Rounding ? Outcome.Holds
        : ratio.High < Least - Rounding || ratio.Low > Most + Rounding ? Outcome.Reversed
        : Outcome.TooClose;
}
