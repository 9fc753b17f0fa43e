using System.Runtime.CompilerServices;

namespace Bench.Core.Providers.Builtin.Rijndael;

/// <summary>
/// How many rounds stand in a row in the machine code. Each is a type, so that the JIT compiles each variant apart.
/// </summary>
internal static class Unrolling
{
    internal struct None;

    /// <summary>Two rounds to a turn of the loop.</summary>
    internal struct Partial;

    internal struct Full;
}

/// <summary>Runs one block through the rounds.</summary>
internal abstract unsafe class TableAesBlock
{
    /// <param name="second">The place of the column that is worked on second: 1 to encrypt, 3 to decrypt.</param>
    public abstract void Transform(uint* input, uint* output, uint* keys, int rounds, AesTables* tables, nint second);
}

/// <inheritdoc/>
internal sealed unsafe class TableAesBlock<TRound, TLastRound, TUnrolling> : TableAesBlock
    where TRound : struct, IAesRound
    where TLastRound : struct, IAesRound
    where TUnrolling : struct
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public override void Transform(uint* input, uint* output, uint* keys, int rounds, AesTables* tables, nint second)
    {
        var s0 = input[0] ^ keys[0];
        var s1 = input[second] ^ keys[1];
        var s2 = input[2] ^ keys[2];
        var s3 = input[second ^ 2] ^ keys[3];
        var last = keys + (4 * rounds);
        if (typeof(TUnrolling) == typeof(Unrolling.None))
        {
            for (keys += 4; keys < last; keys += 4)
            {
                TRound.Apply(ref s0, ref s1, ref s2, ref s3, keys, tables);
            }
        }
        else if (typeof(TUnrolling) == typeof(Unrolling.Partial))
        {
            TRound.Apply(ref s0, ref s1, ref s2, ref s3, keys + 4, tables);
            for (keys += 8; keys < last; keys += 8)
            {
                TRound.Apply(ref s0, ref s1, ref s2, ref s3, keys, tables);
                TRound.Apply(ref s0, ref s1, ref s2, ref s3, keys + 4, tables);
            }
        }
        else
        {
            TRound.Apply(ref s0, ref s1, ref s2, ref s3, keys + 4, tables);
            TRound.Apply(ref s0, ref s1, ref s2, ref s3, keys + 8, tables);
            TRound.Apply(ref s0, ref s1, ref s2, ref s3, keys + 12, tables);
            TRound.Apply(ref s0, ref s1, ref s2, ref s3, keys + 16, tables);
            TRound.Apply(ref s0, ref s1, ref s2, ref s3, keys + 20, tables);
            TRound.Apply(ref s0, ref s1, ref s2, ref s3, keys + 24, tables);
            TRound.Apply(ref s0, ref s1, ref s2, ref s3, keys + 28, tables);
            TRound.Apply(ref s0, ref s1, ref s2, ref s3, keys + 32, tables);
            TRound.Apply(ref s0, ref s1, ref s2, ref s3, keys + 36, tables);
            if (rounds > 10)
            {
                TRound.Apply(ref s0, ref s1, ref s2, ref s3, keys + 40, tables);
                TRound.Apply(ref s0, ref s1, ref s2, ref s3, keys + 44, tables);
            }

            if (rounds > 12)
            {
                TRound.Apply(ref s0, ref s1, ref s2, ref s3, keys + 48, tables);
                TRound.Apply(ref s0, ref s1, ref s2, ref s3, keys + 52, tables);
            }
        }

        TLastRound.Apply(ref s0, ref s1, ref s2, ref s3, last, tables);
        output[0] = s0;
        output[second] = s1;
        output[2] = s2;
        output[second ^ 2] = s3;
    }
}
