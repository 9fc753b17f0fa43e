using System.Numerics;
using System.Runtime.CompilerServices;

namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>
/// A number in seven limbs of 56 bits. They are ordered so that, seen as four vectors of two, each vector carries into
/// the next.
/// </summary>
internal struct Limbs
{
    public const int Count = 7;
    public const int LimbBits = 56;
    public const ulong Mask = (1UL << LimbBits) - 1;

    public ulong L0,
        L4,
        L1,
        L5,
        L2,
        L6,
        L3,
        Padding;

    /// <summary>The top limb takes the sign.</summary>
    public static Limbs From(BigInteger number)
    {
        Span<ulong> limbs = stackalloc ulong[Count];
        for (var i = 0; i < Count - 1; i++, number >>= LimbBits)
        {
            limbs[i] = (ulong)(number & Mask);
        }

        limbs[^1] = (ulong)(long)number;
        return From(limbs);
    }

    public static Limbs From(ReadOnlySpan<ulong> limbs) =>
        new()
        {
            L0 = limbs[0],
            L1 = limbs[1],
            L2 = limbs[2],
            L3 = limbs[3],
            L4 = limbs[4],
            L5 = limbs[5],
            L6 = limbs[6],
        };

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ref Limbs Of(in Fp element) => ref Unsafe.As<Fp, Limbs>(ref Unsafe.AsRef(in element));

    /// <summary>At most 49 bytes.</summary>
    public static Limbs Read(ReadOnlySpan<byte> bigEndian)
    {
        Span<ulong> limbs = stackalloc ulong[Count];
        for (var i = 0; i < bigEndian.Length; i++)
        {
            var (index, shift) = Math.DivRem(8 * i, LimbBits);
            limbs[index] |= (ulong)bigEndian[^(i + 1)] << shift;
        }

        return From(limbs);
    }

    public readonly void Write(Span<byte> bigEndian)
    {
        ReadOnlySpan<ulong> limbs = [L0, L1, L2, L3, L4, L5, L6];
        for (var i = 0; i < bigEndian.Length; i++)
        {
            var (index, shift) = Math.DivRem(8 * i, LimbBits);
            bigEndian[^(i + 1)] = (byte)(limbs[index] >> shift);
        }
    }

    public readonly int CompareTo(in Limbs other) =>
        (L6, L5, L4, L3, L2, L1, L0).CompareTo((other.L6, other.L5, other.L4, other.L3, other.L2, other.L1, other.L0));

    public readonly Fp ToElement() => Unsafe.BitCast<Limbs, Fp>(this);
}
