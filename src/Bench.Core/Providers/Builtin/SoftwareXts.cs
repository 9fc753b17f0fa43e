using System.Runtime.Intrinsics;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Org.BouncyCastle.Crypto.Engines;
using Org.BouncyCastle.Crypto.Parameters;
using Block = System.Runtime.Intrinsics.Vector128<byte>;

namespace Bench.Core.Providers.Builtin;

/// <summary>AES-XTS over BouncyCastle's table-based engine, which runs on every processor.</summary>
internal sealed class SoftwareXts(bool encrypts, byte[] iv) : XtsMode(encrypts, iv)
{
    private readonly AesEngine dataEngine = new();
    private readonly AesEngine tweakEngine = new();
    private readonly byte[] block = new byte[BlockBytes];

    public static CipherFactory Factory { get; } =
        new(Provider.Builtin, (direction, cipherParameters) =>
            new SoftwareXts(direction == CipherDirection.Encrypt, cipherParameters.Iv)
        )
        {
            Variant = "engine=software",
            TableBytes = 2560,
            Remark = "Only the mode is built in; the block cipher, and whatever it allocates, is BouncyCastle's.",
        };

    public override void SetKey(byte[] key)
    {
        var half = key.Length / 2;
        dataEngine.Init(Encrypts, new KeyParameter(key, 0, half));
        tweakEngine.Init(forEncryption: true, new KeyParameter(key, half, half));
    }

    protected override Block EncryptTweak(byte[] iv)
    {
        tweakEngine.ProcessBlock(iv, block);
        return Vector128.Create(block);
    }

    protected override Block ProcessBlocks(ReadOnlySpan<byte> input, Span<byte> output, Block tweak)
    {
        for (var at = 0; at < input.Length; at += BlockBytes)
        {
            (Vector128.Create(input[at..]) ^ tweak).CopyTo(block);
            dataEngine.ProcessBlock(block, block);
            (Vector128.Create(block) ^ tweak).CopyTo(output[at..]);
            tweak = NextTweak(tweak);
        }

        return tweak;
    }
}
