using System.Runtime.CompilerServices;
using Bench.Core.Providers.Builtin.Modular;

namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>Montgomery multiplication modulo p with R = 2^392, column by column.</summary>
/// <remarks>The columns are written out because the JIT unrolls nothing.</remarks>
[SkipLocalsInit]
internal static class Montgomery
{
    public const MethodImplOptions Inline = MethodImplOptions.AggressiveInlining;
    public const MethodImplOptions Optimized = MethodImplOptions.AggressiveOptimization | MethodImplOptions.NoInlining;

    /// <summary>The limbs of p.</summary>
    public const ulong P0 = 0xfeffffffffaaab,
        P1 = 0xfffeb153ffffb9,
        P2 = 0xa0f6b0f6241eab,
        P3 = 0xf38512bf6730d2,
        P4 = 0x4bacd764774b84,
        P5 = 0xe69a4b1ba7b643,
        P6 = 0x001a0111ea397f;

    /// <summary>-1/p modulo 2^56.</summary>
    public const ulong NegatedInverse = 0xf3fffcfffcfffd;

    /// <summary>Each factor is normalised, or the sum of two normalised values.</summary>
    /// <remarks>
    /// Karatsuba's method on every pair of limbs takes 28 products in place of 49. A column sums
    /// (x_i + x_j)(y_i + y_j), and takes away the running sum of the diagonal products x_i·y_i.
    /// </remarks>
    [MethodImpl(Optimized)]
    public static void Multiply(in Fp a, in Fp b, out FpWide product)
    {
        Unsafe.SkipInit(out product);
        ref var low = ref Limbs.Of(product.Low);
        ref var high = ref Limbs.Of(product.High);
        ref readonly var x = ref Limbs.Of(a);
        ref readonly var y = ref Limbs.Of(b);
        var d0 = Column.Of(x.L0, y.L0);
        var diagonals = d0;
        var carry = d0.Split(0, out low.L0);
        var d1 = Column.Of(x.L1, y.L1);
        diagonals += d1;
        carry = (Column.Of(x.L0 + x.L1, y.L0 + y.L1) - diagonals).Split(carry, out low.L1);
        var d2 = Column.Of(x.L2, y.L2);
        diagonals += d2;
        carry = (Column.Of(x.L0 + x.L2, y.L0 + y.L2) + d1 + d1 - diagonals).Split(carry, out low.L2);
        var d3 = Column.Of(x.L3, y.L3);
        diagonals += d3;
        carry = (Column.Of(x.L0 + x.L3, y.L0 + y.L3) + Column.Of(x.L1 + x.L2, y.L1 + y.L2) - diagonals).Split(
            carry,
            out low.L3
        );
        var d4 = Column.Of(x.L4, y.L4);
        diagonals += d4;
        carry = (Column.Of(x.L0 + x.L4, y.L0 + y.L4) + Column.Of(x.L1 + x.L3, y.L1 + y.L3) + d2 + d2 - diagonals).Split(
            carry,
            out low.L4
        );
        var d5 = Column.Of(x.L5, y.L5);
        diagonals += d5;
        carry = (
            Column.Of(x.L0 + x.L5, y.L0 + y.L5)
            + Column.Of(x.L1 + x.L4, y.L1 + y.L4)
            + Column.Of(x.L2 + x.L3, y.L2 + y.L3)
            - diagonals
        ).Split(carry, out low.L5);
        var d6 = Column.Of(x.L6, y.L6);
        diagonals += d6;
        carry = (
            Column.Of(x.L0 + x.L6, y.L0 + y.L6)
            + Column.Of(x.L1 + x.L5, y.L1 + y.L5)
            + Column.Of(x.L2 + x.L4, y.L2 + y.L4)
            + d3
            + d3
            - diagonals
        ).Split(carry, out low.L6);
        diagonals -= d0;
        carry = (
            Column.Of(x.L1 + x.L6, y.L1 + y.L6)
            + Column.Of(x.L2 + x.L5, y.L2 + y.L5)
            + Column.Of(x.L3 + x.L4, y.L3 + y.L4)
            - diagonals
        ).Split(carry, out high.L0);
        diagonals -= d1;
        carry = (Column.Of(x.L2 + x.L6, y.L2 + y.L6) + Column.Of(x.L3 + x.L5, y.L3 + y.L5) + d4 + d4 - diagonals).Split(
            carry,
            out high.L1
        );
        diagonals -= d2;
        carry = (Column.Of(x.L3 + x.L6, y.L3 + y.L6) + Column.Of(x.L4 + x.L5, y.L4 + y.L5) - diagonals).Split(
            carry,
            out high.L2
        );
        diagonals -= d3;
        carry = (Column.Of(x.L4 + x.L6, y.L4 + y.L6) + d5 + d5 - diagonals).Split(carry, out high.L3);
        diagonals -= d4;
        carry = (Column.Of(x.L5 + x.L6, y.L5 + y.L6) - diagonals).Split(carry, out high.L4);
        carry = d6.Split(carry, out high.L5);
        high.L6 = carry;
        (low.Padding, high.Padding) = (0, 0);
    }

    /// <summary>The square of a normalised value.</summary>
    [MethodImpl(Optimized)]
    public static void Square(in Fp a, out FpWide product)
    {
        Unsafe.SkipInit(out product);
        ref var low = ref Limbs.Of(product.Low);
        ref var high = ref Limbs.Of(product.High);
        ref readonly var x = ref Limbs.Of(a);
        var (a0, a1, a2, a3, a4, a5, a6) = (x.L0, x.L1, x.L2, x.L3, x.L4, x.L5, x.L6);
        var carry = Column.Of(a0, a0).Split(0, out low.L0);
        carry = (Column.Of(2 * a0, a1)).Split(carry, out low.L1);
        carry = (Column.Of(2 * a0, a2) + Column.Of(a1, a1)).Split(carry, out low.L2);
        carry = (Column.Of(2 * a0, a3) + Column.Of(2 * a1, a2)).Split(carry, out low.L3);
        carry = (Column.Of(2 * a0, a4) + Column.Of(2 * a1, a3) + Column.Of(a2, a2)).Split(carry, out low.L4);
        carry = (Column.Of(2 * a0, a5) + Column.Of(2 * a1, a4) + Column.Of(2 * a2, a3)).Split(carry, out low.L5);
        carry = (Column.Of(2 * a0, a6) + Column.Of(2 * a1, a5) + Column.Of(2 * a2, a4) + Column.Of(a3, a3)).Split(
            carry,
            out low.L6
        );
        carry = (Column.Of(2 * a1, a6) + Column.Of(2 * a2, a5) + Column.Of(2 * a3, a4)).Split(carry, out high.L0);
        carry = (Column.Of(2 * a2, a6) + Column.Of(2 * a3, a5) + Column.Of(a4, a4)).Split(carry, out high.L1);
        carry = (Column.Of(2 * a3, a6) + Column.Of(2 * a4, a5)).Split(carry, out high.L2);
        carry = (Column.Of(2 * a4, a6) + Column.Of(a5, a5)).Split(carry, out high.L3);
        carry = (Column.Of(2 * a5, a6)).Split(carry, out high.L4);
        carry = (Column.Of(a6, a6)).Split(carry, out high.L5);
        high.L6 = carry;
        (low.Padding, high.Padding) = (0, 0);
    }

    /// <summary>Divides by R modulo p. The result is one term, and normalised for a lone product.</summary>
    /// <remarks>Karatsuba's method would lose here: ARM64 needs four instructions for each further constant.</remarks>
    [MethodImpl(Optimized)]
    public static void Reduce(in FpWide product, out Fp residue)
    {
        ref readonly var low = ref Limbs.Of(product.Low);
        ref readonly var high = ref Limbs.Of(product.High);
        Unsafe.SkipInit(out residue);
        ref var result = ref Limbs.Of(residue);
        var carry = Clear(default, low.L0, out var m0);
        carry = Clear(Column.Of(P1, m0), low.L1 + carry, out var m1);
        carry = Clear(Column.Of(P2, m0) + Column.Of(P1, m1), low.L2 + carry, out var m2);
        carry = Clear(Column.Of(P3, m0) + Column.Of(P2, m1) + Column.Of(P1, m2), low.L3 + carry, out var m3);
        carry = Clear(
            Column.Of(P4, m0) + Column.Of(P3, m1) + Column.Of(P2, m2) + Column.Of(P1, m3),
            low.L4 + carry,
            out var m4
        );
        carry = Clear(
            Column.Of(P5, m0) + Column.Of(P4, m1) + Column.Of(P3, m2) + Column.Of(P2, m3) + Column.Of(P1, m4),
            low.L5 + carry,
            out var m5
        );
        carry = Clear(
            Column.Of(P6, m0)
                + Column.Of(P5, m1)
                + Column.Of(P4, m2)
                + Column.Of(P3, m3)
                + Column.Of(P2, m4)
                + Column.Of(P1, m5),
            low.L6 + carry,
            out var m6
        );
        carry = (
            Column.Of(P6, m1)
            + Column.Of(P5, m2)
            + Column.Of(P4, m3)
            + Column.Of(P3, m4)
            + Column.Of(P2, m5)
            + Column.Of(P1, m6)
        ).Split(high.L0 + carry, out result.L0);
        carry = (
            Column.Of(P6, m2) + Column.Of(P5, m3) + Column.Of(P4, m4) + Column.Of(P3, m5) + Column.Of(P2, m6)
        ).Split(high.L1 + carry, out result.L1);
        carry = (Column.Of(P6, m3) + Column.Of(P5, m4) + Column.Of(P4, m5) + Column.Of(P3, m6)).Split(
            high.L2 + carry,
            out result.L2
        );
        carry = (Column.Of(P6, m4) + Column.Of(P5, m5) + Column.Of(P4, m6)).Split(high.L3 + carry, out result.L3);
        carry = (Column.Of(P6, m5) + Column.Of(P5, m6)).Split(high.L4 + carry, out result.L4);
        carry = (Column.Of(P6, m6)).Split(high.L5 + carry, out result.L5);
        result.L6 = high.L6 + carry;
        result.Padding = 0;
    }

    // Adds the multiple of p that makes the column's limb zero, and returns the carry.
    [MethodImpl(Inline)]
    private static ulong Clear(Column column, ulong addend, out ulong multiple)
    {
        multiple = (column.Low + addend) * NegatedInverse & Limbs.Mask;

        // The low bits of the product only round the column up, so they need not be computed.
        return column.Split(addend + Limbs.Mask, out _) + WordProduct.High(P0 << (64 - Limbs.LimbBits), multiple);
    }

    /// <summary>
    /// A sum of products of limbs. .NET has no add-with-carry, so it is kept twice over: exactly modulo 2^64, and
    /// roughly in units of 2^59. The first corrects the second.
    /// </summary>
    [method: MethodImpl(Inline)]
    private readonly struct Column(ulong low, ulong high)
    {
        private const int UnitBits = 59;

        public readonly ulong Low = low;
        private readonly ulong high = high;

        [MethodImpl(Inline)]
        public static Column operator +(Column a, Column b) => new(a.Low + b.Low, a.high + b.high);

        [MethodImpl(Inline)]
        public static Column operator -(Column a, Column b) => new(a.Low - b.Low, a.high - b.high);

        /// <summary>The first factor is below 2^59.</summary>
        [MethodImpl(Inline)]
        public static Column Of(ulong a, ulong b) => new(a * b, WordProduct.High(a << (64 - UnitBits), b));

        /// <summary>Adds a signed number, takes off a limb, and returns the signed carry.</summary>
        [MethodImpl(Inline)]
        public ulong Split(ulong addend, out ulong limb)
        {
            var sum = Low + addend;
            limb = sum & Limbs.Mask;
            var remainder = (long)(sum - (high << UnitBits));
            return (ulong)(remainder >> Limbs.LimbBits) + (high << (UnitBits - Limbs.LimbBits));
        }
    }
}
