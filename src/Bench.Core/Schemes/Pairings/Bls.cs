using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.Pairings;

/// <summary>Which group gets the signatures. Points of G1 are the shorter ones.</summary>
internal enum BlsForm
{
    ShortKey,
    ShortSignature,
}

/// <summary>Boneh-Lynn-Shacham signatures, with the aggregation of the CFRG's BLS signature draft.</summary>
internal sealed class Bls<TPoint, TTarget> : IPairingSignatureScheme<TPoint>
{
    private readonly IPairing<TPoint, TTarget> pairing;
    private readonly BlsForm form;
    private readonly ScalarSource draw;
    private readonly IPairingGroup<TPoint> keys,
        signatures;
    private readonly TPoint negatedGenerator;

    public Bls(IPairing<TPoint, TTarget> pairing, BlsForm form, ScalarSource draw)
    {
        (this.pairing, this.form, this.draw) = (pairing, form, draw);
        (keys, signatures) = form == BlsForm.ShortKey ? (pairing.G1, pairing.G2) : (pairing.G2, pairing.G1);
        negatedGenerator = keys.Negate(keys.Generator);
    }

    public PairingKeyPair GenerateKey()
    {
        var secret = draw();
        return new PairingKeyPair(secret, keys.Compress(keys.Multiply(keys.Generator, secret)));
    }

    public byte[] Sign(byte[] secret, ReadOnlySpan<byte> message) =>
        signatures.Compress(signatures.Multiply(signatures.Hash(message), secret));

    public TPoint[]? ReadKey(ReadOnlySpan<byte> publicKey) => keys.TryReadFinite(publicKey, out var key) ? [key] : null;

    public bool Verify(TPoint[] key, byte[] message, ReadOnlySpan<byte> signature) =>
        VerifyAggregate(key, [message], signature);

    /// <summary>Null if there is no signature, or one is not a point of the group.</summary>
    public byte[]? Aggregate(IReadOnlyList<byte[]> parts)
    {
        var points = new TPoint[parts.Count];
        for (var i = 0; i < points.Length; i++)
        {
            if (!signatures.TryDecompress(parts[i], out points[i]))
            {
                return null;
            }
        }

        return points.Length > 0 ? signatures.Compress(Sum(signatures, points)) : null;
    }

    /// <summary>Null unless every key is valid.</summary>
    public TPoint[]? ReadKeys(IReadOnlyList<byte[]> publicKeys)
    {
        var points = new TPoint[publicKeys.Count];
        return Enumerable.Range(0, points.Length).All(i => keys.TryReadFinite(publicKeys[i], out points[i]))
            ? points
            : null;
    }

    /// <summary>Each signer signed a message of their own. All the loops share one final exponentiation.</summary>
    public bool VerifyAggregate(TPoint[] signers, IReadOnlyList<byte[]> messages, ReadOnlySpan<byte> signature)
    {
        if (
            signers.Length == 0
            || signers.Length != messages.Count
            || !signatures.TryReadFinite(signature, out var point)
        )
        {
            return false;
        }

        TPoint[] keySide = [negatedGenerator, .. signers];
        TPoint[] signatureSide = [point, .. messages.Select(message => signatures.Hash(message))];
        var product =
            form == BlsForm.ShortKey
                ? pairing.MillerLoop(keySide, signatureSide)
                : pairing.MillerLoop(signatureSide, keySide);
        return pairing.IsOne(pairing.FinalExponentiation(product));
    }

    /// <summary>All signed the same message. This is safe only for keys whose owners have proved possession.</summary>
    public bool FastAggregateVerify(TPoint[] signers, byte[] message, ReadOnlySpan<byte> signature) =>
        signers.Length > 0
        && Sum(keys, signers) is var key
        && !keys.IsInfinity(key)
        && Verify([key], message, signature);

    private static TPoint Sum(IPairingGroup<TPoint> group, TPoint[] points) =>
        points.Aggregate((sum, point) => group.Add(sum, point));
}
