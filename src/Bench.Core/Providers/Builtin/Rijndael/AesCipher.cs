using System.Runtime.CompilerServices;
using Bench.Core.Abstractions;
using Bench.Core.Schemes.Symmetric;

namespace Bench.Core.Providers.Builtin.Rijndael;

/// <summary>
/// What our AES builds share: the key schedule's shape, the IV, and a message's last partial block. Little-endian
/// processors only, as is .NET on x86-64 and ARM64.
/// </summary>
internal abstract unsafe class AesCipher(BlockCipherModeKind mode, bool encrypts, byte[] iv) : Cipher
{
    protected const int BlockBytes = 16;

    public uint[] RoundKeys { get; } = new uint[AesKeySchedule.MaxWords];

    public int Rounds { get; private set; }

    protected BlockCipherModeKind Mode => mode;

    protected bool Encrypts => encrypts;

    protected bool IsInverse => !encrypts && mode is (BlockCipherModeKind.Ecb or BlockCipherModeKind.Cbc);

    public sealed override void SetKey(byte[] key)
    {
        if (key.Length is not (16 or 24 or 32))
        {
            throw new ArgumentException("An AES key has 16, 24 or 32 bytes.", nameof(key));
        }

        fixed (uint* keys = RoundKeys)
        {
            Rounds = Expand(key, keys);
            if (IsInverse)
            {
                // The equivalent inverse cipher of FIPS 197: the same keys backwards, the inner ones unmixed.
                new Span<(ulong, ulong)>(keys, Rounds + 1).Reverse();
                for (var round = 0; round <= Rounds; round++)
                {
                    InvertRoundKey(keys + (4 * round), isOuter: round == 0 || round == Rounds);
                }
            }
        }
    }

    [SkipLocalsInit]
    public sealed override void Process(byte[] input, byte[] output)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(output.Length, input.Length);
        var scratch = stackalloc byte[3 * BlockBytes];
        iv.CopyTo(new Span<byte>(scratch, BlockBytes));
        var (blocks, rest) = Math.DivRem(input.Length, BlockBytes);
        fixed (
            byte* from = input,
                to = output
        )
        fixed (uint* keys = RoundKeys)
        {
            if (blocks > 0)
            {
                ProcessBlocks(from, to, blocks, scratch, keys);
            }

            if (rest > 0)
            {
                input.AsSpan(^rest).CopyTo(new Span<byte>(scratch + BlockBytes, rest));
                ProcessBlocks(scratch + BlockBytes, scratch + (2 * BlockBytes), 1, scratch, keys);
                new Span<byte>(scratch + (2 * BlockBytes), rest).CopyTo(output.AsSpan(blocks * BlockBytes));
            }
        }
    }

    /// <returns>The number of rounds.</returns>
    protected abstract int Expand(byte[] key, uint* keys);

    protected abstract void InvertRoundKey(uint* key, bool isOuter);

    /// <summary>At least one block. The input and the output do not overlap.</summary>
    /// <param name="chain">The IV or counter, which is left ready for the next block.</param>
    protected abstract void ProcessBlocks(byte* input, byte* output, nint blocks, byte* chain, uint* keys);
}
