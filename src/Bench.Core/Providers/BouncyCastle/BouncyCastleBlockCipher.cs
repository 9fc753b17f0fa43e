using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Providers.Builtin;
using Bench.Core.Schemes.Symmetric;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Modes;
using Org.BouncyCastle.Crypto.Parameters;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>An engine under one of BouncyCastle's modes, fed block by block with no buffering layer.</summary>
internal sealed class BouncyCastleBlockCipher(
    IBlockCipher engine,
    Func<byte[], ICipherParameters>? wrapKey,
    BlockCipherMode mode,
    bool encrypts,
    byte[] iv
) : Cipher
{
    private readonly IBlockCipher cipher = InMode(engine, mode);
    private readonly byte[] lastSegment = new byte[engine.GetBlockSize()];

    /// <param name="wrapKey">For an engine that takes more than a bare key.</param>
    public static BlockCipherFactories Engine(
        Func<IBlockCipher> create,
        int? tableBytes,
        Func<byte[], ICipherParameters>? wrapKey = null,
        string variant = ""
    ) =>
        (_, mode) =>
        {
            var source = new CipherFactory(Provider.BouncyCastle, (direction, cipherParameters) =>
                new BouncyCastleBlockCipher(
                    create(),
                    wrapKey,
                    mode,
                    direction == CipherDirection.Encrypt,
                    cipherParameters.Iv
                )
            )
            {
                Variant = variant,
                TableBytes = tableBytes,
            };
            return new[]
            {
                mode.Kind == BlockCipherModeKind.IsoOfb
                    ? source with
                    {
                        Provider = Provider.Builtin,
                        Remark =
                            "Only the mode is built in; the block cipher, and whatever it allocates, is "
                            + "BouncyCastle's.",
                    }
                    : source,
            };
        };

    public override void SetKey(byte[] key)
    {
        var parameters = wrapKey?.Invoke(key) ?? new KeyParameter(key);
        cipher.Init(encrypts, iv.Length > 0 ? new ParametersWithIV(parameters, iv) : parameters);
    }

    public override void Process(byte[] input, byte[] output)
    {
        var running = cipher;
        if (iv.Length > 0)
        {
            ((IBlockCipherMode)running).Reset();
        }

        var step = running.GetBlockSize();
        var at = 0;
        for (; at <= input.Length - step; at += step)
        {
            running.ProcessBlock(input.AsSpan(at, step), output.AsSpan(at, step));
        }

        if (at < input.Length)
        {
            input.AsSpan(at).CopyTo(lastSegment);
            running.ProcessBlock(lastSegment, lastSegment);
            lastSegment.AsSpan(0, input.Length - at).CopyTo(output.AsSpan(at));
        }
    }

    private static IBlockCipher InMode(IBlockCipher engine, BlockCipherMode mode)
    {
        var segmentBytes = mode.SegmentBytes ?? engine.GetBlockSize();
        return mode.Kind switch
        {
            BlockCipherModeKind.Cbc => new CbcBlockCipher(engine),
            BlockCipherModeKind.Ctr => new SicBlockCipher(engine),
            BlockCipherModeKind.Cfb => new CfbBlockCipher(engine, segmentBytes * 8),
            BlockCipherModeKind.Ofb => new OfbBlockCipher(engine, segmentBytes * 8),
            BlockCipherModeKind.IsoOfb => new IsoOfbMode(engine, segmentBytes),
            _ => engine,
        };
    }
}
