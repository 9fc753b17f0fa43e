using System.Buffers.Binary;
using System.Runtime.CompilerServices;
using Bench.Core.Primitives;
using Bench.Core.Providers.BouncyCastle;
using Bench.Core.Schemes.Symmetric;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Engines;
using Org.BouncyCastle.Crypto.Parameters;

namespace Bench.Core.Providers.Builtin;

/// <summary>
/// Rivest's DESX: DES between two masks. The key is the DES key, the input mask and the output mask, in OpenSSL's
/// order.
/// </summary>
internal sealed class DesxEngine : DesEngine
{
    private const int BlockBytes = 8;

    private ulong before;
    private ulong after;

    public override string AlgorithmName => "DESX";

    public static BlockCipherFactories Factories(int tableBytes) =>
        (cipher, mode) =>
            BouncyCastleBlockCipher
                .Engine(() => new DesxEngine(), tableBytes)(cipher, mode)
                .Select(source =>
                    source with
                    {
                        Provider = Provider.Builtin,
                        Remark = "The masks are built in; DES and its key set-up are BouncyCastle's.",
                    }
                );

    public override void Init(bool forEncryption, ICipherParameters parameters)
    {
        var key = ((KeyParameter)parameters).GetKey();
        base.Init(forEncryption, new KeyParameter(key, 0, BlockBytes));
        var inputMask = BinaryPrimitives.ReadUInt64LittleEndian(key.AsSpan(BlockBytes));
        var outputMask = BinaryPrimitives.ReadUInt64LittleEndian(key.AsSpan(2 * BlockBytes));
        (before, after) = forEncryption ? (inputMask, outputMask) : (outputMask, inputMask);
    }

    public override int ProcessBlock(byte[] inBuf, int inOff, byte[] outBuf, int outOff) =>
        ProcessBlock(inBuf.AsSpan(inOff), outBuf.AsSpan(outOff));

    public override int ProcessBlock(ReadOnlySpan<byte> input, Span<byte> output)
    {
        output = output[..BlockBytes];
        Mask(input[..BlockBytes], output, before);
        base.ProcessBlock(output, output);
        Mask(output, output, after);
        return BlockBytes;
    }

    // In halves, as DES stores them: a wider load would wait for the stores to retire.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void Mask(ReadOnlySpan<byte> input, Span<byte> output, ulong mask)
    {
        BinaryPrimitives.WriteUInt32LittleEndian(output, BinaryPrimitives.ReadUInt32LittleEndian(input) ^ (uint)mask);
        BinaryPrimitives.WriteUInt32LittleEndian(
            output[4..],
            BinaryPrimitives.ReadUInt32LittleEndian(input[4..]) ^ (uint)(mask >> 32)
        );
    }
}
