using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics.Arm;
using System.Runtime.Intrinsics.X86;

namespace Bench.Core.Providers.Builtin.Modular;

/// <summary>The high word of a 64-bit product. <see cref="Math"/> would send the low word through memory.</summary>
internal static class WordProduct
{
    /// <summary>What multiplies on this processor.</summary>
    public static string Multiplier =>
        Bmi2.X64.IsSupported ? "x86-64 MULX"
        : ArmBase.Arm64.IsSupported ? "ARM64 UMULH"
        : "portable code";

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong High(ulong a, ulong b) =>
        Bmi2.X64.IsSupported ? Bmi2.X64.MultiplyNoFlags(a, b)
        : ArmBase.Arm64.IsSupported ? ArmBase.Arm64.MultiplyHigh(a, b)
        : PortableHigh(a, b);

    private static ulong PortableHigh(ulong a, ulong b) => Math.BigMul(a, b, out _);
}
