using System.Runtime.CompilerServices;
using Bench.Core.Abstractions;
using static System.Buffers.Binary.BinaryPrimitives;
using static System.Numerics.BitOperations;
using static Bench.Core.Providers.Builtin.ShaCompression;

namespace Bench.Core.Providers.Builtin;

/// <summary>
/// SEAL 3.0 (Rogaway and Coppersmith), big-endian, with 4096 bytes to a position index. A longer message goes on at the
/// next index.
/// </summary>
internal sealed unsafe class Seal3(byte[] iv) : Cipher
{
    public const int StateBytes = sizeof(uint) * TableWords;

    private const int S = 512;
    private const int R = S + 256;
    private const int TableWords = R + (4 * PiecesPerIndex);
    private const int PiecesPerIndex = 4;
    private const int PieceBytes = 1024;
    private const int StepBytes = 16;
    private const uint OffsetMask = 0x7fc;

    // The paper's tables T, S and R, end to end.
    private readonly uint[] tables = new uint[TableWords];
    private readonly uint firstIndex = ReadUInt32BigEndian(iv);

    public override void SetKey(byte[] key)
    {
        Derive(key, first: 0, tables.AsSpan(..S));
        Derive(key, first: 0x1000, tables.AsSpan(S..R));
        Derive(key, first: 0x2000, tables.AsSpan(R..));
    }

    [SkipLocalsInit]
    public override void Process(byte[] input, byte[] output)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(output.Length, input.Length);
        var (pieces, rest) = Math.DivRem(input.Length, PieceBytes);
        var last = stackalloc byte[PieceBytes];
        fixed (uint* t = tables)
        fixed (
            byte* from = input,
                to = output
        )
        {
            for (var piece = 0; piece < pieces; piece++)
            {
                Piece(
                    t,
                    piece,
                    (uint*)(from + (piece * PieceBytes)),
                    (uint*)(to + (piece * PieceBytes)),
                    PieceBytes / StepBytes
                );
            }

            if (rest > 0)
            {
                input.AsSpan(^rest).CopyTo(new Span<byte>(last, rest));
                Piece(t, pieces, (uint*)last, (uint*)last, (rest + StepBytes - 1) / StepBytes);
                new Span<byte>(last, rest).CopyTo(output.AsSpan(pieces * PieceBytes));
            }
        }
    }

    // The paper's Γ: SHA-1's compression of a counter, with the key as the chaining value, gives five words at a time.
    private static void Derive(ReadOnlySpan<byte> key, int first, Span<uint> table)
    {
        var state = stackalloc uint[StateWords];
        var schedule = stackalloc uint[ScheduleWords];
        for (var i = 0; i < table.Length; i++)
        {
            var (group, place) = Math.DivRem(first + i, StateWords);
            if (i == 0 || place == 0)
            {
                for (var word = 0; word < StateWords; word++)
                {
                    state[word] = ReadUInt32BigEndian(key[(4 * word)..]);
                }

                schedule[0] = (uint)group;
                Compress(state, schedule, rotation: 1);
            }

            table[i] = state[place];
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static uint At(uint* t, uint offset) => *(uint*)((byte*)t + offset);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void MixRegisters(uint* t, ref uint a, ref uint b, ref uint c, ref uint d)
    {
        b += At(t, a & OffsetMask);
        a = RotateRight(a, 9);
        c += At(t, b & OffsetMask);
        b = RotateRight(b, 9);
        d += At(t, c & OffsetMask);
        c = RotateRight(c, 9);
        a += At(t, d & OffsetMask);
        d = RotateRight(d, 9);
    }

    private void Piece(uint* t, int piece, uint* input, uint* output, int steps)
    {
        var index = firstIndex + (uint)(piece / PiecesPerIndex);
        var r = t + R + (4 * (piece % PiecesPerIndex));
        uint a = index ^ r[0],
            b = RotateRight(index, 8) ^ r[1],
            c = RotateRight(index, 16) ^ r[2],
            d = RotateRight(index, 24) ^ r[3];
        MixRegisters(t, ref a, ref b, ref c, ref d);
        MixRegisters(t, ref a, ref b, ref c, ref d);
        var n = stackalloc uint[] { d, b, a, c };
        MixRegisters(t, ref a, ref b, ref c, ref d);

        for (nint i = 0; i < 4 * steps; i += 4)
        {
            var p = a & OffsetMask;
            a = RotateRight(a, 9);
            b = (b + At(t, p)) ^ a;
            var q = b & OffsetMask;
            b = RotateRight(b, 9);
            c = (c ^ At(t, q)) + b;
            p = (p + c) & OffsetMask;
            c = RotateRight(c, 9);
            d = (d + At(t, p)) ^ c;
            q = (q + d) & OffsetMask;
            d = RotateRight(d, 9);
            a = (a ^ At(t, q)) + d;

            p = (p + a) & OffsetMask;
            a = RotateRight(a, 9);
            b ^= At(t, p);
            q = (q + b) & OffsetMask;
            b = RotateRight(b, 9);
            c += At(t, q);
            p = (p + c) & OffsetMask;
            c = RotateRight(c, 9);
            d ^= At(t, p);
            q = (q + d) & OffsetMask;
            d = RotateRight(d, 9);
            a += At(t, q);

            output[i] = input[i] ^ ReverseEndianness(b + t[S + i]);
            output[i + 1] = input[i + 1] ^ ReverseEndianness(c ^ t[S + i + 1]);
            output[i + 2] = input[i + 2] ^ ReverseEndianness(d + t[S + i + 2]);
            output[i + 3] = input[i + 3] ^ ReverseEndianness(a ^ t[S + i + 3]);

            // Even steps take the first two remembered words, odd steps the last two.
            var pair = n + ((i >> 1) & 2);
            a += pair[0];
            b += pair[1];
            c ^= pair[0];
            d ^= pair[1];
        }
    }
}
