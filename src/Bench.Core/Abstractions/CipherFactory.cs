namespace Bench.Core.Abstractions;

/// <summary>One provider's way to run a cipher.</summary>
internal sealed record CipherFactory(string Provider, Func<CipherDirection, CipherParameters, Cipher> Create)
{
    public string Variant { get; init; } = "";

    public string? Remark { get; init; }

    /// <summary>Constant look-up tables; null where the provider does not tell.</summary>
    public int? TableBytes { get; init; }

    /// <summary>Whether an AEAD takes a tag of this many bytes, which is fewer than are timed.</summary>
    public Func<int, bool> TakesShortTag { get; init; } = _ => false;

    /// <summary>True for a key and IV that the algorithm allows but this provider does not.</summary>
    public Func<byte[], byte[], bool>? IsUnsupported { get; init; }
}
