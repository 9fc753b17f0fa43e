using System.Runtime.InteropServices;

namespace Bench.Core.Providers.Sodium;

/// <summary>
/// libsodium's C functions, under their own names. They trust the caller with the length of every key, nonce and
/// output. Call <see cref="SodiumLibrary.Require"/> first.
/// </summary>
internal static partial class SodiumNative
{
    private const string Library = "libsodium";

    [LibraryImport(Library)]
    public static partial int sodium_init();

    [LibraryImport(Library)]
    public static partial nint sodium_version_string();

    [LibraryImport(Library)]
    public static partial int crypto_hash_sha256(Span<byte> digest, ReadOnlySpan<byte> message, ulong length);

    [LibraryImport(Library)]
    public static partial int crypto_hash_sha512(Span<byte> digest, ReadOnlySpan<byte> message, ulong length);

    [LibraryImport(Library)]
    public static partial int crypto_hash_sha3256(Span<byte> digest, ReadOnlySpan<byte> message, ulong length);

    [LibraryImport(Library)]
    public static partial int crypto_hash_sha3512(Span<byte> digest, ReadOnlySpan<byte> message, ulong length);

    [LibraryImport(Library)]
    public static partial int crypto_xof_shake128(
        Span<byte> output,
        nuint outputLength,
        ReadOnlySpan<byte> message,
        ulong length
    );

    [LibraryImport(Library)]
    public static partial int crypto_xof_shake256(
        Span<byte> output,
        nuint outputLength,
        ReadOnlySpan<byte> message,
        ulong length
    );

    [LibraryImport(Library)]
    public static partial int crypto_generichash_blake2b(
        Span<byte> digest,
        nuint digestLength,
        ReadOnlySpan<byte> message,
        ulong length,
        ReadOnlySpan<byte> key,
        nuint keyLength
    );

    [LibraryImport(Library)]
    public static partial nuint crypto_auth_hmacsha256_statebytes();

    [LibraryImport(Library)]
    public static partial int crypto_auth_hmacsha256_init(Span<byte> state, ReadOnlySpan<byte> key, nuint keyLength);

    [LibraryImport(Library)]
    public static partial int crypto_auth_hmacsha256_update(Span<byte> state, ReadOnlySpan<byte> message, ulong length);

    [LibraryImport(Library)]
    public static partial int crypto_auth_hmacsha256_final(Span<byte> state, Span<byte> tag);

    [LibraryImport(Library)]
    public static partial nuint crypto_auth_hmacsha512_statebytes();

    [LibraryImport(Library)]
    public static partial int crypto_auth_hmacsha512_init(Span<byte> state, ReadOnlySpan<byte> key, nuint keyLength);

    [LibraryImport(Library)]
    public static partial int crypto_auth_hmacsha512_update(Span<byte> state, ReadOnlySpan<byte> message, ulong length);

    [LibraryImport(Library)]
    public static partial int crypto_auth_hmacsha512_final(Span<byte> state, Span<byte> tag);

    [LibraryImport(Library)]
    public static partial int crypto_stream_chacha20_ietf_xor_ic(
        Span<byte> output,
        ReadOnlySpan<byte> input,
        ulong length,
        ReadOnlySpan<byte> nonce,
        uint counter,
        ReadOnlySpan<byte> key
    );

    [LibraryImport(Library)]
    public static partial int crypto_aead_aes256gcm_is_available();

    [LibraryImport(Library)]
    public static partial nuint crypto_aead_aes256gcm_statebytes();

    [LibraryImport(Library)]
    public static partial int crypto_aead_aes256gcm_beforenm(Span<byte> state, ReadOnlySpan<byte> key);

    [LibraryImport(Library)]
    public static partial int crypto_aead_aes256gcm_encrypt_afternm(
        Span<byte> output,
        nint written,
        ReadOnlySpan<byte> input,
        ulong length,
        ReadOnlySpan<byte> aad,
        ulong aadLength,
        nint unused,
        ReadOnlySpan<byte> nonce,
        ReadOnlySpan<byte> state
    );

    [LibraryImport(Library)]
    public static partial int crypto_aead_aes256gcm_decrypt_afternm(
        Span<byte> output,
        nint written,
        nint unused,
        ReadOnlySpan<byte> input,
        ulong length,
        ReadOnlySpan<byte> aad,
        ulong aadLength,
        ReadOnlySpan<byte> nonce,
        ReadOnlySpan<byte> state
    );

    [LibraryImport(Library)]
    public static partial int crypto_aead_chacha20poly1305_ietf_encrypt(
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

    [LibraryImport(Library)]
    public static partial int crypto_aead_chacha20poly1305_ietf_decrypt(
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

    [LibraryImport(Library)]
    public static partial int crypto_aead_xchacha20poly1305_ietf_encrypt(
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

    [LibraryImport(Library)]
    public static partial int crypto_aead_xchacha20poly1305_ietf_decrypt(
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

    [LibraryImport(Library)]
    public static partial int crypto_kdf_hkdf_sha256_extract(
        Span<byte> key,
        ReadOnlySpan<byte> salt,
        nuint saltLength,
        ReadOnlySpan<byte> secret,
        nuint secretLength
    );

    [LibraryImport(Library)]
    public static partial int crypto_kdf_hkdf_sha256_expand(
        Span<byte> output,
        nuint outputLength,
        ReadOnlySpan<byte> info,
        nuint infoLength,
        ReadOnlySpan<byte> key
    );

    [LibraryImport(Library)]
    public static partial int crypto_pwhash_argon2id(
        Span<byte> output,
        ulong outputLength,
        ReadOnlySpan<byte> password,
        ulong passwordLength,
        ReadOnlySpan<byte> salt,
        ulong passes,
        nuint memoryBytes,
        int algorithm
    );

    [LibraryImport(Library)]
    public static partial int crypto_pwhash_scryptsalsa208sha256_ll(
        ReadOnlySpan<byte> password,
        nuint passwordLength,
        ReadOnlySpan<byte> salt,
        nuint saltLength,
        ulong n,
        uint r,
        uint p,
        Span<byte> output,
        nuint outputLength
    );

    [LibraryImport(Library)]
    public static partial int crypto_sign_ed25519_keypair(Span<byte> publicKey, Span<byte> secretKey);

    [LibraryImport(Library)]
    public static partial int crypto_sign_ed25519_seed_keypair(
        Span<byte> publicKey,
        Span<byte> secretKey,
        ReadOnlySpan<byte> seed
    );

    [LibraryImport(Library)]
    public static partial int crypto_sign_ed25519_detached(
        Span<byte> signature,
        nint written,
        ReadOnlySpan<byte> message,
        ulong length,
        ReadOnlySpan<byte> secretKey
    );

    [LibraryImport(Library)]
    public static partial int crypto_sign_ed25519_verify_detached(
        ReadOnlySpan<byte> signature,
        ReadOnlySpan<byte> message,
        ulong length,
        ReadOnlySpan<byte> publicKey
    );

    [LibraryImport(Library)]
    public static partial int crypto_kx_keypair(Span<byte> publicKey, Span<byte> secretKey);

    [LibraryImport(Library)]
    public static partial int crypto_scalarmult_curve25519_base(Span<byte> publicKey, ReadOnlySpan<byte> secretKey);

    [LibraryImport(Library)]
    public static partial int crypto_scalarmult_curve25519(
        Span<byte> secret,
        ReadOnlySpan<byte> secretKey,
        ReadOnlySpan<byte> peer
    );

    [LibraryImport(Library)]
    public static partial int crypto_kem_mlkem768_keypair(Span<byte> publicKey, Span<byte> secretKey);

    [LibraryImport(Library)]
    public static partial int crypto_kem_mlkem768_seed_keypair(
        Span<byte> publicKey,
        Span<byte> secretKey,
        ReadOnlySpan<byte> seed
    );

    [LibraryImport(Library)]
    public static partial int crypto_kem_mlkem768_enc(
        Span<byte> ciphertext,
        Span<byte> secret,
        ReadOnlySpan<byte> publicKey
    );

    [LibraryImport(Library)]
    public static partial int crypto_kem_mlkem768_enc_deterministic(
        Span<byte> ciphertext,
        Span<byte> secret,
        ReadOnlySpan<byte> publicKey,
        ReadOnlySpan<byte> seed
    );

    [LibraryImport(Library)]
    public static partial int crypto_kem_mlkem768_dec(
        Span<byte> secret,
        ReadOnlySpan<byte> ciphertext,
        ReadOnlySpan<byte> secretKey
    );
}
