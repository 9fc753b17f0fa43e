using System.Buffers.Binary;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Bench.Core.Providers.Builtin;

/// <summary>The first half of SSC2: a 127-bit shift register, newest word first, and its filter.</summary>
internal struct Ssc2Register(ReadOnlySpan<byte> seed)
{
    public uint X1 = BinaryPrimitives.ReadUInt32BigEndian(seed);
    public uint X2 = BinaryPrimitives.ReadUInt32BigEndian(seed[4..]);
    public uint X3 = BinaryPrimitives.ReadUInt32BigEndian(seed[8..]);
    public uint X4 = BinaryPrimitives.ReadUInt32BigEndian(seed[12..]);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Shift() => (X1, X2, X3, X4) = (X2 ^ (X3 << 31) ^ (X4 >> 1), X1, X2, X3);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public readonly uint Filter()
    {
        var odd = X4 | 1;
        var first = (ulong)X1 + odd;
        var second = (ulong)BitOperations.RotateLeft((uint)first, 16) + (X2 ^ ((uint)(first >> 32) * odd));
        return (uint)second + (X2 ^ X3) + (uint)(second >> 32);
    }
}

/// <summary>The second half of SSC2: a Fibonacci generator with lags 17 and 5, and its multiplexer.</summary>
/// <param name="ring">Places 1 to 17 are used, as in the description.</param>
internal unsafe struct Ssc2Fibonacci(uint* ring)
{
    public const int Length = 17;

    private uint older = Length;
    private uint newer = 5;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public uint Advance()
    {
        var old = ring[older];
        var sum = ring[older] = old + ring[newer];
        older = older == 1 ? Length : older - 1;
        newer = newer == 1 ? Length : newer - 1;
        return old + ring[1 + ((newer + (sum >> 28)) % 16)];
    }
}
