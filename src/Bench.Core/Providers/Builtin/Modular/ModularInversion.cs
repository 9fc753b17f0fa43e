using System.Numerics;
using System.Runtime.CompilerServices;

namespace Bench.Core.Providers.Builtin.Modular;

/// <summary>
/// Inversion modulo q by the division steps of Bernstein and Yang ("Fast constant-time gcd computation and modular
/// inversion", 2019), stopping early. It costs a tenth of a power.
/// </summary>
/// <param name="modulus">The limbs of an odd prime q of at most 512 bits, least significant first.</param>
/// <param name="limbBits">Even, and from 56 to 58.</param>
/// <param name="negatedInverse">-1/q modulo the limbs' radix.</param>
internal sealed class ModularInversion(ulong[] modulus, int limbBits, ulong negatedInverse)
{
    // Each batch lets a coefficient grow by q, and 513 bits take at most 54 batches.
    private const int MaxMultiples = 64;

    // Half limbs, so that every product fits a long. Only the top digit of a number carries a sign.
    private readonly int digitBits = limbBits / 2;

    private long DigitMask => (1L << digitBits) - 1;

    /// <summary>An inverse below 128q, of a number that q does not divide.</summary>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public void Invert(ReadOnlySpan<ulong> number, Span<ulong> inverse)
    {
        // Throughout, f = d·number and g = e·number modulo q. At the end g is 0 and f is 1 or -1.
        var digits = 2 * modulus.Length;
        Span<long> q = stackalloc long[digits],
            f = stackalloc long[digits],
            g = stackalloc long[digits];
        Span<long> d = stackalloc long[digits],
            e = stackalloc long[digits];
        Split(modulus, q);
        Split(modulus, f);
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
        inverse.Clear();
        long carry = 0;
        for (var i = 0; i < digits; i++, carry >>= digitBits)
        {
            carry += (sign * d[i]) + (MaxMultiples * q[i]);
            inverse[i / 2] |= (ulong)(carry & DigitMask) << (i % 2 * digitBits);
        }
    }

    private void Split(ReadOnlySpan<ulong> number, Span<long> digits)
    {
        for (var i = 0; i < digits.Length; i++)
        {
            digits[i] = (long)(number[i / 2] >> (i % 2 * digitBits)) & DigitMask;
        }
    }

    // One digit's worth of steps depends on the lowest digits alone.
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private Matrix TakeSteps(ref int delta, long f, long g)
    {
        long ff = 1,
            fg = 0,
            gf = 0,
            gg = 1;
        for (var left = digitBits; ; )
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
    private void Apply(in Matrix matrix, Span<long> f, Span<long> g, ReadOnlySpan<long> q)
    {
        var (ff, fg, gf, gg) = matrix;
        var (bits, mask) = (digitBits, DigitMask);
        long nextF = (ff * f[0]) + (fg * g[0]),
            nextG = (gf * f[0]) + (gg * g[0]);
        long timesF = (nextF * (long)negatedInverse) & mask,
            timesG = (nextG * (long)negatedInverse) & mask;
        nextF = (nextF + (timesF * q[0])) >> bits;
        nextG = (nextG + (timesG * q[0])) >> bits;
        for (var i = 1; i < q.Length; i++, nextF >>= bits, nextG >>= bits)
        {
            nextF += (ff * f[i]) + (fg * g[i]) + (timesF * q[i]);
            nextG += (gf * f[i]) + (gg * g[i]) + (timesG * q[i]);
            f[i - 1] = nextF & mask;
            g[i - 1] = nextG & mask;
        }

        f[^1] = nextF;
        g[^1] = nextG;
    }

    private readonly record struct Matrix(long FToF, long GToF, long FToG, long GToG);
}
