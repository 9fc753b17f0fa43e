using System.Runtime.CompilerServices;
using static Bench.Core.Providers.Builtin.Modular.WordProduct;
using static Bench.Core.Providers.Builtin.TypeA.Limbs;

namespace Bench.Core.Providers.Builtin.TypeA;

/// <summary>Montgomery multiplication modulo q with R = 2^522, column by column.</summary>
/// <remarks>
/// .NET has no add-with-carry, so limbs hold 58 bits and no sum ever carries. The high parts of a column's
/// products (bit 58 and up) are summed exactly. The whole products are summed modulo 2^64, and taking the
/// high parts away leaves the exact sum of the low parts. The columns are written out because the JIT unrolls nothing.
/// </remarks>
[SkipLocalsInit]
internal static class MontgomeryArithmetic
{
    public const MethodImplOptions Kernel = MethodImplOptions.AggressiveOptimization | MethodImplOptions.NoInlining;

    /// <summary>The limbs of q.</summary>
    public const ulong Q0 = 0x36230c28e284d97,
        Q1 = 0x27a3fe6d3cc28f3,
        Q2 = 0x14dab7ba5be9253,
        Q3 = 0x3e6c125d1291679,
        Q4 = 0x010940622a7afda,
        Q5 = 0x17b60e58a347e00,
        Q6 = 0x27217e364bb946f,
        Q7 = 0x2ea21bb7be33a5b,
        Q8 = 0x000a7a73868e95f;

    /// <summary>-1/q modulo 2^58.</summary>
    public const ulong NegatedInverse = 0x1fc53896318fdd9;

    // With one factor shifted by the spare bits, the high word of a product starts at its bit 58.
    private const int Spare = 64 - LimbBits;
    private const ulong S0 = Q0 << Spare,
        S1 = Q1 << Spare,
        S2 = Q2 << Spare,
        S3 = Q3 << Spare,
        S4 = Q4 << Spare,
        S5 = Q5 << Spare,
        S6 = Q6 << Spare,
        S7 = Q7 << Spare,
        S8 = Q8 << Spare;

    [MethodImpl(Kernel)]
    public static void Multiply(in Limbs a, in Limbs b, out Columns wide)
    {
        Unsafe.SkipInit(out wide);

        // Two passes, so that each keeps its nine factors in registers.
        ReadOnlySpan<ulong> y = b;
        ulong s0 = a[0] << Spare,
            s1 = a[1] << Spare,
            s2 = a[2] << Spare,
            s3 = a[3] << Spare,
            s4 = a[4] << Spare,
            s5 = a[5] << Spare,
            s6 = a[6] << Spare,
            s7 = a[7] << Spare,
            s8 = a[8] << Spare;
        var h0 = High(y[0], s0);
        var h1 = High(y[1], s0) + High(y[0], s1);
        var h2 = High(y[2], s0) + High(y[1], s1) + High(y[0], s2);
        var h3 = High(y[3], s0) + High(y[2], s1) + High(y[1], s2) + High(y[0], s3);
        var h4 = High(y[4], s0) + High(y[3], s1) + High(y[2], s2) + High(y[1], s3) + High(y[0], s4);
        var h5 = High(y[5], s0) + High(y[4], s1) + High(y[3], s2) + High(y[2], s3) + High(y[1], s4) + High(y[0], s5);
        var h6 =
            High(y[6], s0)
            + High(y[5], s1)
            + High(y[4], s2)
            + High(y[3], s3)
            + High(y[2], s4)
            + High(y[1], s5)
            + High(y[0], s6);
        var h7 =
            High(y[7], s0)
            + High(y[6], s1)
            + High(y[5], s2)
            + High(y[4], s3)
            + High(y[3], s4)
            + High(y[2], s5)
            + High(y[1], s6)
            + High(y[0], s7);
        var h8 =
            High(y[8], s0)
            + High(y[7], s1)
            + High(y[6], s2)
            + High(y[5], s3)
            + High(y[4], s4)
            + High(y[3], s5)
            + High(y[2], s6)
            + High(y[1], s7)
            + High(y[0], s8);
        var h9 =
            High(y[8], s1)
            + High(y[7], s2)
            + High(y[6], s3)
            + High(y[5], s4)
            + High(y[4], s5)
            + High(y[3], s6)
            + High(y[2], s7)
            + High(y[1], s8);
        var h10 =
            High(y[8], s2)
            + High(y[7], s3)
            + High(y[6], s4)
            + High(y[5], s5)
            + High(y[4], s6)
            + High(y[3], s7)
            + High(y[2], s8);
        var h11 = High(y[8], s3) + High(y[7], s4) + High(y[6], s5) + High(y[5], s6) + High(y[4], s7) + High(y[3], s8);
        var h12 = High(y[8], s4) + High(y[7], s5) + High(y[6], s6) + High(y[5], s7) + High(y[4], s8);
        var h13 = High(y[8], s5) + High(y[7], s6) + High(y[6], s7) + High(y[5], s8);
        var h14 = High(y[8], s6) + High(y[7], s7) + High(y[6], s8);
        var h15 = High(y[8], s7) + High(y[7], s8);
        var h16 = High(y[8], s8);

        ulong a0 = a[0],
            a1 = a[1],
            a2 = a[2],
            a3 = a[3],
            a4 = a[4],
            a5 = a[5],
            a6 = a[6],
            a7 = a[7],
            a8 = a[8];
        wide[0] = a0 * y[0] - (h0 << LimbBits);
        wide[1] = a0 * y[1] + a1 * y[0] - (h1 << LimbBits) + h0;
        wide[2] = a0 * y[2] + a1 * y[1] + a2 * y[0] - (h2 << LimbBits) + h1;
        wide[3] = a0 * y[3] + a1 * y[2] + a2 * y[1] + a3 * y[0] - (h3 << LimbBits) + h2;
        wide[4] = a0 * y[4] + a1 * y[3] + a2 * y[2] + a3 * y[1] + a4 * y[0] - (h4 << LimbBits) + h3;
        wide[5] = a0 * y[5] + a1 * y[4] + a2 * y[3] + a3 * y[2] + a4 * y[1] + a5 * y[0] - (h5 << LimbBits) + h4;
        wide[6] =
            a0 * y[6] + a1 * y[5] + a2 * y[4] + a3 * y[3] + a4 * y[2] + a5 * y[1] + a6 * y[0] - (h6 << LimbBits) + h5;
        wide[7] =
            a0 * y[7]
            + a1 * y[6]
            + a2 * y[5]
            + a3 * y[4]
            + a4 * y[3]
            + a5 * y[2]
            + a6 * y[1]
            + a7 * y[0]
            - (h7 << LimbBits)
            + h6;
        wide[8] =
            a0 * y[8]
            + a1 * y[7]
            + a2 * y[6]
            + a3 * y[5]
            + a4 * y[4]
            + a5 * y[3]
            + a6 * y[2]
            + a7 * y[1]
            + a8 * y[0]
            - (h8 << LimbBits)
            + h7;
        wide[9] =
            a1 * y[8]
            + a2 * y[7]
            + a3 * y[6]
            + a4 * y[5]
            + a5 * y[4]
            + a6 * y[3]
            + a7 * y[2]
            + a8 * y[1]
            - (h9 << LimbBits)
            + h8;
        wide[10] =
            a2 * y[8] + a3 * y[7] + a4 * y[6] + a5 * y[5] + a6 * y[4] + a7 * y[3] + a8 * y[2] - (h10 << LimbBits) + h9;
        wide[11] = a3 * y[8] + a4 * y[7] + a5 * y[6] + a6 * y[5] + a7 * y[4] + a8 * y[3] - (h11 << LimbBits) + h10;
        wide[12] = a4 * y[8] + a5 * y[7] + a6 * y[6] + a7 * y[5] + a8 * y[4] - (h12 << LimbBits) + h11;
        wide[13] = a5 * y[8] + a6 * y[7] + a7 * y[6] + a8 * y[5] - (h13 << LimbBits) + h12;
        wide[14] = a6 * y[8] + a7 * y[7] + a8 * y[6] - (h14 << LimbBits) + h13;
        wide[15] = a7 * y[8] + a8 * y[7] - (h15 << LimbBits) + h14;
        wide[16] = a8 * y[8] - (h16 << LimbBits) + h15;
        wide[17] = h16;
    }

    [MethodImpl(Kernel)]
    public static void Square(in Limbs a, out Columns wide)
    {
        Unsafe.SkipInit(out wide);
        ulong a0 = a[0],
            a1 = a[1],
            a2 = a[2],
            a3 = a[3],
            a4 = a[4],
            a5 = a[5],
            a6 = a[6],
            a7 = a[7],
            a8 = a[8];
        ulong s0 = a0 << Spare,
            s1 = a1 << Spare,
            s2 = a2 << Spare,
            s3 = a3 << Spare,
            s4 = a4 << Spare,
            s5 = a5 << Spare,
            s6 = a6 << Spare,
            s7 = a7 << Spare,
            s8 = a8 << Spare;
        ulong d1 = a1 + a1,
            d2 = a2 + a2,
            d3 = a3 + a3,
            d4 = a4 + a4,
            d5 = a5 + a5,
            d6 = a6 + a6,
            d7 = a7 + a7,
            d8 = a8 + a8;
        var h0 = High(s0, a0);
        wide[0] = a0 * a0 - (h0 << LimbBits);
        var h1 = High(s0, d1);
        wide[1] = a0 * d1 - (h1 << LimbBits) + h0;
        var h2 = High(s0, d2) + High(s1, a1);
        wide[2] = a0 * d2 + a1 * a1 - (h2 << LimbBits) + h1;
        var h3 = High(s0, d3) + High(s1, d2);
        wide[3] = a0 * d3 + a1 * d2 - (h3 << LimbBits) + h2;
        var h4 = High(s0, d4) + High(s1, d3) + High(s2, a2);
        wide[4] = a0 * d4 + a1 * d3 + a2 * a2 - (h4 << LimbBits) + h3;
        var h5 = High(s0, d5) + High(s1, d4) + High(s2, d3);
        wide[5] = a0 * d5 + a1 * d4 + a2 * d3 - (h5 << LimbBits) + h4;
        var h6 = High(s0, d6) + High(s1, d5) + High(s2, d4) + High(s3, a3);
        wide[6] = a0 * d6 + a1 * d5 + a2 * d4 + a3 * a3 - (h6 << LimbBits) + h5;
        var h7 = High(s0, d7) + High(s1, d6) + High(s2, d5) + High(s3, d4);
        wide[7] = a0 * d7 + a1 * d6 + a2 * d5 + a3 * d4 - (h7 << LimbBits) + h6;
        var h8 = High(s0, d8) + High(s1, d7) + High(s2, d6) + High(s3, d5) + High(s4, a4);
        wide[8] = a0 * d8 + a1 * d7 + a2 * d6 + a3 * d5 + a4 * a4 - (h8 << LimbBits) + h7;
        var h9 = High(s1, d8) + High(s2, d7) + High(s3, d6) + High(s4, d5);
        wide[9] = a1 * d8 + a2 * d7 + a3 * d6 + a4 * d5 - (h9 << LimbBits) + h8;
        var h10 = High(s2, d8) + High(s3, d7) + High(s4, d6) + High(s5, a5);
        wide[10] = a2 * d8 + a3 * d7 + a4 * d6 + a5 * a5 - (h10 << LimbBits) + h9;
        var h11 = High(s3, d8) + High(s4, d7) + High(s5, d6);
        wide[11] = a3 * d8 + a4 * d7 + a5 * d6 - (h11 << LimbBits) + h10;
        var h12 = High(s4, d8) + High(s5, d7) + High(s6, a6);
        wide[12] = a4 * d8 + a5 * d7 + a6 * a6 - (h12 << LimbBits) + h11;
        var h13 = High(s5, d8) + High(s6, d7);
        wide[13] = a5 * d8 + a6 * d7 - (h13 << LimbBits) + h12;
        var h14 = High(s6, d8) + High(s7, a7);
        wide[14] = a6 * d8 + a7 * a7 - (h14 << LimbBits) + h13;
        var h15 = High(s7, d8);
        wide[15] = a7 * d8 - (h15 << LimbBits) + h14;
        var h16 = High(s8, a8);
        wide[16] = a8 * a8 - (h16 << LimbBits) + h15;
        wide[17] = h16;
    }

    /// <summary>Divides by R modulo q. The result is less than q + wide / R.</summary>
    [MethodImpl(Kernel)]
    public static void Reduce(in Columns wide, out Limbs result)
    {
        Unsafe.SkipInit(out result);
        var low = wide[0];
        var m0 = low * NegatedInverse & Mask;
        var carry = Carry(low + m0 * Q0, High(S0, m0));
        low = wide[1] + m0 * Q1 + carry;
        var m1 = low * NegatedInverse & Mask;
        carry = Carry(low + m1 * Q0, High(S1, m0) + High(S0, m1));
        low = wide[2] + m0 * Q2 + m1 * Q1 + carry;
        var m2 = low * NegatedInverse & Mask;
        carry = Carry(low + m2 * Q0, High(S2, m0) + High(S1, m1) + High(S0, m2));
        low = wide[3] + m0 * Q3 + m1 * Q2 + m2 * Q1 + carry;
        var m3 = low * NegatedInverse & Mask;
        carry = Carry(low + m3 * Q0, High(S3, m0) + High(S2, m1) + High(S1, m2) + High(S0, m3));
        low = wide[4] + m0 * Q4 + m1 * Q3 + m2 * Q2 + m3 * Q1 + carry;
        var m4 = low * NegatedInverse & Mask;
        carry = Carry(low + m4 * Q0, High(S4, m0) + High(S3, m1) + High(S2, m2) + High(S1, m3) + High(S0, m4));
        low = wide[5] + m0 * Q5 + m1 * Q4 + m2 * Q3 + m3 * Q2 + m4 * Q1 + carry;
        var m5 = low * NegatedInverse & Mask;
        carry = Carry(
            low + m5 * Q0,
            High(S5, m0) + High(S4, m1) + High(S3, m2) + High(S2, m3) + High(S1, m4) + High(S0, m5)
        );
        low = wide[6] + m0 * Q6 + m1 * Q5 + m2 * Q4 + m3 * Q3 + m4 * Q2 + m5 * Q1 + carry;
        var m6 = low * NegatedInverse & Mask;
        carry = Carry(
            low + m6 * Q0,
            High(S6, m0) + High(S5, m1) + High(S4, m2) + High(S3, m3) + High(S2, m4) + High(S1, m5) + High(S0, m6)
        );
        low = wide[7] + m0 * Q7 + m1 * Q6 + m2 * Q5 + m3 * Q4 + m4 * Q3 + m5 * Q2 + m6 * Q1 + carry;
        var m7 = low * NegatedInverse & Mask;
        carry = Carry(
            low + m7 * Q0,
            High(S7, m0)
                + High(S6, m1)
                + High(S5, m2)
                + High(S4, m3)
                + High(S3, m4)
                + High(S2, m5)
                + High(S1, m6)
                + High(S0, m7)
        );
        low = wide[8] + m0 * Q8 + m1 * Q7 + m2 * Q6 + m3 * Q5 + m4 * Q4 + m5 * Q3 + m6 * Q2 + m7 * Q1 + carry;
        var m8 = low * NegatedInverse & Mask;
        carry = Carry(
            low + m8 * Q0,
            High(S8, m0)
                + High(S7, m1)
                + High(S6, m2)
                + High(S5, m3)
                + High(S4, m4)
                + High(S3, m5)
                + High(S2, m6)
                + High(S1, m7)
                + High(S0, m8)
        );
        low = wide[9] + m1 * Q8 + m2 * Q7 + m3 * Q6 + m4 * Q5 + m5 * Q4 + m6 * Q3 + m7 * Q2 + m8 * Q1 + carry;
        result[0] = low & Mask;
        carry = Carry(
            low,
            High(S8, m1)
                + High(S7, m2)
                + High(S6, m3)
                + High(S5, m4)
                + High(S4, m5)
                + High(S3, m6)
                + High(S2, m7)
                + High(S1, m8)
        );
        low = wide[10] + m2 * Q8 + m3 * Q7 + m4 * Q6 + m5 * Q5 + m6 * Q4 + m7 * Q3 + m8 * Q2 + carry;
        result[1] = low & Mask;
        carry = Carry(
            low,
            High(S8, m2) + High(S7, m3) + High(S6, m4) + High(S5, m5) + High(S4, m6) + High(S3, m7) + High(S2, m8)
        );
        low = wide[11] + m3 * Q8 + m4 * Q7 + m5 * Q6 + m6 * Q5 + m7 * Q4 + m8 * Q3 + carry;
        result[2] = low & Mask;
        carry = Carry(low, High(S8, m3) + High(S7, m4) + High(S6, m5) + High(S5, m6) + High(S4, m7) + High(S3, m8));
        low = wide[12] + m4 * Q8 + m5 * Q7 + m6 * Q6 + m7 * Q5 + m8 * Q4 + carry;
        result[3] = low & Mask;
        carry = Carry(low, High(S8, m4) + High(S7, m5) + High(S6, m6) + High(S5, m7) + High(S4, m8));
        low = wide[13] + m5 * Q8 + m6 * Q7 + m7 * Q6 + m8 * Q5 + carry;
        result[4] = low & Mask;
        carry = Carry(low, High(S8, m5) + High(S7, m6) + High(S6, m7) + High(S5, m8));
        low = wide[14] + m6 * Q8 + m7 * Q7 + m8 * Q6 + carry;
        result[5] = low & Mask;
        carry = Carry(low, High(S8, m6) + High(S7, m7) + High(S6, m8));
        low = wide[15] + m7 * Q8 + m8 * Q7 + carry;
        result[6] = low & Mask;
        carry = Carry(low, High(S8, m7) + High(S7, m8));
        low = wide[16] + m8 * Q8 + carry;
        result[7] = low & Mask;
        carry = Carry(low, High(S8, m8));
        result[8] = wide[17] + carry;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ulong Carry(ulong low, ulong high) => ((low - (high << LimbBits)) >> LimbBits) + high;

    /// <summary>A product before reduction. A column may exceed 58 bits.</summary>
    [InlineArray(2 * Count)]
    public struct Columns
    {
        private ulong first;
    }
}
