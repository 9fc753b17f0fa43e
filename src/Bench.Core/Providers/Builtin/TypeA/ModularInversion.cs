using System.Numerics;
using System.Runtime.CompilerServices;

namespace Bench.Core.Providers.Builtin.TypeA;

/// <summary>
/// Inversion modulo q by the division steps of Bernstein and Yang ("Fast constant-time gcd computation and modular
/// inversion", 2019), stopping early. It costs a tenth of a power.
/// </summary>
internal static class ModularInversion
{
    // Half limbs, so that every product fits a long. Only the top digit of a number carries a sign.
    private const int DigitBits = Limbs.LimbBits / 2;
    private const int Digits = 2 * Limbs.Count;
    private const long DigitMask = (1L << DigitBits) - 1;

    // Each batch lets a coefficient grow by q, and 513 bits take at most 52 batches.
    private const int MaxMultiples = 64;

    private static readonly Limbs Modulus = Limbs.From(TypeAParameters.Q);

    /// <summary>An inverse below 128q, of a number that q does not divide.</summary>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public static Limbs Invert(in Limbs number)
    {
        // Throughout, f = d·number and g = e·number modulo q. At the end g is 0 and f is 1 or -1.
        Span<long> q = stackalloc long[Digits],
            f = stackalloc long[Digits],
            g = stackalloc long[Digits];
        Span<long> d = stackalloc long[Digits],
            e = stackalloc long[Digits];
        Split(Modulus, q);
        Split(Modulus, f);
        Split(number, g);
        e[0] = 1;
        var delta = 1;
        while (g.ContainsAnyExcept(0))
        {
            var batch = TakeSteps(ref delta, f[0], g[0]);
            Apply(batch, f, g, q);
            Apply(batch, d, e, q);
        }

        var sign = f[^1] < 0 ? -1 : 1;
        Limbs inverse = default;
        long carry = 0;
        for (var i = 0; i < Digits; i++, carry >>= DigitBits)
        {
            carry += (sign * d[i]) + (MaxMultiples * q[i]);
            inverse[i / 2] |= (ulong)(carry & DigitMask) << (i % 2 * DigitBits);
        }

        return inverse;
    }

    private static void Split(in Limbs number, Span<long> digits)
    {
        for (var i = 0; i < Digits; i++)
        {
            digits[i] = (long)(number[i / 2] >> (i % 2 * DigitBits)) & DigitMask;
        }
    }

    // One digit's worth of steps depends on the lowest digits alone.
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private static Matrix TakeSteps(ref int delta, long f, long g)
    {
        long ff = 1,
            fg = 0,
            gf = 0,
            gg = 1;
        for (var left = DigitBits; ; )
        {
            var zeros = BitOperations.TrailingZeroCount(g | (1L << left));
            (g, ff, fg, delta, left) = (g >> zeros, ff << zeros, fg << zeros, delta + zeros, left - zeros);
            if (left == 0)
            {
                return new Matrix(ff, fg, gf, gg);
            }

            if (delta > 0)
            {
                (delta, f, g, ff, fg, gf, gg) = (-delta, g, -f, gf, gg, -ff, -fg);
            }

            (g, gf, gg) = (g + f, gf + ff, gg + fg);
        }
    }

    // Multiplies the pair by the matrix, adds the multiples of q that clear the lowest digits, and drops those.
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private static void Apply(in Matrix matrix, Span<long> f, Span<long> g, ReadOnlySpan<long> q)
    {
        var (ff, fg, gf, gg) = matrix;
        long nextF = (ff * f[0]) + (fg * g[0]),
            nextG = (gf * f[0]) + (gg * g[0]);
        long timesF = (nextF * (long)MontgomeryArithmetic.NegatedInverse) & DigitMask,
            timesG = (nextG * (long)MontgomeryArithmetic.NegatedInverse) & DigitMask;
        nextF = (nextF + (timesF * q[0])) >> DigitBits;
        nextG = (nextG + (timesG * q[0])) >> DigitBits;
        for (var i = 1; i < Digits; i++, nextF >>= DigitBits, nextG >>= DigitBits)
        {
            nextF += (ff * f[i]) + (fg * g[i]) + (timesF * q[i]);
            nextG += (gf * f[i]) + (gg * g[i]) + (timesG * q[i]);
            f[i - 1] = nextF & DigitMask;
            g[i - 1] = nextG & DigitMask;
        }

        f[^1] = nextF;
        g[^1] = nextG;
    }

    private readonly record struct Matrix(long FToF, long GToF, long FToG, long GToG);
}
