using System.Runtime.CompilerServices;
using static System.Numerics.BitOperations;

namespace Bench.Core.Providers.Builtin;

/// <summary>
/// The compression function of SHA-0 (FIPS 180) and SHA-1 (FIPS 180-1), which differ by one rotation.
/// </summary>
internal static unsafe class ShaCompression
{
    public const int StateWords = 5;
    public const int BlockWords = 16;
    public const int ScheduleWords = 80;

    /// <param name="schedule">Begins with the block; the rest is scratch.</param>
    /// <param name="rotation">0 for SHA-0, 1 for SHA-1.</param>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Compress(uint* state, uint* schedule, int rotation)
    {
        for (var w = schedule + BlockWords; w < schedule + ScheduleWords; w += 2)
        {
            w[0] = RotateLeft(w[-3] ^ w[-8] ^ w[-14] ^ w[-16], rotation);
            w[1] = RotateLeft(w[-2] ^ w[-7] ^ w[-13] ^ w[-15], rotation);
        }

        Steps(state, schedule);
    }

    // Five steps bring the variables back to their places, so none has to be moved.
    private static void Steps(uint* state, uint* w)
    {
        uint a = state[0],
            b = state[1],
            c = state[2],
            d = state[3],
            e = state[4];
        for (var end = w + 20; w < end; w += 5)
        {
            e += w[0] + 0x5a827999 + (d ^ (b & (c ^ d))) + RotateLeft(a, 5);
            b = RotateLeft(b, 30);
            d += w[1] + 0x5a827999 + (c ^ (a & (b ^ c))) + RotateLeft(e, 5);
            a = RotateLeft(a, 30);
            c += w[2] + 0x5a827999 + (b ^ (e & (a ^ b))) + RotateLeft(d, 5);
            e = RotateLeft(e, 30);
            b += w[3] + 0x5a827999 + (a ^ (d & (e ^ a))) + RotateLeft(c, 5);
            d = RotateLeft(d, 30);
            a += w[4] + 0x5a827999 + (e ^ (c & (d ^ e))) + RotateLeft(b, 5);
            c = RotateLeft(c, 30);
        }

        for (var end = w + 20; w < end; w += 5)
        {
            e += w[0] + 0x6ed9eba1 + (b ^ c ^ d) + RotateLeft(a, 5);
            b = RotateLeft(b, 30);
            d += w[1] + 0x6ed9eba1 + (a ^ b ^ c) + RotateLeft(e, 5);
            a = RotateLeft(a, 30);
            c += w[2] + 0x6ed9eba1 + (e ^ a ^ b) + RotateLeft(d, 5);
            e = RotateLeft(e, 30);
            b += w[3] + 0x6ed9eba1 + (d ^ e ^ a) + RotateLeft(c, 5);
            d = RotateLeft(d, 30);
            a += w[4] + 0x6ed9eba1 + (c ^ d ^ e) + RotateLeft(b, 5);
            c = RotateLeft(c, 30);
        }

        for (var end = w + 20; w < end; w += 5)
        {
            e += w[0] + 0x8f1bbcdc + ((b & c) | (d & (b | c))) + RotateLeft(a, 5);
            b = RotateLeft(b, 30);
            d += w[1] + 0x8f1bbcdc + ((a & b) | (c & (a | b))) + RotateLeft(e, 5);
            a = RotateLeft(a, 30);
            c += w[2] + 0x8f1bbcdc + ((e & a) | (b & (e | a))) + RotateLeft(d, 5);
            e = RotateLeft(e, 30);
            b += w[3] + 0x8f1bbcdc + ((d & e) | (a & (d | e))) + RotateLeft(c, 5);
            d = RotateLeft(d, 30);
            a += w[4] + 0x8f1bbcdc + ((c & d) | (e & (c | d))) + RotateLeft(b, 5);
            c = RotateLeft(c, 30);
        }

        for (var end = w + 20; w < end; w += 5)
        {
            e += w[0] + 0xca62c1d6 + (b ^ c ^ d) + RotateLeft(a, 5);
            b = RotateLeft(b, 30);
            d += w[1] + 0xca62c1d6 + (a ^ b ^ c) + RotateLeft(e, 5);
            a = RotateLeft(a, 30);
            c += w[2] + 0xca62c1d6 + (e ^ a ^ b) + RotateLeft(d, 5);
            e = RotateLeft(e, 30);
            b += w[3] + 0xca62c1d6 + (d ^ e ^ a) + RotateLeft(c, 5);
            d = RotateLeft(d, 30);
            a += w[4] + 0xca62c1d6 + (c ^ d ^ e) + RotateLeft(b, 5);
            c = RotateLeft(c, 30);
        }

        state[0] += a;
        state[1] += b;
        state[2] += c;
        state[3] += d;
        state[4] += e;
    }
}
