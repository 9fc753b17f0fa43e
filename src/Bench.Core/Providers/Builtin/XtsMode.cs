using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using Bench.Core.Abstractions;
using Block = System.Runtime.Intrinsics.Vector128<byte>;

namespace Bench.Core.Providers.Builtin;

/// <summary>
/// XTS (IEEE 1619), with ciphertext stealing. A message is one data unit, and the IV is its tweak. The key is the data
/// key followed by the tweak key.
/// </summary>
internal abstract class XtsMode(bool encrypts, byte[] iv) : Cipher
{
    protected const int BlockBytes = 16;

    protected bool Encrypts => encrypts;

    /// <summary>Multiplies by x in GF(2^128), as two little-endian halves.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Block NextTweak(Block tweak)
    {
        var topBits = Vector128.Shuffle(tweak.AsInt32(), Vector128.Create(3, 3, 1, 1)) >> 31;
        var carries = topBits & Vector128.Create(0x87, 0, 1, 0);
        return (tweak.AsUInt64() << 1).AsByte() ^ carries.AsByte();
    }

    public sealed override void Process(byte[] input, byte[] output)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(input.Length, BlockBytes);
        ArgumentOutOfRangeException.ThrowIfLessThan(output.Length, input.Length);
        var rest = input.Length % BlockBytes;
        var plainBytes = rest == 0 ? input.Length : input.Length - rest - BlockBytes;
        var tweak = ProcessBlocks(input.AsSpan(0, plainBytes), output, EncryptTweak(iv));
        if (rest > 0)
        {
            Steal(input.AsSpan(plainBytes), output.AsSpan(plainBytes), tweak);
        }
    }

    protected abstract Block EncryptTweak(byte[] iv);

    /// <returns>The tweak of the block after these.</returns>
    protected abstract Block ProcessBlocks(ReadOnlySpan<byte> input, Span<byte> output, Block tweak);

    // The last whole block lends its tail to the partial one. Decryption takes the two tweaks in reverse order.
    private void Steal(ReadOnlySpan<byte> input, Span<byte> output, Block tweak)
    {
        var (first, second) = encrypts ? (tweak, NextTweak(tweak)) : (NextTweak(tweak), tweak);
        Span<byte> lender = stackalloc byte[BlockBytes];
        Span<byte> filled = stackalloc byte[BlockBytes];
        ProcessBlocks(input[..BlockBytes], lender, first);
        lender.CopyTo(filled);
        input[BlockBytes..].CopyTo(filled);
        ProcessBlocks(filled, output, second);
        lender[..(input.Length - BlockBytes)].CopyTo(output[BlockBytes..]);
    }
}
