using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using static Bench.Core.Providers.Sodium.SodiumNative;

namespace Bench.Core.Providers.Sodium;

/// <summary>libsodium's hashes, by their one-shot calls, and its HMAC.</summary>
internal static class SodiumDigest
{
    private delegate int HashFunction(Span<byte> digest, ReadOnlySpan<byte> message, ulong length);

    private delegate int InitFunction(Span<byte> state, ReadOnlySpan<byte> key, nuint keyLength);

    private delegate int UpdateFunction(Span<byte> state, ReadOnlySpan<byte> message, ulong length);

    private delegate int FinalFunction(Span<byte> state, Span<byte> tag);

    public static DigestFactory Sha256 { get; } =
        Factory(crypto_hash_sha256, () =>
            new Hmac(
                crypto_auth_hmacsha256_statebytes(),
                crypto_auth_hmacsha256_init,
                crypto_auth_hmacsha256_update,
                crypto_auth_hmacsha256_final
            )
        );

    public static DigestFactory Sha512 { get; } =
        Factory(crypto_hash_sha512, () =>
            new Hmac(
                crypto_auth_hmacsha512_statebytes(),
                crypto_auth_hmacsha512_init,
                crypto_auth_hmacsha512_update,
                crypto_auth_hmacsha512_final
            )
        );

    public static DigestFactory Sha3With256Bits { get; } = Factory(crypto_hash_sha3256);

    public static DigestFactory Sha3With512Bits { get; } = Factory(crypto_hash_sha3512);

    public static DigestFactory Shake128 { get; } =
        Factory((output, message, length) => crypto_xof_shake128(output, (nuint)output.Length, message, length));

    public static DigestFactory Shake256 { get; } =
        Factory((output, message, length) => crypto_xof_shake256(output, (nuint)output.Length, message, length));

    public static DigestFactory Blake2b { get; } =
        Factory(
            (digest, message, length) =>
                crypto_generichash_blake2b(digest, (nuint)digest.Length, message, length, key: [], keyLength: 0)
        );

    private static DigestFactory Factory(HashFunction hash, Func<Digest>? createHmac = null) =>
        new(Provider.Sodium, Loading(() => new Hash(hash)), createHmac is null ? null : Loading(createHmac));

    private static Func<Digest> Loading(Func<Digest> create) =>
        () =>
        {
            SodiumLibrary.Require();
            return create();
        };

    private sealed class Hash(HashFunction hash) : Digest
    {
        public override void Compute(ReadOnlySpan<byte> input, Span<byte> output) =>
            SodiumLibrary.ThrowIfFailed(hash(output, input, (ulong)input.Length), "hash the message");
    }

    // Each message starts from a copy of the keyed state, so that the key is set up once, as with other providers.
    private sealed class Hmac(nuint stateBytes, InitFunction init, UpdateFunction update, FinalFunction final) : Digest
    {
        private readonly byte[] keyed = new byte[stateBytes];
        private readonly byte[] running = new byte[stateBytes];

        public override void SetKey(byte[] key) =>
            SodiumLibrary.ThrowIfFailed(init(keyed, key, (nuint)key.Length), "set the key up");

        public override void Compute(ReadOnlySpan<byte> input, Span<byte> output)
        {
            keyed.AsSpan().CopyTo(running);
            SodiumLibrary.ThrowIfFailed(update(running, input, (ulong)input.Length), "read the message");
            SodiumLibrary.ThrowIfFailed(final(running, output), "make the tag");
        }
    }
}
