using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.Pairings;

/// <summary>
/// The full scheme of Boneh and Boyen. The key is x·g2 and y·g2; a signature is g1 / (x + m + y·t) and the random t.
/// </summary>
/// <param name="omitsSign">
/// Sends the point without its last byte, as PBC_sig does, so the verifier accepts its negative too.
/// </param>
internal sealed class BonehBoyen<TPoint, TTarget>(IPairing<TPoint, TTarget> pairing, ScalarSource draw, bool omitsSign)
    : IPairingSignatureScheme<TPoint>
{
    private readonly IPairingGroup<TPoint> g1 = pairing.G1,
        g2 = pairing.G2;
    private readonly TTarget expected = pairing.Pair(pairing.G1.Generator, pairing.G2.Generator);
    private readonly TTarget? inverse = omitsSign
        ? pairing.Pair(pairing.G1.Negate(pairing.G1.Generator), pairing.G2.Generator)
        : default;

    private int ScalarBytes => pairing.Order.Length;

    private int PointBytes => g1.CompressedBytes - (omitsSign ? 1 : 0);

    public PairingKeyPair GenerateKey()
    {
        var (x, y) = (draw(), draw());
        return new PairingKeyPair(
            [.. x, .. y],
            [.. g2.Compress(g2.Multiply(g2.Generator, x)), .. g2.Compress(g2.Multiply(g2.Generator, y))]
        );
    }

    public byte[] Sign(byte[] secret, ReadOnlySpan<byte> message)
    {
        var m = pairing.HashToScalar(message);
        while (true)
        {
            var t = draw();
            if (pairing.InvertSum(secret.AsSpan(0, ScalarBytes), m, secret.AsSpan(ScalarBytes), t) is { } exponent)
            {
                return [.. g1.Compress(g1.Multiply(g1.Generator, exponent)).AsSpan(0, PointBytes), .. t];
            }
        }
    }

    public TPoint[]? ReadKey(ReadOnlySpan<byte> publicKey) =>
        publicKey.Length == 2 * g2.CompressedBytes
        && g2.TryReadFinite(publicKey[..g2.CompressedBytes], out var u)
        && g2.TryReadFinite(publicKey[g2.CompressedBytes..], out var v)
            ? [u, v]
            : null;

    public bool Verify(TPoint[] key, byte[] message, ReadOnlySpan<byte> signature)
    {
        if (signature.Length != PointBytes + ScalarBytes)
        {
            return false;
        }

        var t = signature[PointBytes..];
        var compressed = new byte[g1.CompressedBytes];
        signature[..PointBytes].CopyTo(compressed);
        if (!Scalars.IsInRange(t, pairing.Order) || !g1.TryReadFinite(compressed, out var sigma))
        {
            return false;
        }

        var sum = g2.Add(
            g2.Add(key[0], g2.Multiply(g2.Generator, pairing.HashToScalar(message))),
            g2.Multiply(key[1], t)
        );
        if (g2.IsInfinity(sum))
        {
            return false;
        }

        var value = pairing.Pair(sigma, sum);
        return pairing.AreEqual(value, expected) || (omitsSign && pairing.AreEqual(value, inverse!));
    }
}
