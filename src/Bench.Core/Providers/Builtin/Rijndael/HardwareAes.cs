using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using Bench.Core.Schemes.Symmetric;
using static Bench.Core.Providers.Builtin.Rijndael.AesPipeline;
using Block = System.Runtime.Intrinsics.Vector128<byte>;

namespace Bench.Core.Providers.Builtin.Rijndael;

/// <summary>AES on the instructions of ARM64 or x86-64.</summary>
internal sealed unsafe class HardwareAes(BlockCipherModeKind mode, bool encrypts, byte[] iv)
    : AesCipher(mode, encrypts, iv)
{
    protected override int Expand(byte[] key, uint* keys) =>
        ForwardInstructions.IsSupported
            ? AesKeySchedule.Expand<ForwardInstructions>(key, keys)
            : throw new PlatformNotSupportedException(
                "the processor's AES instructions are missing or switched off, so choose a variant with tables"
            );

    protected override void InvertRoundKey(uint* key, bool isOuter)
    {
        if (!isOuter)
        {
            *(Block*)key = InverseInstructions.Unmix(*(Block*)key);
        }
    }

    protected override void ProcessBlocks(byte* input, byte* output, nint blocks, byte* chain, uint* keys) =>
        Process((Block*)input, (Block*)output, blocks, (Block*)chain, (Block*)keys, (Block*)keys + Rounds - 1);

    private static void Count(Block* input, Block* output, nint blocks, Block* chain, Block* keys, Block* lastTwo)
    {
        var counter = Reverse(*chain).AsUInt64();
        while (blocks > 0)
        {
            // Stopping where the low half wraps keeps the carry out of the inner loop.
            var run = (nint)Math.Min((ulong)blocks - 1, ~counter.ToScalar()) + 1;
            Many<ForwardInstructions, Ctr>(input, output, run, keys, lastTwo, counter);
            var low = counter.ToScalar() + (ulong)run;
            counter = Vector128.Create(low, counter[1] + (low == 0 ? 1ul : 0));
            input += run;
            output += run;
            blocks -= run;
        }

        *chain = Reverse(counter.AsByte());
    }

    // In these modes each block waits for the last, so only one can be in flight.
    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void Chain(
        BlockCipherModeKind kind,
        Block* input,
        Block* output,
        nint blocks,
        Block* chain,
        Block* keys,
        Block* lastTwo
    )
    {
        var register = *chain;
        for (nint i = 0; i < blocks; i++)
        {
            if (kind == BlockCipherModeKind.Cbc)
            {
                output[i] = register = One<ForwardInstructions>(register ^ input[i], keys, lastTwo);
            }
            else if (kind == BlockCipherModeKind.Cfb)
            {
                output[i] = register = One<ForwardInstructions>(register, keys, lastTwo) ^ input[i];
            }
            else
            {
                register = One<ForwardInstructions>(register, keys, lastTwo);
                output[i] = register ^ input[i];
            }
        }

        *chain = register;
    }

    private void Process(Block* input, Block* output, nint blocks, Block* chain, Block* keys, Block* lastTwo)
    {
        switch (Mode)
        {
            case BlockCipherModeKind.Ecb when Encrypts:
                Many<ForwardInstructions, Ecb>(input, output, blocks, keys, lastTwo);
                break;
            case BlockCipherModeKind.Ecb:
                Many<InverseInstructions, Ecb>(input, output, blocks, keys, lastTwo);
                break;
            case BlockCipherModeKind.Ctr:
                Count(input, output, blocks, chain, keys, lastTwo);
                break;
            case BlockCipherModeKind.Cbc when !Encrypts:
                *output = One<InverseInstructions>(*input, keys, lastTwo) ^ *chain;
                Many<InverseInstructions, CbcDecryption>(input + 1, output + 1, blocks - 1, keys, lastTwo);
                *chain = input[blocks - 1];
                break;
            case BlockCipherModeKind.Cfb when !Encrypts:
                *output = One<ForwardInstructions>(*chain, keys, lastTwo) ^ *input;
                Many<ForwardInstructions, CfbDecryption>(input + 1, output + 1, blocks - 1, keys, lastTwo);
                *chain = input[blocks - 1];
                break;
            default:
                Chain(Mode, input, output, blocks, chain, keys, lastTwo);
                break;
        }
    }
}
