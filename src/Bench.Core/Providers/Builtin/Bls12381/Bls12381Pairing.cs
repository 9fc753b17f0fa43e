using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Providers.Builtin.Modular;

namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>Our BLS12-381 pairing as the schemes see it. The tags are RFC 9380's, for hashing to each group.</summary>
internal sealed class Bls12381Pairing(string g1Tag, string g2Tag) : IPairing<Point<Fp2>, Fp12>
{
    // A pair takes 768 bytes.
    private const int MaxPairsOnStack = 64;

    private static readonly byte[] OrderBytes = CurveParameters.R.ToByteArray(isUnsigned: true, isBigEndian: true);
    private static readonly ScalarField Scalars = new(OrderBytes);

    private readonly G1Group g1 = new(g1Tag);

    public IPairingGroup<Point<Fp2>> G1 => g1;

    public IPairingGroup<Point<Fp2>> G2 { get; } = new G2Group(g2Tag);

    public byte[] Order => OrderBytes;

    public Fp12 Pair(in Point<Fp2> p, in Point<Fp2> q) => FinalExponentiation(MillerLoop([p], [q]));

    public Fp12 MillerLoop(ReadOnlySpan<Point<Fp2>> ps, ReadOnlySpan<Point<Fp2>> qs)
    {
        var pairs =
            ps.Length <= MaxPairsOnStack ? stackalloc MillerLoop.Pair[ps.Length] : new MillerLoop.Pair[ps.Length];
        var count = 0;
        for (var i = 0; i < ps.Length; i++)
        {
            if (!ps[i].IsInfinity && !qs[i].IsInfinity)
            {
                pairs[count++] = new MillerLoop.Pair(g1.Narrow(ps[i]).ToAffine(), qs[i].ToAffine());
            }
        }

        return Bls12381.MillerLoop.Run(pairs[..count]);
    }

    public Fp12 FinalExponentiation(in Fp12 value) => Bls12381.FinalExponentiation.Apply(value);

    public bool IsOne(in Fp12 value) => value.IsEqualTo(Fp12.One);

    public bool AreEqual(in Fp12 a, in Fp12 b) => a.IsEqualTo(b);

    public byte[] Encode(in Fp12 value) => value.ToBytes();

    public bool TryReadOperands(ReadOnlySpan<byte> bytes, out Point<Fp2> p, out Point<Fp2> q)
    {
        var split = Math.Min(bytes.Length, g1.CompressedBytes);
        return G1.TryReadFinite(bytes[..split], out p) & G2.TryReadFinite(bytes[split..], out q);
    }

    public byte[] HashToScalar(ReadOnlySpan<byte> message) => Scalars.Reduce(SHA256.HashData(message));

    public byte[]? InvertSum(ReadOnlySpan<byte> a, ReadOnlySpan<byte> b, ReadOnlySpan<byte> c, ReadOnlySpan<byte> d) =>
        Scalars.InvertSum(a, b, c, d);

    public void Dispose() { }
}
