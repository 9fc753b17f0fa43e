using Bench.Core.Studies.Amounts;

namespace Bench.Core.Studies.Claims;

internal enum Outcome
{
    Holds,

    /// <summary>The figures contradict it, in order or in size.</summary>
    Reversed,
    TooClose,
    NotMeasured,
}

/// <summary>One ratio, and the range in which a claim needs it.</summary>
internal sealed record Check(Probe Ratio, double Least = double.NegativeInfinity, double Most = double.PositiveInfinity)
{
    /// <summary>What a paper's "about", "level" or "close" is taken to allow, each way.</summary>
    public const double Leeway = 1.25;

    // Printed values that tie must not be told apart by the last bits of a division.
    private const double Rounding = 1e-9;

    public static Check Less(Probe smaller, Probe larger) => new(smaller / larger, Most: 1);

    public static Check About(Probe ratio, double claimed) => new(ratio, claimed / Leeway, claimed * Leeway);

    public static Check Level(Probe one, Probe other, double factor = Leeway) => new(one / other, 1 / factor, factor);

    /// <summary>Each is less than the next.</summary>
    public static IEnumerable<Check> Rising(IEnumerable<Probe> probes) => probes.Zip(probes.Skip(1), Less);

    public static IEnumerable<Check> LeastOf(Probe least, IEnumerable<Probe> others) =>
        others.Where(other => other.Label != least.Label).Select(other => Less(least, other));

    public static IEnumerable<Check> MostOf(Probe most, IEnumerable<Probe> others) =>
        others.Where(other => other.Label != most.Label).Select(other => Less(other, most));

    /// <summary>The whole interval must lie on one side.</summary>
    public Outcome Judge(Amount? ratio) =>
        ratio is null ? Outcome.NotMeasured
        : ratio.Low > Least + Rounding && ratio.High < Most - Rounding ? Outcome.Holds
        : ratio.High < Least - Rounding || ratio.Low > Most + Rounding ? Outcome.Reversed
        : Outcome.TooClose;
}
