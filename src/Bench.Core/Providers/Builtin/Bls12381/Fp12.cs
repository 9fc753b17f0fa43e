using System.Runtime.CompilerServices;

namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>An element of Fp6[w], where w² = v. A pairing's values live here.</summary>
[SkipLocalsInit]
internal struct Fp12
{
    public Fp6 Even;
    public Fp6 Odd;

    /// <summary>The power p multiplies w^k by item k.</summary>
    public static readonly Fp2[] FrobeniusFactors = ComputeFrobeniusFactors();

    public static Fp12 One => new() { Even = new() { C0 = Fp2.One } };

    [MethodImpl(Montgomery.Optimized)]
    public static Fp12 operator *(in Fp12 a, in Fp12 b)
    {
        a.Even.TimesWide(b.Even, out var evens);
        a.Odd.TimesWide(b.Odd, out var odds);
        (a.Even + a.Odd).TimesWide(b.Even + b.Odd, out var mixed);
        Combine(evens, odds, mixed, out var product);
        return product;
    }

    /// <summary>Multiplies by a line's value, which is constant + linear·v + cross·v·w.</summary>
    [MethodImpl(Montgomery.Optimized)]
    public void MultiplyByLine(in Fp2 constant, in Fp2 linear, in Fp2 cross)
    {
        Even.TimesWide(constant, linear, out var evens);
        Odd.TimesWide(cross, out var odds);
        (Even + Odd).TimesWide(constant, linear + cross, out var mixed);
        Combine(evens, odds, mixed, out this);
    }

    // (a + b·w)² = (a + b)(a + v·b) - ab - v·ab + 2ab·w.
    [MethodImpl(Montgomery.Optimized)]
    public void SquareInPlace()
    {
        Even.TimesWide(Odd, out var ab);
        (Even + Odd).TimesWide(Even + Odd.TimesV(), out var mixed);
        (mixed.C0 - ab.C0.PlusXiTimes(ab.C2)).Reduce(out Even.C0);
        mixed.C1.Minus(ab.C1, ab.C0).Reduce(out Even.C1);
        mixed.C2.Minus(ab.C2, ab.C1).Reduce(out Even.C2);
        (ab.C0 + ab.C0).Reduce(out Odd.C0);
        (ab.C1 + ab.C1).Reduce(out Odd.C1);
        (ab.C2 + ab.C2).Reduce(out Odd.C2);
    }

    /// <summary>The power p⁶, which is the inverse for a pairing's value.</summary>
    public readonly Fp12 Conjugate() => new() { Even = Even, Odd = -Odd };

    /// <summary>The power p.</summary>
    public readonly Fp12 Frobenius()
    {
        Fp12 power;
        power.Even.C0 = Even.C0.Conjugate();
        power.Odd.C0 = Odd.C0.Conjugate() * FrobeniusFactors[1];
        power.Even.C1 = Even.C1.Conjugate() * FrobeniusFactors[2];
        power.Odd.C1 = Odd.C1.Conjugate() * FrobeniusFactors[3];
        power.Even.C2 = Even.C2.Conjugate() * FrobeniusFactors[4];
        power.Odd.C2 = Odd.C2.Conjugate() * FrobeniusFactors[5];
        return power;
    }

    public readonly Fp12 Invert()
    {
        var scale = ((Even * Even) + -(Odd * Odd).TimesV()).Invert();
        return new() { Even = Even * scale, Odd = -(Odd * scale) };
    }

    public readonly bool IsEqualTo(in Fp12 other) =>
        (Even.C0 - other.Even.C0).IsZero
        && (Even.C1 - other.Even.C1).IsZero
        && (Even.C2 - other.Even.C2).IsZero
        && (Odd.C0 - other.Odd.C0).IsZero
        && (Odd.C1 - other.Odd.C1).IsZero
        && (Odd.C2 - other.Odd.C2).IsZero;

    /// <summary>The twelve coefficients in the tower's order.</summary>
    public readonly byte[] ToBytes()
    {
        ReadOnlySpan<Fp2> pairs = [Even.C0, Even.C1, Even.C2, Odd.C0, Odd.C1, Odd.C2];
        var bytes = new byte[pairs.Length * Fp2.Bytes];
        for (var i = 0; i < pairs.Length; i++)
        {
            pairs[i].Real.Write(bytes.AsSpan(i * Fp2.Bytes));
            pairs[i].Imaginary.Write(bytes.AsSpan((i * Fp2.Bytes) + Fp.Bytes));
        }

        return bytes;
    }

    // The end of Karatsuba's method. Its sums of 27 terms are the longest anywhere.
    [MethodImpl(Montgomery.Optimized)]
    private static void Combine(in Fp6.Wide evens, in Fp6.Wide odds, in Fp6.Wide mixed, out Fp12 product)
    {
        evens.C0.PlusXiTimes(odds.C2).Reduce(out product.Even.C0);
        (evens.C1 + odds.C0).Reduce(out product.Even.C1);
        (evens.C2 + odds.C1).Reduce(out product.Even.C2);
        mixed.C0.Minus(evens.C0, odds.C0).Reduce(out product.Odd.C0);
        mixed.C1.Minus(evens.C1, odds.C1).Reduce(out product.Odd.C1);
        mixed.C2.Minus(evens.C2, odds.C2).Reduce(out product.Odd.C2);
    }

    // The powers of w^(p - 1), which is ξ^((p - 1) / 6).
    private static Fp2[] ComputeFrobeniusFactors()
    {
        var exponent = (CurveParameters.P - 1) / 6;
        var factor = Fp2.One;
        for (var bit = (int)exponent.GetBitLength() - 1; bit >= 0; bit--)
        {
            factor = (exponent >> bit).IsEven ? factor.Square() : factor.Square().TimesXi();
        }

        var factors = new Fp2[6];
        factors[0] = Fp2.One;
        for (var k = 1; k < factors.Length; k++)
        {
            factors[k] = factors[k - 1] * factor;
        }

        return factors;
    }
}
