using Bench.Core.Schemes.Pairings;
using Org.BouncyCastle.Math;
using Org.BouncyCastle.Utilities;

namespace Bench.Core.Providers.Builtin.TypeA;

/// <summary>PBC's maps apply no hash of their own, so a message goes through this first.</summary>
internal delegate byte[] MessageDigest(ReadOnlySpan<byte> message);

/// <summary>The type A pairing as the schemes see it. G1 and G2 differ only in their generator.</summary>
internal sealed class TypeAPairing(MessageDigest digest) : IPairing<Point, Fq2>
{
    // PBC names no generator, so these are points that nobody chose.
    private static readonly Point FirstGenerator = PbcFormat.MapToPoint("Crypto.Bench type A generator"u8);
    private static readonly Point SecondGenerator = PbcFormat.MapToPoint("Crypto.Bench type A second point"u8);

    // BouncyCastle's integers, since .NET's have no modular inverse.
    private static readonly BigInteger R = Number(Parameters.Order);

    public IGroup<Point> G1 { get; } = new Group(FirstGenerator, digest);

    public IGroup<Point> G2 { get; } = new Group(SecondGenerator, digest);

    public byte[] Order => Parameters.Order;

    public Fq2 Pair(in Point p, in Point q) => TatePairing.Pair(p, q);

    public Fq2 MillerLoop(ReadOnlySpan<Point> ps, ReadOnlySpan<Point> qs) => TatePairing.MillerLoop(ps, qs);

    public Fq2 FinalPower(in Fq2 value) => TatePairing.FinalPower(value);

    public bool IsOne(in Fq2 value) => value.IsEqualTo(Fq2.One);

    public bool AreEqual(in Fq2 a, in Fq2 b) => a.IsEqualTo(b);

    public byte[] Encode(in Fq2 value)
    {
        var bytes = new byte[Fq2.Bytes];
        value.Write(bytes);
        return bytes;
    }

    public bool TryReadOperands(ReadOnlySpan<byte> bytes, out Point p, out Point q) =>
        PbcFormat.TryReadPlain(bytes[..(bytes.Length / 2)], out p)
        & PbcFormat.TryReadPlain(bytes[(bytes.Length / 2)..], out q);

    public byte[] HashToScalar(ReadOnlySpan<byte> message) =>
        Bytes(Number(Parameters.ToBytes(PbcFormat.MapToScalar(digest(message)))));

    public byte[]? InvertSum(ReadOnlySpan<byte> a, ReadOnlySpan<byte> b, ReadOnlySpan<byte> c, ReadOnlySpan<byte> d)
    {
        var sum = Number(c).Multiply(Number(d)).Add(Number(a)).Add(Number(b)).Mod(R);
        return sum.SignValue == 0 ? null : Bytes(BigIntegers.ModOddInverseVar(R, sum));
    }

    public void Dispose() { }

    private static BigInteger Number(ReadOnlySpan<byte> bytes) => new(1, bytes);

    private static byte[] Bytes(BigInteger scalar) => BigIntegers.AsUnsignedByteArray(Parameters.ScalarBytes, scalar);

    private sealed class Group(Point generator, MessageDigest digest) : IGroup<Point>
    {
        public Point Generator => generator;

        public int CompressedBytes => PbcFormat.CompressedBytes;

        public Point Hash(ReadOnlySpan<byte> message) => PbcFormat.MapToPoint(digest(message));

        public Point Multiply(in Point point, ReadOnlySpan<byte> scalar) => point.Multiply(scalar);

        public Point Add(in Point a, in Point b) => a + b;

        public Point Negate(in Point point) => -point;

        public bool IsInfinity(in Point point) => point.IsInfinity;

        public byte[] Compress(in Point point) => PbcFormat.Compress(point);

        public bool TryDecompress(ReadOnlySpan<byte> bytes, out Point point) =>
            PbcFormat.TryDecompress(bytes, out point);
    }
}
