using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Modes;
using Org.BouncyCastle.Crypto.Parameters;

namespace Bench.Core.Providers.Builtin;

/// <summary>
/// OFB as in ISO/IEC 10116: each segment uses the head of an output block, and the whole block is fed back.
/// </summary>
internal sealed class IsoOfbMode(IBlockCipher engine, int segmentBytes) : IBlockCipherMode
{
    private readonly byte[] iv = new byte[engine.GetBlockSize()];
    private readonly byte[] register = new byte[engine.GetBlockSize()];

    public string AlgorithmName => $"{engine.AlgorithmName}/OFB{segmentBytes * 8}-ISO";

    public IBlockCipher UnderlyingCipher => engine;

    public bool IsPartialBlockOkay => true;

    public int GetBlockSize() => segmentBytes;

    public void Init(bool forEncryption, ICipherParameters parameters)
    {
        var withIv = (ParametersWithIV)parameters;
        withIv.CopyIVTo(iv, 0, iv.Length);
        engine.Init(forEncryption: true, withIv.Parameters);
        Reset();
    }

    public void Reset() => iv.AsSpan().CopyTo(register);

    public int ProcessBlock(byte[] inBuf, int inOff, byte[] outBuf, int outOff) =>
        ProcessBlock(inBuf.AsSpan(inOff), outBuf.AsSpan(outOff));

    public int ProcessBlock(ReadOnlySpan<byte> input, Span<byte> output)
    {
        engine.ProcessBlock(register, register);
        for (var i = 0; i < segmentBytes; i++)
        {
            output[i] = (byte)(input[i] ^ register[i]);
        }

        return segmentBytes;
    }
}
