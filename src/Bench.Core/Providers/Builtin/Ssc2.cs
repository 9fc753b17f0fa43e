using System.Buffers.Binary;
using System.Runtime.CompilerServices;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Providers.Builtin;

/// <summary>
/// A reconstruction of SSC2 (Zhang, Carroll and Chan), without frames. No published vector shows that it is the real
/// cipher.
/// </summary>
internal static unsafe class Ssc2
{
    public const int StateBytes = sizeof(uint) * (4 + Ssc2Fibonacci.Length);

    private interface IByteOrder
    {
        static abstract uint Read(byte* bytes);

        static abstract void Write(byte* bytes, uint word);
    }

    public static CipherFactory Native { get; } =
        new(Provider.Builtin, (direction, _) => new Stream<WholeWords>(direction)) { TableBytes = 0 };

    public static CipherFactory Portable { get; } =
        new(Provider.Builtin, (direction, _) => new Stream<SingleBytes>(direction))
        {
            TableBytes = 0,
            Variant = "byte-order=portable",
        };

    // Relies on the processor's order: one load and one store, each with the instruction that reverses a word.
    private struct WholeWords : IByteOrder
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static uint Read(byte* bytes) => BinaryPrimitives.ReverseEndianness(Unsafe.ReadUnaligned<uint>(bytes));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static void Write(byte* bytes, uint word) =>
            Unsafe.WriteUnaligned(bytes, BinaryPrimitives.ReverseEndianness(word));
    }

    private struct SingleBytes : IByteOrder
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static uint Read(byte* bytes) =>
            ((uint)bytes[0] << 24) | ((uint)bytes[1] << 16) | ((uint)bytes[2] << 8) | bytes[3];

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static void Write(byte* bytes, uint word)
        {
            bytes[0] = (byte)(word >> 24);
            bytes[1] = (byte)(word >> 16);
            bytes[2] = (byte)(word >> 8);
            bytes[3] = (byte)word;
        }
    }

    private sealed class Stream<TOrder>(CipherDirection direction) : Cipher
        where TOrder : struct, IByteOrder
    {
        private readonly uint[] masterRing = new uint[1 + Ssc2Fibonacci.Length];
        private Ssc2Register masterRegister;

        public override void SetKey(byte[] key)
        {
            Span<byte> seed = stackalloc byte[16];
            for (var i = 0; i < seed.Length; i++)
            {
                seed[i] = key[i % key.Length];
            }

            var register = new Ssc2Register(seed);
            for (var i = 0; i < 128; i++)
            {
                register.Shift();
                register.X1 += register.Filter();
            }

            fixed (uint* ring = masterRing)
            {
                for (var i = 1; i <= Ssc2Fibonacci.Length; i++)
                {
                    register.Shift();
                    ring[i] = register.X4;
                }

                var fibonacci = new Ssc2Fibonacci(ring);
                var taken = register.X1;
                for (var i = 0; i < 2 * Ssc2Fibonacci.Length; i++)
                {
                    register.Shift();
                    fibonacci.Advance();
                    var place = 1 + (taken >> 28);
                    taken = ring[place];
                    ring[place] = taken ^ register.X1;
                    register.X1 += taken;
                }

                // The generator has its full period only if it holds an odd word.
                ring[Ssc2Fibonacci.Length] |= 1;
            }

            masterRegister = register;
        }

        public override void Process(byte[] input, byte[] output)
        {
            ArgumentOutOfRangeException.ThrowIfLessThan(output.Length, input.Length);
            var ring = stackalloc uint[1 + Ssc2Fibonacci.Length];
            masterRing.CopyTo(new Span<uint>(ring, masterRing.Length));
            var rest = input.Length % sizeof(uint);
            fixed (
                byte* from = input,
                    to = output
            )
            {
                var word = Words(
                    masterRegister,
                    ring,
                    direction == CipherDirection.Keystream ? null : from,
                    to,
                    input.Length - rest
                );
                for (var at = input.Length - rest; at < input.Length; at++, word <<= 8)
                {
                    to[at] = (byte)((direction == CipherDirection.Keystream ? 0u : from[at]) ^ (word >> 24));
                }
            }
        }

        /// <param name="input">Null for the keystream alone.</param>
        /// <returns>The keystream's next word.</returns>
        [MethodImpl(MethodImplOptions.NoInlining)]
        private static uint Words(Ssc2Register start, uint* ring, byte* input, byte* output, nint length)
        {
            var register = start;
            var fibonacci = new Ssc2Fibonacci(ring);
            for (nint at = 0; ; at += sizeof(uint))
            {
                register.Shift();
                var word = register.Filter() ^ fibonacci.Advance();
                if (at == length)
                {
                    return word;
                }

                TOrder.Write(output + at, input is null ? word : word ^ TOrder.Read(input + at));
            }
        }
    }
}
