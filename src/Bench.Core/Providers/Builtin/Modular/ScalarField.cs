using Org.BouncyCastle.Math;
using Org.BouncyCastle.Utilities;

namespace Bench.Core.Providers.Builtin.Modular;

/// <summary>
/// Big-endian numbers modulo a group's order, on BouncyCastle's integers, since .NET's have no modular inverse.
/// </summary>
internal sealed class ScalarField(byte[] order)
{
    private readonly BigInteger modulus = Number(order);

    public byte[] Reduce(ReadOnlySpan<byte> number) => Bytes(Number(number).Mod(modulus));

    /// <summary>1 / (a + b + c·d); null if the sum is zero.</summary>
    public byte[]? InvertSum(ReadOnlySpan<byte> a, ReadOnlySpan<byte> b, ReadOnlySpan<byte> c, ReadOnlySpan<byte> d)
    {
        var sum = Number(c).Multiply(Number(d)).Add(Number(a)).Add(Number(b)).Mod(modulus);
        return sum.SignValue == 0 ? null : Bytes(BigIntegers.ModOddInverseVar(modulus, sum));
    }

    private static BigInteger Number(ReadOnlySpan<byte> bytes) => new(1, bytes);

    private byte[] Bytes(BigInteger scalar) => BigIntegers.AsUnsignedByteArray(order.Length, scalar);
}
