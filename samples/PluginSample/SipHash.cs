using System.Buffers.Binary;
using System.Numerics;
using Bench.Plugins;

namespace PluginSample;

/// <summary>A new algorithm, SipHash-2-4. Its sizes and its known answers come from <c>vectors.json</c>.</summary>
[Implements("siphash-2-4", Provider = "sample", SecurityBits = 64)]
public sealed class SipHash : MacPlugin
{
    private State keyed;

    public override void SetKey(ReadOnlySpan<byte> key)
    {
        var k0 = BinaryPrimitives.ReadUInt64LittleEndian(key);
        var k1 = BinaryPrimitives.ReadUInt64LittleEndian(key[8..]);
        keyed = new(k0 ^ 0x736f6d6570736575, k1 ^ 0x646f72616e646f6d, k0 ^ 0x6c7967656e657261, k1 ^ 0x7465646279746573);
    }

    public override void Mac(ReadOnlySpan<byte> message, Span<byte> tag)
    {
        var state = keyed;
        var lastWord = (ulong)message.Length << 56;
        for (; message.Length >= 8; message = message[8..])
        {
            state.Absorb(BinaryPrimitives.ReadUInt64LittleEndian(message));
        }

        for (var i = 0; i < message.Length; i++)
        {
            lastWord |= (ulong)message[i] << (8 * i);
        }

        state.Absorb(lastWord);
        BinaryPrimitives.WriteUInt64LittleEndian(tag, state.Finish());
    }

    private struct State(ulong v0, ulong v1, ulong v2, ulong v3)
    {
        public void Absorb(ulong word)
        {
            v3 ^= word;
            Rounds(2);
            v0 ^= word;
        }

        public ulong Finish()
        {
            v2 ^= 0xff;
            Rounds(4);
            return v0 ^ v1 ^ v2 ^ v3;
        }

        private void Rounds(int count)
        {
            for (var round = 0; round < count; round++)
            {
                v0 += v1;
                v2 += v3;
                v1 = BitOperations.RotateLeft(v1, 13) ^ v0;
                v3 = BitOperations.RotateLeft(v3, 16) ^ v2;
                v0 = BitOperations.RotateLeft(v0, 32) + v3;
                v2 += v1;
                v1 = BitOperations.RotateLeft(v1, 17) ^ v2;
                v3 = BitOperations.RotateLeft(v3, 21) ^ v0;
                v2 = BitOperations.RotateLeft(v2, 32);
            }
        }
    }
}
