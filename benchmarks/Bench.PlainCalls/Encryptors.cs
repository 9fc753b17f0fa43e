using System.Runtime.InteropServices;
using System.Security.Cryptography;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Modes;
using Org.BouncyCastle.Crypto.Parameters;

namespace Bench.PlainCalls;

/// <summary>Each sets up a key as an application would, and returns the call that encrypts one message.</summary>
internal static partial class Encryptors
{
    public static Action SystemGcm(byte[] key, byte[] message, byte[] output)
    {
        var gcm = new AesGcm(key.AsSpan(0, 16), 16);
        var nonce = new byte[12];
        return () => gcm.Encrypt(nonce, message, output.AsSpan(0, message.Length), output.AsSpan(message.Length));
    }

    public static Action BouncyCastleGcm(byte[] key, byte[] message, byte[] output)
    {
        var gcm = new GcmBlockCipher(AesUtilities.CreateEngine());
        var nonce = new byte[12];
        gcm.Init(true, new AeadParameters(new KeyParameter(key, 0, 16), 128, nonce));
        return () =>
        {
            nonce[0]++;
            gcm.Init(true, new AeadParameters(null, 128, nonce));
            gcm.DoFinal(output, gcm.ProcessBytes(message, 0, message.Length, output, 0));
        };
    }

    public static Action SodiumChaCha(byte[] key, byte[] message, byte[] output)
    {
        var nonce = new byte[12];
        return Initialise() < 0
            ? throw new CryptographicException("libsodium did not start.")
            : () => _ = Encrypt(output, 0, message, (ulong)message.Length, 0, 0, 0, nonce, key);
    }

    [LibraryImport("libsodium", EntryPoint = "sodium_init")]
    private static partial int Initialise();

    [LibraryImport("libsodium", EntryPoint = "crypto_aead_chacha20poly1305_ietf_encrypt")]
    private static partial int Encrypt(
        Span<byte> output,
        nint outputLength,
        ReadOnlySpan<byte> message,
        ulong messageLength,
        nint associated,
        ulong associatedLength,
        nint secretNonce,
        ReadOnlySpan<byte> nonce,
        ReadOnlySpan<byte> key
    );
}
