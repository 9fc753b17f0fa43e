using System.Security.Cryptography;
using Bench.Core.Primitives;
using Bench.Core.Schemes.Symmetric;

namespace Bench.Core.Providers.Platform;

/// <summary>The system's AEADs. They take 12-byte nonces only.</summary>
internal static class PlatformAead
{
    private const int TagBytes = 16;

    public static CipherSource AesGcm { get; } =
        Source((direction, framing) => new Gcm(direction == Direction.Encrypt, framing));

    public static CipherSource ChaCha20Poly1305 { get; } =
        Source((direction, framing) => new ChaCha(direction == Direction.Encrypt, framing));

    private static CipherSource Source(Func<Direction, CipherParameters, Cipher> create) =>
        new(Provider.System, create) { Refuses = (_, nonce) => nonce.Length != 12 };

    // The two classes of .NET have the same methods but share no interface.
    private sealed class Gcm(bool encrypts, CipherParameters framing) : Cipher
    {
        private AesGcm? cipher;

        public override void SetKey(byte[] key)
        {
            cipher?.Dispose();
            cipher = new AesGcm(key, TagBytes);
        }

        public override void Process(byte[] input, byte[] output)
        {
            if (encrypts)
            {
                cipher!.Encrypt(
                    framing.Iv,
                    input,
                    output.AsSpan(0, input.Length),
                    output.AsSpan(input.Length),
                    framing.Aad
                );
            }
            else
            {
                cipher!.Decrypt(
                    framing.Iv,
                    input.AsSpan(0, output.Length),
                    input.AsSpan(output.Length),
                    output,
                    framing.Aad
                );
            }
        }

        public override void Dispose()
        {
            cipher?.Dispose();
            base.Dispose();
        }
    }

    private sealed class ChaCha(bool encrypts, CipherParameters framing) : Cipher
    {
        private ChaCha20Poly1305? cipher;

        public override void SetKey(byte[] key)
        {
            cipher?.Dispose();
            cipher = new ChaCha20Poly1305(key);
        }

        public override void Process(byte[] input, byte[] output)
        {
            if (encrypts)
            {
                cipher!.Encrypt(
                    framing.Iv,
                    input,
                    output.AsSpan(0, input.Length),
                    output.AsSpan(input.Length),
                    framing.Aad
                );
            }
            else
            {
                cipher!.Decrypt(
                    framing.Iv,
                    input.AsSpan(0, output.Length),
                    input.AsSpan(output.Length),
                    output,
                    framing.Aad
                );
            }
        }

        public override void Dispose()
        {
            cipher?.Dispose();
            base.Dispose();
        }
    }
}
