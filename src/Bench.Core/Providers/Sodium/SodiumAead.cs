using System.Runtime.InteropServices;
using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using static Bench.Core.Providers.Sodium.SodiumNative;

namespace Bench.Core.Providers.Sodium;

/// <summary>libsodium's AEADs. Each takes one length of nonce, and 16-byte tags.</summary>
internal class SodiumAead(SodiumAead.Functions functions, bool encrypts, CipherParameters cipherParameters) : Cipher
{
    private const int TagBytes = 16;

    private readonly byte[] storedKey = new byte[32];

    public delegate int EncryptFunction(
        Span<byte> output,
        nint written,
        ReadOnlySpan<byte> input,
        ulong length,
        ReadOnlySpan<byte> aad,
        ulong aadLength,
        nint unused,
        ReadOnlySpan<byte> nonce,
        ReadOnlySpan<byte> key
    );

    public delegate int DecryptFunction(
        Span<byte> output,
        nint written,
        nint unused,
        ReadOnlySpan<byte> input,
        ulong length,
        ReadOnlySpan<byte> aad,
        ulong aadLength,
        ReadOnlySpan<byte> nonce,
        ReadOnlySpan<byte> key
    );

    public static CipherFactory Aes256Gcm { get; } =
        Factory(nonceBytes: 12, (encrypts, cipherParameters) => new Gcm(encrypts, cipherParameters));

    public static CipherFactory ChaCha20Poly1305 { get; } =
        ChaCha(12, new(crypto_aead_chacha20poly1305_ietf_encrypt, crypto_aead_chacha20poly1305_ietf_decrypt));

    public static CipherFactory XChaCha20Poly1305 { get; } =
        ChaCha(24, new(crypto_aead_xchacha20poly1305_ietf_encrypt, crypto_aead_xchacha20poly1305_ietf_decrypt));

    /// <summary>The key, or its schedule.</summary>
    protected virtual Span<byte> State => storedKey;

    public override void SetKey(byte[] key) => key.AsSpan().CopyTo(State);

    public sealed override void Process(byte[] input, byte[] output)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(output.Length, input.Length + (encrypts ? TagBytes : -TagBytes));
        var (nonce, aad) = (cipherParameters.Iv, cipherParameters.Aad);
        var (length, aadLength) = ((ulong)input.Length, (ulong)aad.Length);
        if (encrypts)
        {
            var status = functions.Encrypt(output, 0, input, length, aad, aadLength, 0, nonce, State);
            SodiumLibrary.ThrowIfFailed(status, "encrypt the message");
        }
        else if (functions.Decrypt(output, 0, 0, input, length, aad, aadLength, nonce, State) != 0)
        {
            throw new AuthenticationTagMismatchException();
        }
    }

    private static CipherFactory ChaCha(int nonceBytes, Functions functions) =>
        Factory(nonceBytes, (encrypts, cipherParameters) => new SodiumAead(functions, encrypts, cipherParameters)) with
        {
            Remark = SodiumChaCha20.KeyRemark,
        };

    private static CipherFactory Factory(int nonceBytes, Func<bool, CipherParameters, Cipher> create) =>
        new(Provider.Sodium, (direction, cipherParameters) =>
        {
            SodiumLibrary.Require();
            ArgumentOutOfRangeException.ThrowIfNotEqual(cipherParameters.Iv.Length, nonceBytes);
            return create(direction == CipherDirection.Encrypt, cipherParameters);
        }) { IsUnsupported = (_, nonce) => nonce.Length != nonceBytes };

    public sealed record Functions(EncryptFunction Encrypt, DecryptFunction Decrypt);

    private sealed class Gcm : SodiumAead
    {
        private const int Alignment = 16;

        private readonly Memory<byte> schedule;

        public Gcm(bool encrypts, CipherParameters cipherParameters)
            : base(
                new(crypto_aead_aes256gcm_encrypt_afternm, crypto_aead_aes256gcm_decrypt_afternm),
                encrypts,
                cipherParameters
            )
        {
            if (crypto_aead_aes256gcm_is_available() == 0)
            {
                throw new PlatformNotSupportedException(
                    "this build of libsodium detects no AES hardware, which its GCM needs"
                );
            }

            var bytes = (int)crypto_aead_aes256gcm_statebytes();
            var pinned = GC.AllocateArray<byte>(bytes + Alignment, pinned: true);
            var offset = (int)(-Marshal.UnsafeAddrOfPinnedArrayElement(pinned, 0) & (Alignment - 1));
            schedule = pinned.AsMemory(offset, bytes);
        }

        protected override Span<byte> State => schedule.Span;

        public override void SetKey(byte[] key)
        {
            ArgumentOutOfRangeException.ThrowIfNotEqual(key.Length, 32);
            SodiumLibrary.ThrowIfFailed(crypto_aead_aes256gcm_beforenm(State, key), "set the key up");
        }
    }
}
