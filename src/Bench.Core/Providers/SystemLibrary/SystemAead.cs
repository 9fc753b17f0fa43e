using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Providers.SystemLibrary;

/// <summary>The system's AEADs. Except for CCM, they take 12-byte nonces only.</summary>
internal static class SystemAead
{
    public static CipherFactory AesGcm { get; } =
        Factory((direction, cipherParameters) => new Gcm(direction == CipherDirection.Encrypt, cipherParameters)) with
        {
            TakesShortTag = bytes => bytes < 16 && bytes >= System.Security.Cryptography.AesGcm.TagByteSizes.MinSize,
        };

    public static CipherFactory AesCcm { get; } =
        Factory((direction, cipherParameters) => new Ccm(direction == CipherDirection.Encrypt, cipherParameters)) with
        {
            IsUnsupported = (_, nonce) => nonce.Length is < 7 or > 13,
            TakesShortTag = bytes => bytes is 4 or 6 or 8 or 10 or 12 or 14,
            Remark = "On OpenSSL, .NET expands the key again for each message, so key-setup only stores it.",
        };

    public static CipherFactory ChaCha20Poly1305 { get; } =
        Factory((direction, cipherParameters) => new ChaCha(direction == CipherDirection.Encrypt, cipherParameters));

    private static CipherFactory Factory(Func<CipherDirection, CipherParameters, Cipher> create) =>
        new(Provider.System, create) { IsUnsupported = (_, nonce) => nonce.Length != 12 };

    // The classes of .NET have the same methods but share no interface.
    private sealed class Gcm(bool encrypts, CipherParameters cipherParameters) : Cipher
    {
        private AesGcm? cipher;

        public override void SetKey(byte[] key)
        {
            cipher?.Dispose();
            cipher = new AesGcm(key, cipherParameters.TagBytes);
        }

        public override void Process(byte[] input, byte[] output)
        {
            if (encrypts)
            {
                cipher!.Encrypt(
                    cipherParameters.Iv,
                    input,
                    output.AsSpan(0, input.Length),
                    output.AsSpan(input.Length),
                    cipherParameters.Aad
                );
            }
            else
            {
                cipher!.Decrypt(
                    cipherParameters.Iv,
                    input.AsSpan(0, output.Length),
                    input.AsSpan(output.Length),
                    output,
                    cipherParameters.Aad
                );
            }
        }

        public override void Dispose()
        {
            cipher?.Dispose();
            base.Dispose();
        }
    }

    private sealed class Ccm(bool encrypts, CipherParameters cipherParameters) : Cipher
    {
        private AesCcm? cipher;

        public override void SetKey(byte[] key)
        {
            cipher?.Dispose();
            cipher = new AesCcm(key);
        }

        public override void Process(byte[] input, byte[] output)
        {
            if (encrypts)
            {
                cipher!.Encrypt(
                    cipherParameters.Iv,
                    input,
                    output.AsSpan(0, input.Length),
                    output.AsSpan(input.Length),
                    cipherParameters.Aad
                );
            }
            else
            {
                cipher!.Decrypt(
                    cipherParameters.Iv,
                    input.AsSpan(0, output.Length),
                    input.AsSpan(output.Length),
                    output,
                    cipherParameters.Aad
                );
            }
        }

        public override void Dispose()
        {
            cipher?.Dispose();
            base.Dispose();
        }
    }

    private sealed class ChaCha(bool encrypts, CipherParameters cipherParameters) : Cipher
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
                    cipherParameters.Iv,
                    input,
                    output.AsSpan(0, input.Length),
                    output.AsSpan(input.Length),
                    cipherParameters.Aad
                );
            }
            else
            {
                cipher!.Decrypt(
                    cipherParameters.Iv,
                    input.AsSpan(0, output.Length),
                    input.AsSpan(output.Length),
                    output,
                    cipherParameters.Aad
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
