using System.Runtime.CompilerServices;

namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>An element of Fp2[v], where v³ = ξ.</summary>
[SkipLocalsInit]
internal struct Fp6
{
    public Fp2 C0;
    public Fp2 C1;
    public Fp2 C2;

    public static Fp6 operator +(in Fp6 a, in Fp6 b)
    {
        Fp6 sum;
        sum.C0 = a.C0 + b.C0;
        sum.C1 = a.C1 + b.C1;
        sum.C2 = a.C2 + b.C2;
        return sum;
    }

    public static Fp6 operator -(in Fp6 a) =>
        new()
        {
            C0 = -a.C0,
            C1 = -a.C1,
            C2 = -a.C2,
        };

    public static Fp6 operator *(in Fp6 a, in Fp6 b)
    {
        a.TimesWide(b, out var wide);
        Fp6 product;
        wide.C0.Reduce(out product.C0);
        wide.C1.Reduce(out product.C1);
        wide.C2.Reduce(out product.C2);
        return product;
    }

    public readonly Fp6 TimesV() =>
        new()
        {
            C0 = C2.TimesXi(),
            C1 = C0,
            C2 = C1,
        };

    /// <summary>The product, whose parts count as nine terms.</summary>
    [MethodImpl(Montgomery.Optimized)]
    public readonly void TimesWide(in Fp6 other, out Wide product)
    {
        var v0 = C0.TimesWide(other.C0);
        var v1 = C1.TimesWide(other.C1);
        var v2 = C2.TimesWide(other.C2);
        product.C0 = v0.PlusXiTimes((C1 + C2).TimesWide(other.C1 + other.C2).Minus(v1, v2));
        product.C1 = (C0 + C1).TimesWide(other.C0 + other.C1).Minus(v0, v1).PlusXiTimes(v2);
        product.C2 = (C0 + C2).TimesWide(other.C0 + other.C2).Minus(v0, v2) + v1;
    }

    /// <summary>The product with constant + linear·v.</summary>
    [MethodImpl(Montgomery.Optimized)]
    public readonly void TimesWide(in Fp2 constant, in Fp2 linear, out Wide product)
    {
        var v0 = C0.TimesWide(constant);
        var v1 = C1.TimesWide(linear);
        product.C0 = v0.PlusXiTimes(C2.TimesWide(linear));
        product.C1 = (C0 + C1).TimesWide(constant + linear).Minus(v0, v1);
        product.C2 = C2.TimesWide(constant) + v1;
    }

    /// <summary>The product with linear·v.</summary>
    [MethodImpl(Montgomery.Optimized)]
    public readonly void TimesWide(in Fp2 linear, out Wide product)
    {
        product.C0 = C2.TimesXi().TimesWide(linear);
        product.C1 = C0.TimesWide(linear);
        product.C2 = C1.TimesWide(linear);
    }

    public readonly Fp6 Invert()
    {
        var c0 = C0.Square() - (C1 * C2).TimesXi();
        var c1 = C2.Square().TimesXi() - (C0 * C1);
        var c2 = C1.Square() - (C0 * C2);
        var scale = ((C0 * c0) + ((C2 * c1) + (C1 * c2)).TimesXi()).Invert();
        return new()
        {
            C0 = c0 * scale,
            C1 = c1 * scale,
            C2 = c2 * scale,
        };
    }

    /// <summary>A product before its reduction.</summary>
    public struct Wide
    {
        public Fp2Wide C0;
        public Fp2Wide C1;
        public Fp2Wide C2;
    }
}
