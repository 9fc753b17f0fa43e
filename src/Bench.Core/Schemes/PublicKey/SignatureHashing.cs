namespace Bench.Core.Schemes.PublicKey;

/// <summary>Which hash RSA, DSA or ECDSA uses, and whether it runs inside the timed call.</summary>
internal sealed record SignatureHashing(SignatureHash Hash, bool IsTimed)
{
    /// <summary>The caller hands over a finished digest.</summary>
    public static SignatureHashing Prehashed { get; } = new(SignatureHash.Sha256, IsTimed: false);

    public static IReadOnlyList<SignatureHashing> Variants { get; } =
    [Prehashed, new(SignatureHash.Sha256, IsTimed: true), new(SignatureHash.Sha1, IsTimed: true)];

    /// <summary>The length of PSS's salt; null for that of the digest.</summary>
    public int? SaltBytes { get; init; }

    public string Variant => IsTimed ? $"hash={Hash.Id}" : "";
}
