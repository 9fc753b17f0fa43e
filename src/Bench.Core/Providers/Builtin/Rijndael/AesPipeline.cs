using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using Block = System.Runtime.Intrinsics.Vector128<byte>;

namespace Bench.Core.Providers.Builtin.Rijndael;

/// <summary>
/// A mode whose blocks do not wait for one another: what goes into the cipher, and what is done to the result.
/// </summary>
internal unsafe interface IParallelMode
{
    /// <param name="counter">CTR's counter for this block, as a little-endian number.</param>
    static abstract Block Before(Block* input, Vector128<ulong> counter);

    static abstract Block After(Block* input, Block result);
}

/// <summary>
/// Runs the AES instructions on eight blocks at once, so that the processor never waits for a result.
/// </summary>
internal static unsafe class AesPipeline
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Block One<TAes>(Block block, Block* keys, Block* lastTwo)
        where TAes : struct, IAesInstructions
    {
        block = TAes.First(block, *keys);
        for (keys++; keys < lastTwo; keys += 2)
        {
            block = TAes.Middle(TAes.Middle(block, keys[0]), keys[1]);
        }

        return TAes.Last(block, lastTwo[0], lastTwo[1]);
    }

    /// <param name="counter">Its low half must not overflow within these blocks.</param>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Many<TAes, TMode>(
        Block* input,
        Block* output,
        nint blocks,
        Block* keys,
        Block* lastTwo,
        Vector128<ulong> counter = default
    )
        where TAes : struct, IAesInstructions
        where TMode : struct, IParallelMode
    {
        for (; blocks >= 8; blocks -= 8, input += 8, output += 8, counter += Vector128.Create(8ul, 0))
        {
            var key = *keys;
            var b0 = TAes.First(TMode.Before(input, counter), key);
            var b1 = TAes.First(TMode.Before(input + 1, counter + Vector128.Create(1ul, 0)), key);
            var b2 = TAes.First(TMode.Before(input + 2, counter + Vector128.Create(2ul, 0)), key);
            var b3 = TAes.First(TMode.Before(input + 3, counter + Vector128.Create(3ul, 0)), key);
            var b4 = TAes.First(TMode.Before(input + 4, counter + Vector128.Create(4ul, 0)), key);
            var b5 = TAes.First(TMode.Before(input + 5, counter + Vector128.Create(5ul, 0)), key);
            var b6 = TAes.First(TMode.Before(input + 6, counter + Vector128.Create(6ul, 0)), key);
            var b7 = TAes.First(TMode.Before(input + 7, counter + Vector128.Create(7ul, 0)), key);
            for (var next = keys + 1; next < lastTwo; next++)
            {
                key = *next;
                b0 = TAes.Middle(b0, key);
                b1 = TAes.Middle(b1, key);
                b2 = TAes.Middle(b2, key);
                b3 = TAes.Middle(b3, key);
                b4 = TAes.Middle(b4, key);
                b5 = TAes.Middle(b5, key);
                b6 = TAes.Middle(b6, key);
                b7 = TAes.Middle(b7, key);
            }

            key = lastTwo[0];
            var lastKey = lastTwo[1];
            output[0] = TMode.After(input, TAes.Last(b0, key, lastKey));
            output[1] = TMode.After(input + 1, TAes.Last(b1, key, lastKey));
            output[2] = TMode.After(input + 2, TAes.Last(b2, key, lastKey));
            output[3] = TMode.After(input + 3, TAes.Last(b3, key, lastKey));
            output[4] = TMode.After(input + 4, TAes.Last(b4, key, lastKey));
            output[5] = TMode.After(input + 5, TAes.Last(b5, key, lastKey));
            output[6] = TMode.After(input + 6, TAes.Last(b6, key, lastKey));
            output[7] = TMode.After(input + 7, TAes.Last(b7, key, lastKey));
        }

        for (; blocks > 0; blocks--, input++, output++, counter += Vector128.Create(1ul, 0))
        {
            *output = TMode.After(input, One<TAes>(TMode.Before(input, counter), keys, lastTwo));
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Block Reverse(Block block) =>
        Vector128.Shuffle(block, Vector128.Create((byte)15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0));

    internal struct Ecb : IParallelMode
    {
        public static Block Before(Block* input, Vector128<ulong> counter) => *input;

        public static Block After(Block* input, Block result) => result;
    }

    internal struct Ctr : IParallelMode
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Block Before(Block* input, Vector128<ulong> counter) => Reverse(counter.AsByte());

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Block After(Block* input, Block result) => result ^ *input;
    }

    /// <summary>From a message's second block on.</summary>
    internal struct CbcDecryption : IParallelMode
    {
        public static Block Before(Block* input, Vector128<ulong> counter) => *input;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Block After(Block* input, Block result) => result ^ input[-1];
    }

    /// <summary>From a message's second block on.</summary>
    internal struct CfbDecryption : IParallelMode
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Block Before(Block* input, Vector128<ulong> counter) => input[-1];

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Block After(Block* input, Block result) => result ^ *input;
    }
}
