using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Schemes.Symmetric;
using Block = System.Runtime.Intrinsics.Vector128<byte>;

namespace Bench.Core.Providers.Builtin.Rijndael;

/// <summary>AES-XTS on the instructions of ARM64 or x86-64.</summary>
internal sealed unsafe class HardwareXts(int aesKeyBytes, bool encrypts, byte[] iv) : XtsMode(encrypts, iv)
{
    private const int InFlight = 8;

    private readonly HardwareAes dataAes = new(BlockCipherModeKind.Ecb, encrypts, iv: []);
    private readonly HardwareAes tweakAes = new(BlockCipherModeKind.Ecb, encrypts: true, iv: []);
    private readonly byte[] halfKey = new byte[aesKeyBytes];
    private readonly byte[] firstTweak = new byte[BlockBytes];

    public static CipherFactory Factory(int aesKeyBytes) =>
        new(Provider.Builtin, (direction, cipherParameters) =>
            new HardwareXts(aesKeyBytes, direction == CipherDirection.Encrypt, cipherParameters.Iv)
        )
        {
            TableBytes = 0,
        };

    public override void SetKey(byte[] key)
    {
        key.AsSpan(0, aesKeyBytes).CopyTo(halfKey);
        dataAes.SetKey(halfKey);
        key.AsSpan(aesKeyBytes).CopyTo(halfKey);
        tweakAes.SetKey(halfKey);
    }

    public override void Dispose()
    {
        dataAes.Dispose();
        tweakAes.Dispose();
        base.Dispose();
    }

    protected override Block EncryptTweak(byte[] iv)
    {
        tweakAes.Process(iv, firstTweak);
        return Vector128.Create(firstTweak);
    }

    protected override Block ProcessBlocks(ReadOnlySpan<byte> input, Span<byte> output, Block tweak) =>
        Encrypts ? Run<ForwardInstructions>(input, output, tweak) : Run<InverseInstructions>(input, output, tweak);

    [SkipLocalsInit]
    private Block Run<TAes>(ReadOnlySpan<byte> input, Span<byte> output, Block tweak)
        where TAes : struct, IAesInstructions
    {
        var staged = stackalloc Block[2 * InFlight];
        var blocks = input.Length / BlockBytes;
        fixed (byte* from = input)
        fixed (byte* to = output)
        fixed (uint* keys = dataAes.RoundKeys)
        {
            var lastTwo = (Block*)keys + dataAes.Rounds - 1;
            for (var done = 0; done < blocks; done += InFlight)
            {
                var count = Math.Min(InFlight, blocks - done);
                var next = (Block*)from + done;
                for (nint i = 0; i < count; i++)
                {
                    staged[i] = next[i] ^ tweak;
                    staged[InFlight + i] = tweak;
                    tweak = NextTweak(tweak);
                }

                AesPipeline.Many<TAes, Staged>(staged, (Block*)to + done, count, (Block*)keys, lastTwo);
            }
        }

        return tweak;
    }

    /// <summary>The input is already masked, and each block's tweak lies <see cref="InFlight"/> blocks on.</summary>
    private struct Staged : IParallelMode
    {
        public static Block Before(Block* input, Vector128<ulong> counter) => *input;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Block After(Block* input, Block result) => result ^ input[InFlight];
    }
}
