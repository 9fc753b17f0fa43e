using System.Runtime.CompilerServices;

namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>The power 3·(p¹² - 1) / r. The factor 3 makes it cheaper, and mcl and blst have it too.</summary>
[SkipLocalsInit]
internal static class FinalExponentiation
{
    // The lowest three of the six bits that are set in |z|.
    private static ReadOnlySpan<byte> SparseBits => [16, 48, 57];

    public static Fp12 Apply(in Fp12 value)
    {
        // The power (p⁶ - 1)(p² + 1) leads into the cyclotomic subgroup.
        var f = value.Conjugate() * value.Invert();
        f = f.Frobenius().Frobenius() * f;

        // What remains is (z - 1)²(z + p)(z² + p² - 1) + 3.
        var power = PowerZ(f) * f.Conjugate();
        power = PowerZ(power) * power.Conjugate();
        power = PowerZ(power) * power.Frobenius();
        power = PowerZ(PowerZ(power)) * power.Frobenius().Frobenius() * power.Conjugate();
        power *= f;
        Square(ref f);
        return power * f;
    }

    // The long runs of squarings use Karabina's compressed form, which leaves out two of the six coefficients.
    private static Fp12 PowerZ(in Fp12 value)
    {
        Span<Fp12> squares = stackalloc Fp12[SparseBits.Length];
        var square = value;
        var bit = 0;
        for (var i = 0; i < squares.Length; i++)
        {
            for (; bit < SparseBits[i]; bit++)
            {
                SquareCompressed(ref square);
            }

            squares[i] = square;
        }

        return TryDecompress(squares)
            ? MultiplyBySquares(squares[0] * squares[1] * squares[2], squares[2], bit).Conjugate()
            : MultiplyBySquares(Fp12.One, value, 0).Conjugate();
    }

    // Takes in the bits of |z| above the given one, to which the square belongs.
    private static Fp12 MultiplyBySquares(Fp12 product, Fp12 square, int bit)
    {
        while (++bit < 64)
        {
            Square(ref square);
            if (CurveParameters.IsSetInZ(bit))
            {
                product *= square;
            }
        }

        return product;
    }

    // Granger and Scott's squaring in the cyclotomic subgroup.
    private static void Square(ref Fp12 f)
    {
        SquareInFp4(f.Even.C0, f.Odd.C1, out var constant, out var linear);
        f.Even.C0 = ThriceLessTwice(constant, f.Even.C0);
        f.Odd.C1 = ThricePlusTwice(linear, f.Odd.C1);
        SquareCompressed(ref f);
    }

    [MethodImpl(Montgomery.Optimized)]
    private static void SquareCompressed(ref Fp12 f)
    {
        SquareInFp4(f.Odd.C0, f.Even.C2, out var firstConstant, out var firstLinear);
        SquareInFp4(f.Even.C1, f.Odd.C2, out var secondConstant, out var secondLinear);
        f.Even.C1 = ThriceLessTwice(firstConstant, f.Even.C1);
        f.Odd.C2 = ThricePlusTwice(firstLinear, f.Odd.C2);
        f.Even.C2 = ThriceLessTwice(secondConstant, f.Even.C2);
        f.Odd.C0 = ThricePlusTwice(secondLinear.TimesXi(), f.Odd.C0);
    }

    // False if a divisor is zero, as it is for the value 1.
    private static bool TryDecompress(Span<Fp12> values)
    {
        Span<Fp2> inverses = stackalloc Fp2[values.Length];
        for (var i = 0; i < values.Length; i++)
        {
            inverses[i] = values[i].Odd.C0.Twice().Twice();
        }

        if (!BatchInversion.TryInvert(inverses))
        {
            return false;
        }

        for (var i = 0; i < values.Length; i++)
        {
            ref var f = ref values[i];
            f.Odd.C1 = (f.Odd.C2.Square().TimesXi() + f.Even.C1.Square().Thrice() - f.Even.C2.Twice()) * inverses[i];
            var sum = f.Odd.C1.Square().Twice() + (f.Odd.C0 * f.Odd.C2) - (f.Even.C2 * f.Even.C1).Thrice();
            f.Even.C0 = (sum.TimesXi() + Fp2.One).Normalize();
        }

        return true;
    }

    // The square of a + b·s, where s² = ξ.
    [MethodImpl(Montgomery.Optimized)]
    private static void SquareInFp4(in Fp2 a, in Fp2 b, out Fp2 constant, out Fp2 linear)
    {
        a.SquareWide(out var aa);
        b.SquareWide(out var bb);
        (a + b).SquareWide(out var mixed);
        aa.PlusXiTimes(bb).Reduce(out constant);
        mixed.Minus(aa, bb).Reduce(out linear);
    }

    // These two normalise, because the old coefficient would otherwise double with every squaring.
    [MethodImpl(Montgomery.Optimized)]
    private static Fp2 ThriceLessTwice(in Fp2 a, in Fp2 b) =>
        new((a.Real.Thrice() - b.Real.Twice()).Normalize(), (a.Imaginary.Thrice() - b.Imaginary.Twice()).Normalize());

    [MethodImpl(Montgomery.Optimized)]
    private static Fp2 ThricePlusTwice(in Fp2 a, in Fp2 b) =>
        new((a.Real.Thrice() + b.Real.Twice()).Normalize(), (a.Imaginary.Thrice() + b.Imaginary.Twice()).Normalize());
}
