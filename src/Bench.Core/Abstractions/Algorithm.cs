using Bench.Core.Primitives;

namespace Bench.Core.Abstractions;

/// <summary>One catalogue entry: an id, what it is worth, and every way to run it.</summary>
internal sealed record Algorithm(
    string Id,
    string Family,
    Security Security,
    IReadOnlyList<Implementation> Implementations
)
{
    /// <summary>Other names. Letter case, hyphens and underscores never matter, so they need no alias.</summary>
    public IReadOnlyList<string> Aliases { get; init; } = [];

    /// <summary>Null for anything but a block cipher in a mode of operation.</summary>
    public (string Cipher, string Mode)? BlockCipher { get; init; }

    /// <summary>Null where <see cref="Implementations"/> holds every variant.</summary>
    public ISettableVariants? SettableVariants { get; init; }

    /// <summary>The id whose built-in known answers gate this entry, where it has none of its own.</summary>
    public string KnownAnswersId { get; init; } = Id;

    /// <summary>The known answers of an algorithm that a plug-in brought; null for any other.</summary>
    public IReadOnlyList<Vector>? OwnVectors { get; init; }

    /// <summary>Null where there is nothing to say, as for anything that is no signature scheme.</summary>
    public SignatureTraits? Signature { get; init; }

    /// <summary>The implementations that a user's own settings make; none if they are not this algorithm's.</summary>
    public IReadOnlyList<Implementation> WithSettings(string settings) =>
        SettableVariants?.Takes(settings) == true ? SettableVariants.Create(settings) : [];
}
