using System.Numerics;

namespace Bench.Core.Providers.Builtin.TypeA;

/// <summary>PBC's standard <c>a.param</c>: the curve y² = x³ + x over Fq has q + 1 = h·r points.</summary>
internal static class TypeAParameters
{
    /// <summary>r = 2^159 + 2^107 + 1.</summary>
    public const int HighBit = 159,
        MiddleBit = 107;

    public const int ScalarBytes = 20;

    public static readonly BigInteger R = (BigInteger.One << HighBit) + (BigInteger.One << MiddleBit) + 1;

    /// <summary>h, big-endian.</summary>
    public static readonly byte[] Cofactor = Convert.FromHexString(
        "014f4e70d1d2bf601bf6b0d47137cc83915f505f0e85050f93a6344777e2cd28ff9b4f30a3cf6230c28e284d98"
    );

    public static readonly BigInteger Q = (ToNumber(Cofactor) * R) - 1;

    /// <summary>r, big-endian.</summary>
    public static readonly byte[] Order = ToBytes(R);

    public static BigInteger ToNumber(ReadOnlySpan<byte> bigEndian) =>
        new(bigEndian, isUnsigned: true, isBigEndian: true);

    public static byte[] ToBytes(BigInteger number) => number.ToByteArray(isUnsigned: true, isBigEndian: true);

    /// <summary>Bit 0 is the least significant.</summary>
    public static bool IsSet(ReadOnlySpan<byte> bigEndian, int bit) =>
        ((bigEndian[^(1 + (bit >> 3))] >> (bit & 7)) & 1) != 0;
}
