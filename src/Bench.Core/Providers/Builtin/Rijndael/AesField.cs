using System.Numerics;
using System.Runtime.CompilerServices;

namespace Bench.Core.Providers.Builtin.Rijndael;

/// <summary>The arithmetic of FIPS 197 on a column, held as a little-endian word.</summary>
internal static class AesField
{
    /// <summary>Multiplies each byte by x.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static uint Double(uint column) => ((column & 0x7f7f7f7f) << 1) ^ (((column >> 7) & 0x01010101) * 0x1b);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static uint Mix(uint column)
    {
        var pairs = column ^ BitOperations.RotateRight(column, 8);
        return ((pairs & 0x7f7f7f7f) << 1)
            ^ (((pairs >> 7) & 0x01010101) * 0x1b)
            ^ pairs
            ^ column
            ^ BitOperations.RotateRight(pairs, 16);
    }

    /// <summary>InvMixColumns is MixColumns after this multiplication by 04·y² + 05.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static uint BeforeInverseMix(uint column)
    {
        var pairs = column ^ BitOperations.RotateRight(column, 16);
        return column
            ^ ((pairs & 0x3f3f3f3f) << 2)
            ^ (((pairs >> 7) & 0x01010101) * 0x36)
            ^ (((pairs >> 6) & 0x01010101) * 0x1b);
    }

    public static uint InverseMix(uint column) => Mix(BeforeInverseMix(column));
}
