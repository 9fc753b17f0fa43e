using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using static Bench.Core.Providers.Sodium.SodiumNative;

namespace Bench.Core.Providers.Sodium;

/// <summary>libsodium's ML-KEM (FIPS 203), which has one parameter set.</summary>
internal sealed class SodiumMLKem() : KemScheme(Primitives.Provider.Sodium, Set.Id)
{
    private const int SeedBytes = 64;
    private const int SecretBytes = 32;

    public static ParameterSet Set { get; } = ParameterSet.MLKem.Single(set => set.Id == "ml-kem-768");

    public override string? Remark => UsesFreshKey ? null : SodiumLibrary.FreshKeyRemark;

    public override IReadOnlyDictionary<string, int> Footprint => Set.Footprint("ciphertext");

    public override string? GetUnavailableReason() => SodiumLibrary.UnavailableReason;

    protected override IKemKey LoadKey(Vector key, byte[]? randomness)
    {
        SodiumLibrary.Require();
        var secretKey = SecretKeyOf(key);
        var publicKey = secretKey is null || key.Has("publicKey") ? key.GetBytes("publicKey") : PublicKeyIn(secretKey);
        return new Key(SodiumLibrary.OfLength(publicKey, Set.PublicKeyBytes, "public key"), secretKey, randomness);
    }

    protected override Func<IKemKey> Generator()
    {
        SodiumLibrary.Require();
        return () =>
        {
            var (publicKey, secretKey) = (new byte[Set.PublicKeyBytes], new byte[Set.KeyBytes]);
            SodiumLibrary.ThrowIfFailed(crypto_kem_mlkem768_keypair(publicKey, secretKey), "make a key");
            return new Key(publicKey, secretKey, randomness: null);
        };
    }

    private static byte[]? SecretKeyOf(Vector key)
    {
        if (!key.Has("seed"))
        {
            return key.Has("key") ? SodiumLibrary.OfLength(key.GetBytes("key"), Set.KeyBytes, "key") : null;
        }

        var seed = SodiumLibrary.OfLength(key.GetBytes("seed"), SeedBytes, "seed");
        var secretKey = new byte[Set.KeyBytes];
        var status = crypto_kem_mlkem768_seed_keypair(new byte[Set.PublicKeyBytes], secretKey, seed);
        SodiumLibrary.ThrowIfFailed(status, "make a key");
        if (key.Has("key"))
        {
            WrongAnswerException.ThrowIfDifferent("the key made from the seed", key.GetBytes("key"), secretKey);
        }

        return secretKey;
    }

    // A private key ends with the public key, its hash and the rejection secret.
    private static byte[] PublicKeyIn(byte[] secretKey) => secretKey[..^(2 * SecretBytes)][^Set.PublicKeyBytes..];

    private sealed class Key(byte[] publicKey, byte[]? secretKey, byte[]? randomness) : IKemKey
    {
        public byte[] PublicKey => publicKey;

        public (byte[] Ciphertext, byte[] Secret) Encapsulate()
        {
            var (ciphertext, secret) = (new byte[Set.OutputBytes], new byte[SecretBytes]);
            var status = randomness is null
                ? crypto_kem_mlkem768_enc(ciphertext, secret, publicKey)
                : crypto_kem_mlkem768_enc_deterministic(
                    ciphertext,
                    secret,
                    publicKey,
                    SodiumLibrary.OfLength(randomness, SecretBytes, "randomness")
                );
            SodiumLibrary.ThrowIfFailed(status, "encapsulate to this public key");
            return (ciphertext, secret);
        }

        public byte[] Decapsulate(byte[] ciphertext)
        {
            var key = secretKey ?? throw new InvalidOperationException("This key has no private half.");
            var secret = new byte[SecretBytes];
            var status = crypto_kem_mlkem768_dec(
                secret,
                SodiumLibrary.OfLength(ciphertext, Set.OutputBytes, "ciphertext"),
                key
            );
            SodiumLibrary.ThrowIfFailed(status, "decapsulate");
            return secret;
        }
    }
}
