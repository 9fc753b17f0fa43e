using System.Buffers.Binary;
using System.Runtime.CompilerServices;
using Bench.Core.Abstractions;
using static Bench.Core.Providers.Builtin.ShaCompression;

namespace Bench.Core.Providers.Builtin;

/// <summary>The hash of FIPS 180 (1993).</summary>
internal sealed unsafe class Sha0 : Digest
{
    private const int BlockBytes = 64;

    [SkipLocalsInit]
    public override void Compute(ReadOnlySpan<byte> input, Span<byte> output)
    {
        var state = stackalloc uint[StateWords] { 0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0 };
        var rest = input.Length % BlockBytes;
        Absorb(state, input[..^rest]);

        Span<byte> padded = stackalloc byte[2 * BlockBytes];
        padded.Clear();
        input[^rest..].CopyTo(padded);
        padded[rest] = 0x80;
        padded = padded[..(rest < BlockBytes - sizeof(long) ? BlockBytes : 2 * BlockBytes)];
        BinaryPrimitives.WriteInt64BigEndian(padded[^sizeof(long)..], 8L * input.Length);
        Absorb(state, padded);

        for (var i = 0; i < StateWords; i++)
        {
            BinaryPrimitives.WriteUInt32BigEndian(output[(4 * i)..], state[i]);
        }
    }

    [SkipLocalsInit]
    private static void Absorb(uint* state, ReadOnlySpan<byte> blocks)
    {
        var schedule = stackalloc uint[ScheduleWords];
        fixed (byte* start = blocks)
        {
            for (var block = (uint*)start; block < start + blocks.Length; block += BlockWords)
            {
                for (nint i = 0; i < BlockWords; i++)
                {
                    schedule[i] = BinaryPrimitives.ReverseEndianness(Unsafe.ReadUnaligned<uint>(block + i));
                }

                Compress(state, schedule, rotation: 0);
            }
        }
    }
}
