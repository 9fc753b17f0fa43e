using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Org.BouncyCastle.Crypto;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>A scheme with operations on a peer's public key, which can be timed cached or fresh.</summary>
internal abstract class PublicKeyScheme(string provider, string variant) : Implementation(provider, variant)
{
    public const string CachedKeyVariant = "key=cached";
    public const string FreshKeyVariant = "key=fresh";

    private static readonly string[] PeerKeyOperations = ["verify", "encrypt", "agree", "encapsulate"];

    public override string Variant =>
        KeyVariant switch
        {
            PeerKey.Cached => CachedKeyVariant,
            PeerKey.Fresh => FreshKeyVariant,
            _ => base.Variant,
        };

    /// <summary>Null outside the variants <c>key=cached</c> and <c>key=fresh</c>.</summary>
    protected PeerKey? KeyVariant { get; private set; }

    protected bool UsesFreshKey => KeyVariant == PeerKey.Fresh;

    /// <summary>The variants <c>key=cached</c> and <c>key=fresh</c> of a default variant; none of any other.</summary>
    public IEnumerable<Implementation> KeyVariants() =>
        Variant.Length == 0 ? [With(PeerKey.Cached), With(PeerKey.Fresh)] : [];

    /// <summary>False for a vector that has only the public half of its key.</summary>
    public static bool HasPrivateKey(Vector key) => key.Has("key") || key.Has("seed") || key.Has("d");

    /// <summary>A key variant leaves out the operations that it would not change.</summary>
    protected IReadOnlyList<Operation> ForKeyVariant(IReadOnlyList<Operation> operations) =>
        KeyVariant is null
            ? operations
            : [.. operations.Where(operation => PeerKeyOperations.Contains(operation.Name))];

    protected bool Offers(Operation wanted) => Operations.Any(operation => operation.Name == wanted.Name);

    /// <summary>The vector has a seed and the keys that come of it, and nothing to use them on.</summary>
    protected static bool TestsKeyGeneration(Vector vector) =>
        vector.Has("seed") && !vector.Has("input") && !vector.Has("output") && !vector.Has("ciphertext");

    /// <summary>True if the attempt returns false, or throws as libraries do at a malformed key or message.</summary>
    protected static bool IsRefused(Func<bool> attempt)
    {
        try
        {
            return !attempt();
        }
        catch (Exception refusal)
            when (refusal
                    is ArgumentException
                        or InvalidOperationException
                        or NotSupportedException
                        or CryptographicException
                        or CryptoException
            )
        {
            return true;
        }
    }

    private PublicKeyScheme With(PeerKey peerKey)
    {
        var copy = (PublicKeyScheme)MemberwiseClone();
        copy.KeyVariant = peerKey;
        return copy;
    }
}
