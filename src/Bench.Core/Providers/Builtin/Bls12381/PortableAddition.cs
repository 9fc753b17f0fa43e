using System.Runtime.CompilerServices;
using static Bench.Core.Providers.Builtin.Bls12381.Limbs;

namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>
/// What <see cref="Fp"/> does with vectors, limb by limb. With the intrinsics off, the runtime's emulation of vectors
/// would take most of a pairing's time.
/// </summary>
[SkipLocalsInit]
internal static class PortableAddition
{
    [MethodImpl(Montgomery.Optimized)]
    public static Fp Add(in Fp a, in Fp b, long sign)
    {
        ref readonly var x = ref Of(a);
        ref readonly var y = ref Of(b);
        var factor = (ulong)sign;
        return new Limbs
        {
            L0 = x.L0 + (factor * y.L0),
            L1 = x.L1 + (factor * y.L1),
            L2 = x.L2 + (factor * y.L2),
            L3 = x.L3 + (factor * y.L3),
            L4 = x.L4 + (factor * y.L4),
            L5 = x.L5 + (factor * y.L5),
            L6 = x.L6 + (factor * y.L6),
        }.ToElement();
    }

    /// <summary>Moves the excess of each limb, none of them negative, one limb up.</summary>
    [MethodImpl(Montgomery.Optimized)]
    public static Fp Carry(in Fp a)
    {
        ref readonly var x = ref Of(a);
        return new Limbs
        {
            L0 = x.L0 & Mask,
            L1 = (x.L1 & Mask) + (x.L0 >> LimbBits),
            L2 = (x.L2 & Mask) + (x.L1 >> LimbBits),
            L3 = (x.L3 & Mask) + (x.L2 >> LimbBits),
            L4 = (x.L4 & Mask) + (x.L3 >> LimbBits),
            L5 = (x.L5 & Mask) + (x.L4 >> LimbBits),
            L6 = x.L6 + (x.L5 >> LimbBits),
        }.ToElement();
    }
}
