using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>A scheme that signs a digest made by a hash of the caller's choice: RSA, DSA and ECDSA.</summary>
/// <param name="variant">What else differs, besides the hash.</param>
internal abstract class HashThenSignScheme(
    string provider,
    string id,
    Security strength,
    SignatureHashing hashing,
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
            {
                QuantumSafe = false,
            }
            : null;

    protected override IEnumerable<Vector> TestKeys => base.TestKeys.Where(MatchesKey);

    public override string? GetUnavailableReason() =>
        GetUnsupportedReason(() =>
        {
            using var key = LoadKey(TestKeys.First());
            key.Sign(hashing.Hash.ComputeHash([]));
        });

    public override bool Accepts(Vector vector)
    {
        if (!MatchesKey(vector) || SignatureHash.Find(vector.GetString("hash")) is not { } hash)
        {
            return false;
        }

        if (hashing.IsTimed && hash != hashing.Hash)
        {
            return false;
        }

        var refusal = GetUnsupportedReason(() =>
        {
            using var key = LoadKeyForKnownAnswer(vector);
            if (HasPrivateKey(vector))
            {
                key.Sign(InputFor(vector, []));
            }
            else
            {
                key.Verify(InputFor(vector, []), vector.Output);
            }
        });
        return refusal is null;
    }

    /// <summary>True for a key of this size, curve and variant.</summary>
    protected abstract bool MatchesKey(Vector key);

    /// <param name="nonce">The vector's, to reproduce its signature; null for fresh randomness.</param>
    protected abstract ISignatureKey LoadKey(Vector key, SignatureHashing hashing, byte[]? nonce);

    /// <summary>
    /// Where support depends on the device, the provider makes the attempt and says why it was refused.
    /// </summary>
    protected virtual string? GetUnsupportedReason(Action attempt) => null;

    protected sealed override ISignatureKey LoadKey(Vector key) => LoadKey(key, hashing, nonce: null);

    protected sealed override ISignatureKey LoadKeyForKnownAnswer(Vector vector)
    {
        int? saltBytes = vector.Has("saltBytes") ? vector.GetInt32("saltBytes") : null;
        var nonce = vector.Has("k") ? vector.GetBytes("k") : null;
        return LoadKey(vector, hashing with { Hash = HashOf(vector), SaltBytes = saltBytes }, nonce);
    }

    protected sealed override byte[] InputFor(Vector vector, byte[] message) =>
        hashing.IsTimed ? message : HashOf(vector).ComputeHash(message);

    private static SignatureHash HashOf(Vector vector) =>
        SignatureHash.Find(vector.GetString("hash"))
        ?? throw new InvalidOperationException("Only an accepted vector can be checked.");
}
