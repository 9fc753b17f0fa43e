using System.Numerics;
using System.Runtime.CompilerServices;

namespace Bench.Core.Providers.Builtin.TypeA;

/// <summary>An unsigned number of up to 522 bits in nine limbs of 58, least significant first.</summary>
[InlineArray(Count)]
internal struct Limbs
{
    public const int Count = 9;
    public const int LimbBits = 58;
    public const ulong Mask = (1UL << LimbBits) - 1;

    private ulong first;

    public static Limbs From(BigInteger number) => Read(number.ToByteArray(isUnsigned: true, isBigEndian: true));

    public static Limbs Read(ReadOnlySpan<byte> bigEndian)
    {
        Limbs limbs = default;
        for (var i = 0; i < bigEndian.Length; i++)
        {
            var (index, shift) = Math.DivRem(8 * i, LimbBits);
            ulong octet = bigEndian[^(i + 1)];
            limbs[index] |= (octet << shift) & Mask;
            if (shift > LimbBits - 8)
            {
                limbs[index + 1] = octet >> (LimbBits - shift);
            }
        }

        return limbs;
    }

    public readonly void Write(Span<byte> bigEndian)
    {
        for (var i = 0; i < bigEndian.Length; i++)
        {
            var (index, shift) = Math.DivRem(8 * i, LimbBits);
            var above = shift > LimbBits - 8 ? this[index + 1] << (LimbBits - shift) : 0;
            bigEndian[^(i + 1)] = (byte)((this[index] >> shift) | above);
        }
    }

    public readonly bool IsLessThan(in Limbs other)
    {
        var i = Count - 1;
        while (i > 0 && this[i] == other[i])
        {
            i--;
        }

        return this[i] < other[i];
    }
}
