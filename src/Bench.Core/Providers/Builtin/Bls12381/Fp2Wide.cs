using System.Runtime.CompilerServices;
using static Bench.Core.Providers.Builtin.Bls12381.Montgomery;

namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>Products in Fp2 before their reduction, which a sum of them then needs only once.</summary>
[SkipLocalsInit]
[method: MethodImpl(Inline)]
internal struct Fp2Wide(in FpWide real, in FpWide imaginary)
{
    public FpWide Real = real;
    public FpWide Imaginary = imaginary;

    [MethodImpl(Optimized)]
    public static Fp2Wide operator +(in Fp2Wide a, in Fp2Wide b) => new(a.Real + b.Real, a.Imaginary + b.Imaginary);

    [MethodImpl(Optimized)]
    public static Fp2Wide operator -(in Fp2Wide a, in Fp2Wide b) => new(a.Real - b.Real, a.Imaginary - b.Imaginary);

    /// <summary>This - a - b, the last step of Karatsuba's method.</summary>
    [MethodImpl(Optimized)]
    public readonly Fp2Wide Minus(in Fp2Wide a, in Fp2Wide b) =>
        new(Real - a.Real - b.Real, Imaginary - a.Imaginary - b.Imaginary);

    /// <summary>This + ξ·a.</summary>
    [MethodImpl(Optimized)]
    public readonly Fp2Wide PlusXiTimes(in Fp2Wide a) =>
        new(Real + a.Real - a.Imaginary, Imaginary + a.Real + a.Imaginary);

    /// <remarks>Returning the result would make the JIT copy it.</remarks>
    [MethodImpl(Inline)]
    public readonly void Reduce(out Fp2 result)
    {
        Montgomery.Reduce(Real, out result.Real);
        Montgomery.Reduce(Imaginary, out result.Imaginary);
    }
}
