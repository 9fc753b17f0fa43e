using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Generators;
using Org.BouncyCastle.Crypto.Kems;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Security;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>ML-KEM-768 (FIPS 203).</summary>
internal sealed class BouncyCastleMLKem() : KemScheme(Primitives.Provider.BouncyCastle, Id)
{
    public const string Id = "ml-kem-768";

    public override IReadOnlyDictionary<string, int> Footprint =>
        new Dictionary<string, int>
        {
            ["key"] = 2400,
            ["public-key"] = 1184,
            ["ciphertext"] = 1088,
        };

    private static MLKemParameters Parameters => MLKemParameters.ml_kem_768;

    protected override IKemKey LoadKey(Vector key, byte[]? randomness) =>
        new Key(
            new AsymmetricCipherKeyPair(
                MLKemPublicKeyParameters.FromEncoding(Parameters, key.GetBytes("publicKey")),
                PrivateKey(key)
            ),
            randomness is null ? CryptoServicesRegistrar.GetSecureRandom() : new FixedRandom(randomness)
        );

    protected override Func<IKemKey> Generator()
    {
        var random = CryptoServicesRegistrar.GetSecureRandom();
        var generator = Generator(random);
        return () => new Key(generator.GenerateKeyPair(), random);
    }

    private static MLKemKeyPairGenerator Generator(SecureRandom random)
    {
        var generator = new MLKemKeyPairGenerator();
        generator.Init(new MLKemKeyGenerationParameters(random, Parameters));
        return generator;
    }

    // A seed goes through the generator that keygen times, which is thereby held to the known key.
    private static MLKemPrivateKeyParameters PrivateKey(Vector key)
    {
        if (!key.Has("seed"))
        {
            return MLKemPrivateKeyParameters.FromEncoding(Parameters, key.GetBytes("key"));
        }

        var generated = (MLKemPrivateKeyParameters)
            Generator(new FixedRandom(key.GetBytes("seed"))).GenerateKeyPair().Private;
        if (key.Has("key"))
        {
            WrongAnswerException.ThrowIfDifferent(
                "the key made from the seed",
                key.GetBytes("key"),
                generated.GetEncoded()
            );
        }

        return generated;
    }

    private sealed class Key : IKemKey
    {
        private readonly MLKemEncapsulator encapsulator = new(Parameters);
        private readonly MLKemDecapsulator decapsulator = new(Parameters);
        private readonly MLKemPublicKeyParameters publicKey;

        public Key(AsymmetricCipherKeyPair pair, SecureRandom random)
        {
            publicKey = (MLKemPublicKeyParameters)pair.Public;
            encapsulator.Init(new ParametersWithRandom(publicKey, random));
            decapsulator.Init(pair.Private);
        }

        public byte[] PublicKey => publicKey.GetEncoded();

        public (byte[] Ciphertext, byte[] Secret) Encapsulate()
        {
            var (ciphertext, secret) = (
                new byte[encapsulator.EncapsulationLength],
                new byte[encapsulator.SecretLength]
            );
            encapsulator.Encapsulate(ciphertext, secret);
            return (ciphertext, secret);
        }

        public byte[] Decapsulate(byte[] ciphertext)
        {
            var secret = new byte[decapsulator.SecretLength];
            decapsulator.Decapsulate(ciphertext, secret);
            return secret;
        }
    }
}
