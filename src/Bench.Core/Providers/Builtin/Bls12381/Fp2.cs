using System.Numerics;
using System.Runtime.CompilerServices;
using static Bench.Core.Providers.Builtin.Bls12381.Montgomery;

namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>An element of Fp[u], where u² = -1. The tower above it is built on ξ = 1 + u.</summary>
[SkipLocalsInit]
[method: MethodImpl(Inline)]
internal struct Fp2(in Fp real, in Fp imaginary) : IField<Fp2>
{
    public Fp Real = real;
    public Fp Imaginary = imaginary;

    private static readonly Fp Half = Fp.One.Twice().Invert();

    public static int Bytes => 2 * Fp.Bytes;

    public static Fp2 One { get; } = new(Fp.One, default);

    public static Fp2 NonSquare { get; } = (-FromNumbers(2, 1)).Normalize();

    public readonly bool IsZero => Real.IsZero && Imaginary.IsZero;

    public readonly bool IsOdd => Real.IsZero ? Imaginary.IsOdd : Real.IsOdd;

    public readonly bool IsLarger => Imaginary.IsZero ? Real.IsLarger : Imaginary.IsLarger;

    private static Fp RootOfNegatedNormOfNonSquare { get; } = NonSquare.Norm().InverseRoot() * NonSquare.Norm();

    [MethodImpl(Optimized)]
    public static Fp2 operator +(in Fp2 a, in Fp2 b) => new(a.Real + b.Real, a.Imaginary + b.Imaginary);

    [MethodImpl(Optimized)]
    public static Fp2 operator -(in Fp2 a, in Fp2 b) => new(a.Real - b.Real, a.Imaginary - b.Imaginary);

    [MethodImpl(Optimized)]
    public static Fp2 operator -(in Fp2 a) => new(-a.Real, -a.Imaginary);

    [MethodImpl(Optimized)]
    public static Fp2 operator *(in Fp2 a, in Fp2 b)
    {
        a.TimesWide(b).Reduce(out var product);
        return product;
    }

    [MethodImpl(Optimized)]
    public static Fp2 operator *(in Fp2 a, in Fp b) => new(a.Real * b, a.Imaginary * b);

    public static Fp2 FromNumber(BigInteger number) => FromNumbers(number, 0);

    public static Fp2 FromNumbers(BigInteger real, BigInteger imaginary) =>
        new(Fp.FromNumber(real), Fp.FromNumber(imaginary));

    public static bool TryRead(ReadOnlySpan<byte> bytes, out Fp2 element)
    {
        var isValid = Fp.TryRead(bytes, out var imaginary) & Fp.TryRead(bytes[Fp.Bytes..], out var real);
        element = new Fp2(real, imaginary);
        return isValid;
    }

    public readonly void Write(Span<byte> bytes)
    {
        Imaginary.Write(bytes);
        Real.Write(bytes[Fp.Bytes..]);
    }

    /// <summary>The product, whose parts count as two terms.</summary>
    [MethodImpl(Optimized)]
    public readonly Fp2Wide TimesWide(in Fp2 other)
    {
        var a = Real.Normalize();
        var b = Imaginary.Normalize();
        var c = other.Real.Normalize();
        var d = other.Imaginary.Normalize();
        Multiply(a + b, c + d, out var mixed);
        Multiply(a, c, out var reals);
        Multiply(b, d, out var imaginaries);
        return new Fp2Wide(reals - imaginaries, mixed - reals - imaginaries);
    }

    [MethodImpl(Optimized)]
    public readonly void SquareWide(out Fp2Wide square)
    {
        var a = Real.Normalize();
        var b = Imaginary.Normalize();
        var difference = (Real - Imaginary).Normalize();
        Multiply(a.Twice(), b, out square.Imaginary);
        Multiply(a + b, difference, out square.Real);
    }

    [MethodImpl(Optimized)]
    public readonly Fp2 Square()
    {
        SquareWide(out var wide);
        wide.Reduce(out var square);
        return square;
    }

    [MethodImpl(Optimized)]
    public readonly Fp2 Normalize() => new(Real.Normalize(), Imaginary.Normalize());

    [MethodImpl(Optimized)]
    public readonly Fp2 Twice() => new(Real.Twice(), Imaginary.Twice());

    [MethodImpl(Optimized)]
    public readonly Fp2 Thrice() => new(Real.Thrice(), Imaginary.Thrice());

    [MethodImpl(Optimized)]
    public readonly Fp2 TimesXi() => new(Real - Imaginary, Real + Imaginary);

    /// <summary>The power p.</summary>
    public readonly Fp2 Conjugate() => new(Real, -Imaginary);

    public readonly Fp2 Invert() => Conjugate() * Norm().Invert();

    // With s a root of the norm, the root's parts are those of (real + s) / 2 and of (s - real) / 2, in some order.
    public readonly bool TrySquareRoot(out Fp2 root)
    {
        var norm = Norm();
        var s = norm.InverseRoot() * norm;
        var isSquare = (s.Square() - norm).IsZero;
        var square = this;
        if (!isSquare)
        {
            square *= NonSquare;
            s *= RootOfNegatedNormOfNonSquare;
        }

        var mean = square.Imaginary.IsZero ? square.Real : (square.Real + s) * Half;
        var inverse = mean.InverseRoot();
        var part = inverse * mean;
        var otherPart = square.Imaginary * inverse * Half;
        root = (part.Square() - mean).IsZero ? new Fp2(part, otherPart) : new Fp2(-otherPart, part);
        return isSquare;
    }

    private readonly Fp Norm() => Real.Square() + Imaginary.Square();
}
