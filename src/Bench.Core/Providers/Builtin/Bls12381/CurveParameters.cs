using System.Numerics;

namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>BLS12-381's numbers, which all follow from its parameter z.</summary>
internal static class CurveParameters
{
    /// <summary>z is the negative of this.</summary>
    public const ulong AbsoluteZ = 0xd201000000010000;

    /// <summary>The order of the groups: z⁴ - z² + 1.</summary>
    public static readonly BigInteger R = BigInteger.Pow(AbsoluteZ, 4) - BigInteger.Pow(AbsoluteZ, 2) + 1;

    /// <summary>The field's prime: (z - 1)²·r / 3 + z.</summary>
    public static readonly BigInteger P = (BigInteger.Pow(AbsoluteZ + 1, 2) * R / 3) - AbsoluteZ;

    public static bool IsSetInZ(int bit) => ((AbsoluteZ >> bit) & 1) != 0;

    public static BigInteger ToNumber(ReadOnlySpan<byte> bigEndian) =>
        new(bigEndian, isUnsigned: true, isBigEndian: true);
}
