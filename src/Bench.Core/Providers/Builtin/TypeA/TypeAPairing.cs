using Bench.Core.Abstractions;
using Bench.Core.Providers.Builtin.Modular;

namespace Bench.Core.Providers.Builtin.TypeA;

/// <summary>PBC's maps apply no hash of their own, so a message goes through this first.</summary>
internal delegate byte[] MessageDigest(ReadOnlySpan<byte> message);

/// <summary>The type A pairing as the schemes see it. G1 and G2 differ only in their generator.</summary>
internal sealed class TypeAPairing(MessageDigest digest) : IPairing<TypeAPoint, Fq2>
{
    // PBC names no generator, so these are points that nobody chose.
    private static readonly TypeAPoint FirstGenerator = PbcFormat.MapToPoint("Crypto.Bench type A generator"u8);
    private static readonly TypeAPoint SecondGenerator = PbcFormat.MapToPoint("Crypto.Bench type A second point"u8);
    private static readonly ScalarField Scalars = new(TypeAParameters.Order);

    public IPairingGroup<TypeAPoint> G1 { get; } = new Group(FirstGenerator, digest);

    public IPairingGroup<TypeAPoint> G2 { get; } = new Group(SecondGenerator, digest);

    public byte[] Order => TypeAParameters.Order;

    public Fq2 Pair(in TypeAPoint p, in TypeAPoint q) => TatePairing.Pair(p, q);

    public Fq2 MillerLoop(ReadOnlySpan<TypeAPoint> ps, ReadOnlySpan<TypeAPoint> qs) => TatePairing.MillerLoop(ps, qs);

    public Fq2 FinalExponentiation(in Fq2 value) => TatePairing.FinalExponentiation(value);

    public bool IsOne(in Fq2 value) => value.IsEqualTo(Fq2.One);

    public bool AreEqual(in Fq2 a, in Fq2 b) => a.IsEqualTo(b);

    public byte[] Encode(in Fq2 value)
    {
        var bytes = new byte[Fq2.Bytes];
        value.Write(bytes);
        return bytes;
    }

    public bool TryReadOperands(ReadOnlySpan<byte> bytes, out TypeAPoint p, out TypeAPoint q) =>
        PbcFormat.TryReadPlain(bytes[..(bytes.Length / 2)], out p)
        & PbcFormat.TryReadPlain(bytes[(bytes.Length / 2)..], out q);

    public byte[] HashToScalar(ReadOnlySpan<byte> message) =>
        Scalars.Reduce(TypeAParameters.ToBytes(PbcFormat.MapToScalar(digest(message))));

    public byte[]? InvertSum(ReadOnlySpan<byte> a, ReadOnlySpan<byte> b, ReadOnlySpan<byte> c, ReadOnlySpan<byte> d) =>
        Scalars.InvertSum(a, b, c, d);

    public void Dispose() { }

    private sealed class Group(TypeAPoint generator, MessageDigest digest) : IPairingGroup<TypeAPoint>
    {
        public TypeAPoint Generator => generator;

        public int CompressedBytes => PbcFormat.CompressedBytes;

        public TypeAPoint Hash(ReadOnlySpan<byte> message) => PbcFormat.MapToPoint(digest(message));

        public TypeAPoint Multiply(in TypeAPoint point, ReadOnlySpan<byte> scalar) => point.Multiply(scalar);

        public TypeAPoint Add(in TypeAPoint a, in TypeAPoint b) => a + b;

        public TypeAPoint Negate(in TypeAPoint point) => -point;

        public bool IsInfinity(in TypeAPoint point) => point.IsInfinity;

        public byte[] Compress(in TypeAPoint point) => PbcFormat.Compress(point);

        public bool TryDecompress(ReadOnlySpan<byte> bytes, out TypeAPoint point) =>
            PbcFormat.TryDecompress(bytes, out point);
    }
}
