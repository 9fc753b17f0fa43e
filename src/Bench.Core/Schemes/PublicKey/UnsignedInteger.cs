using Bench.Core.Abstractions;
using Org.BouncyCastle.Math;
using Org.BouncyCastle.Utilities;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>Unsigned big-endian integers, the form that vectors use.</summary>
internal static class UnsignedInteger
{
    public static BigInteger GetBigInteger(this Vector vector, string name) => new(1, vector.GetBytes(name));

    public static int ByteLength(BigInteger number) => (number.BitLength + 7) / 8;

    public static int BitLength(byte[] number) => new BigInteger(1, number).BitLength;

    /// <summary>Adds or drops leading zeros; a number too large for the width keeps the bytes it needs.</summary>
    public static byte[] ToFixedWidth(ReadOnlySpan<byte> number, int width)
    {
        var digits = number.TrimStart((byte)0);
        var fitted = new byte[Math.Max(width, digits.Length)];
        digits.CopyTo(fitted.AsSpan(fitted.Length - digits.Length));
        return fitted;
    }

    public static byte[] ToFixedWidth(BigInteger number, int width) => BigIntegers.AsUnsignedByteArray(width, number);
}
