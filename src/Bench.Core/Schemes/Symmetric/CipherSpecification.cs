using Bench.Core.Primitives;

namespace Bench.Core.Schemes.Symmetric;

/// <summary>What holds for a cipher whoever implements it.</summary>
/// <param name="KeyBytes">The length of the keys that are timed.</param>
/// <param name="StateBytes">The key schedule or running state, as the algorithm defines it.</param>
internal sealed record CipherSpecification(int KeyBytes, int IvBytes, int StateBytes, Security Security)
{
    /// <summary>The key lengths that belong to this id.</summary>
    public (int Min, int Max) KeyRange { get; init; } = (KeyBytes, KeyBytes);

    /// <summary>Further key lengths that can be timed, as variants.</summary>
    public IReadOnlyList<int> OtherKeyBits { get; init; } = [];

    public bool TakesAnyIvLength { get; init; }

    public int SizeStep { get; init; } = 1;

    /// <summary>A message of at least one block may end in a partial one, though only whole blocks are timed.</summary>
    public bool StealsCiphertext { get; init; }

    public int TagBytes { get; init; }

    /// <summary>Only a new key starts the stream again, so each message takes up where the last one ended.</summary>
    public bool ContinuesStream { get; init; }

    public bool OffersKeystream { get; init; }

    public string? Remark { get; init; }
}
