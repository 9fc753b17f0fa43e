using System.Numerics;

namespace Bench.Core.Providers.Builtin.TypeA;

/// <summary>
/// PBC's encodings of points, and its maps from a digest. Unlike PBC's, the readers take only points of order r.
/// </summary>
internal static class PbcFormat
{
    /// <summary>x, then 1 if y is odd and 0 if not.</summary>
    public const int CompressedBytes = Fq.Bytes + 1;

    /// <summary>x, then y.</summary>
    public const int PlainBytes = 2 * Fq.Bytes;

    public static byte[] Compress(in TypeAPoint point)
    {
        if (point.IsInfinity)
        {
            throw new ArgumentException("The point at infinity has no encoding.", nameof(point));
        }

        var bytes = new byte[CompressedBytes];
        point.X.Write(bytes);
        bytes[^1] = point.Y.IsOdd ? (byte)1 : (byte)0;
        return bytes;
    }

    public static bool TryDecompress(ReadOnlySpan<byte> bytes, out TypeAPoint point)
    {
        point = default;
        return bytes.Length == CompressedBytes
            && bytes[^1] <= 1
            && Fq.TryRead(bytes, out var x)
            && TypeAPoint.TryLift(x, oddY: bytes[^1] == 1, out point)
            && point.IsInSubgroup;
    }

    public static bool TryReadPlain(ReadOnlySpan<byte> bytes, out TypeAPoint point)
    {
        if (bytes.Length != PlainBytes || !Fq.TryRead(bytes, out var x) || !Fq.TryRead(bytes[Fq.Bytes..], out var y))
        {
            point = default;
            return false;
        }

        point = new TypeAPoint(x, y);
        return point.IsOnCurve && point.IsInSubgroup;
    }

    /// <summary>PBC's <c>element_from_hash</c> on G1.</summary>
    public static TypeAPoint MapToPoint(ReadOnlySpan<byte> digest)
    {
        var x = Fq.FromNumber(ExpandDigest(digest, Fq.Bytes, TypeAParameters.Q));
        TypeAPoint point;
        while (!TypeAPoint.TryLift(x, oddY: true, out point))
        {
            x = x.Square() + Fq.One;
        }

        return point.Multiply(TypeAParameters.Cofactor);
    }

    /// <summary>PBC's <c>element_from_hash</c> on Zr.</summary>
    public static BigInteger MapToScalar(ReadOnlySpan<byte> digest) =>
        ExpandDigest(digest, TypeAParameters.ScalarBytes, TypeAParameters.R);

    // The digest again and again with a counter between, cut to length and halved until it fits.
    private static BigInteger ExpandDigest(ReadOnlySpan<byte> digest, int length, BigInteger modulus)
    {
        Span<byte> bytes = stackalloc byte[length];
        for (var i = 0; i < length; i++)
        {
            var (copy, at) = Math.DivRem(i, digest.Length + 1);
            bytes[i] = at < digest.Length ? digest[at] : (byte)copy;
        }

        var number = TypeAParameters.ToNumber(bytes);
        while (number > modulus)
        {
            number >>= 1;
        }

        return number;
    }
}
