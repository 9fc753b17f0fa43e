using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>A scheme that signs a digest made by a hash of the caller's choice: RSA, DSA and ECDSA.</summary>
/// <param name="variant">What else differs, besides the hash.</param>
internal abstract class HashThenSignScheme(
    string provider,
    string id,
    Security strength,
    Hashing hashing,
    string variant
)
    : SignatureScheme(
        provider,
        id,
        string.Join(';', new[] { variant, hashing.Variant }.Where(part => part.Length > 0)),
        hashing.IsTimed
    )
{
    private const int Sha1CollisionBits = 63;

    public override Security? Security =>
        hashing.Hash == SignatureHash.Sha1
            ? new Security(
                Math.Min(strength.Bits ?? Sha1CollisionBits, Sha1CollisionBits),
                strength.BrokenBecause ?? "SHA-1 collisions are practical"
            )
            : null;

    protected override IEnumerable<Vector> TestKeys => base.TestKeys.Where(Fits);

    public override string? GetUnavailableReason() =>
        FindRefusal(() =>
        {
            using var key = Open(TestKeys.First());
            key.Sign(hashing.Hash.Of([]));
        });

    public override bool Accepts(Vector vector)
    {
        if (!Fits(vector) || SignatureHash.Find(vector.Text("hash")) is not { } hash)
        {
            return false;
        }

        if (hashing.IsTimed && hash != hashing.Hash)
        {
            return false;
        }

        var refusal = FindRefusal(() =>
        {
            using var key = Replay(vector);
            key.Sign(InputFor(vector, []));
        });
        return refusal is null;
    }

    /// <summary>True for a key of this size, curve and variant.</summary>
    protected abstract bool Fits(Vector key);

    /// <param name="nonce">The vector's, to reproduce its signature; null for fresh randomness.</param>
    protected abstract ISignatureKey Open(Vector key, Hashing hashing, byte[]? nonce);

    /// <summary>
    /// Where support depends on the device, the provider makes the attempt and says why it was refused.
    /// </summary>
    protected virtual string? FindRefusal(Action attempt) => null;

    protected sealed override ISignatureKey Open(Vector key) => Open(key, hashing, nonce: null);

    protected sealed override ISignatureKey Replay(Vector vector) =>
        Open(vector, hashing with { Hash = HashOf(vector) }, vector.Has("k") ? vector.Bytes("k") : null);

    protected sealed override byte[] InputFor(Vector vector, byte[] message) =>
        hashing.IsTimed ? message : HashOf(vector).Of(message);

    private static SignatureHash HashOf(Vector vector) =>
        SignatureHash.Find(vector.Text("hash"))
        ?? throw new InvalidOperationException("Only an accepted vector can be checked.");
}
