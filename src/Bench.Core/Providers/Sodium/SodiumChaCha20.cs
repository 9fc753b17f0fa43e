using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using static Bench.Core.Providers.Sodium.SodiumNative;

namespace Bench.Core.Providers.Sodium;

/// <summary>libsodium's ChaCha20 in the form of RFC 8439.</summary>
internal sealed class SodiumChaCha20(CipherParameters cipherParameters) : Cipher
{
    public const string KeyRemark = "libsodium takes this key with each message, so key-setup only copies it.";

    private const int BlockBytes = 64;

    private readonly byte[] storedKey = new byte[32];

    public static CipherFactory Factory { get; } = new(Provider.Sodium, (_, cipherParameters) =>
        {
            SodiumLibrary.Require();
            ArgumentOutOfRangeException.ThrowIfNotEqual(cipherParameters.Iv.Length, 12);
            return new SodiumChaCha20(cipherParameters);
        }) { Remark = KeyRemark, TableBytes = 0 };

    public override void SetKey(byte[] key) => key.AsSpan().CopyTo(storedKey);

    public override void Process(byte[] input, byte[] output)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(output.Length, input.Length);
        var (nonce, counter) = (cipherParameters.Iv, cipherParameters.Counter);

        // libsodium would end the process.
        if (input.Length > ((1L << 32) - counter) * BlockBytes)
        {
            throw new OverflowException("the message runs past the last block that the counter can number");
        }

        var status = crypto_stream_chacha20_ietf_xor_ic(output, input, (ulong)input.Length, nonce, counter, storedKey);
        SodiumLibrary.ThrowIfFailed(status, "encrypt the message");
    }
}
