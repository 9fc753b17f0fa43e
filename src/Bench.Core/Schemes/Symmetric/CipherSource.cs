namespace Bench.Core.Schemes.Symmetric;

/// <summary>One provider's way to run a cipher.</summary>
internal sealed record CipherSource(string Provider, Func<Direction, CipherParameters, Cipher> Create)
{
    public string Variant { get; init; } = "";

    public string? Remark { get; init; }

    /// <summary>Constant look-up tables; null where the provider does not tell.</summary>
    public int? TableBytes { get; init; }

    /// <summary>True for a key and IV that the algorithm allows but this provider does not.</summary>
    public Func<byte[], byte[], bool>? Refuses { get; init; }
}
