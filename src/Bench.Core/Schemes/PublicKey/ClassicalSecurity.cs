using Bench.Core.Primitives;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>What a scheme is worth that rests on factoring or a discrete logarithm.</summary>
internal static class ClassicalSecurity
{
    private const int MaxBitsWithinReach = 80;
    private const int MinBitsForNewUse = 112;

    /// <param name="publicBreak">Who has broken it in public; null if nobody has.</param>
    public static Security Of(int bits, string? publicBreak = null)
    {
        var withinReach =
            bits <= MaxBitsWithinReach ? $"{bits} bits of security are within reach of a well-funded attacker" : null;
        var security = new Security(bits, publicBreak ?? withinReach) { QuantumSafe = false };
        return bits < MinBitsForNewUse
            ? security.Deprecate($"under the {MinBitsForNewUse} bits of security that NIST requires")
            : security;
    }

    /// <summary>What is broken or deprecated already keeps its reason.</summary>
    public static Security Deprecate(this Security security, string reason) =>
        security is { BrokenBecause: null, DeprecatedBecause: null }
            ? security with
            {
                DeprecatedBecause = reason,
            }
            : security;
}
