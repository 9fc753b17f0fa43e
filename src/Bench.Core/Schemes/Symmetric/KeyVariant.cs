using Bench.Core.Primitives;

namespace Bench.Core.Schemes.Symmetric;

/// <summary>
/// The variants that every keyed algorithm shares: the key's length, and whether its set-up is timed with each message.
/// </summary>
/// <param name="KeyBits">Null for the algorithm's default length.</param>
internal sealed record KeyVariant(int? KeyBits, bool IncludesSetup)
{
    private const int MinSafeKeyBits = 112;
    private const int MaxSearchableKeyBits = 64;

    public static KeyVariant Default { get; } = new(null, IncludesSetup: false);

    public static List<KeyVariant> Choices(IReadOnlyList<int> otherKeyBits)
    {
        List<KeyVariant> choices = [Default, new(null, IncludesSetup: true)];
        foreach (var bits in otherKeyBits)
        {
            choices.Add(new(bits, IncludesSetup: false));
            choices.Add(new(bits, IncludesSetup: true));
        }

        return choices;
    }

    public string VariantOf(string baseVariant)
    {
        var sized = KeyBits is { } bits ? Append(baseVariant, $"key-bits={bits}") : baseVariant;
        return IncludesSetup ? Append(sized, "setup=included") : sized;
    }

    /// <summary>Null unless this key is shorter than the algorithm is strong.</summary>
    public Security? ReducedSecurity(Security full)
    {
        if (KeyBits is not { } bits || bits >= (full.Bits ?? MinSafeKeyBits))
        {
            return null;
        }

        var reduced = full with { Bits = full.Bits is null ? null : bits };
        return bits switch
        {
            _ when full.BrokenBecause is not null => reduced,
            <= MaxSearchableKeyBits => new Security(reduced.Bits, $"a {bits}-bit key can be found by search"),
            < MinSafeKeyBits => reduced with { DeprecatedBecause = $"a {bits}-bit key is too short for new use" },
            _ => reduced,
        };
    }

    private static string Append(string variant, string part) => variant.Length == 0 ? part : $"{variant};{part}";
}
