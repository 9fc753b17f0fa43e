using System.Runtime.CompilerServices;
using static Bench.Core.Providers.Builtin.Bls12381.Montgomery;

namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>A product before its reduction, or a sum of at most <see cref="Fp.MaxTerms"/> of them.</summary>
[SkipLocalsInit]
[method: MethodImpl(Inline)]
internal readonly struct FpWide(in Fp low, in Fp high)
{
    public readonly Fp Low = low;
    public readonly Fp High = high;

    [MethodImpl(Inline)]
    public static FpWide operator +(in FpWide a, in FpWide b) => new(a.Low + b.Low, a.High + b.High);

    [MethodImpl(Inline)]
    public static FpWide operator -(in FpWide a, in FpWide b) => new(a.Low - b.Low, a.High - b.High);
}
