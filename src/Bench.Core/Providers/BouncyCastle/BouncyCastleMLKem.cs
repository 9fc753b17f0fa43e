using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Generators;
using Org.BouncyCastle.Crypto.Kems;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Security;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>ML-KEM (FIPS 203).</summary>
internal sealed class BouncyCastleMLKem(ParameterSet set) : KemScheme(Primitives.Provider.BouncyCastle, set.Id)
{
    public override IReadOnlyDictionary<string, int> Footprint => set.Footprint("ciphertext");

    private MLKemParameters Parameters => BouncyCastleParameterSets.Find<MLKemParameters>(set);

    protected override IKemKey LoadKey(Vector key, byte[]? randomness)
    {
        var privateKey = BouncyCastleParameterSets.PrivateKey(
            key,
            encoded => MLKemPrivateKeyParameters.FromEncoding(Parameters, encoded),
            seed => (MLKemPrivateKeyParameters)Generator(seed).GenerateKeyPair().Private,
            generated => generated.GetEncoded()
        );
        var publicKey =
            privateKey is null || key.Has("publicKey")
                ? MLKemPublicKeyParameters.FromEncoding(Parameters, key.GetBytes("publicKey"))
                : privateKey.GetPublicKey();
        var random = randomness is null ? CryptoServicesRegistrar.GetSecureRandom() : new FixedRandom(randomness);
        return new Key(publicKey, privateKey, random);
    }

    protected override Func<IKemKey> Generator()
    {
        var random = CryptoServicesRegistrar.GetSecureRandom();
        var generator = Generator(random);
        return () =>
        {
            var pair = generator.GenerateKeyPair();
            return new Key((MLKemPublicKeyParameters)pair.Public, pair.Private, random);
        };
    }

    private MLKemKeyPairGenerator Generator(SecureRandom random)
    {
        var generator = new MLKemKeyPairGenerator();
        generator.Init(new MLKemKeyGenerationParameters(random, Parameters));
        return generator;
    }

    private sealed class Key : IKemKey
    {
        private readonly MLKemPublicKeyParameters publicKey;
        private readonly SecureRandom random;
        private readonly MLKemEncapsulator encapsulator;
        private readonly MLKemDecapsulator decapsulator;
        private byte[]? encoded;

        public Key(MLKemPublicKeyParameters publicKey, ICipherParameters? privateKey, SecureRandom random)
        {
            (this.publicKey, this.random) = (publicKey, random);
            encapsulator = Encapsulator(publicKey);
            decapsulator = new(publicKey.Parameters);
            if (privateKey is not null)
            {
                decapsulator.Init(privateKey);
            }
        }

        public byte[] PublicKey => encoded ??= publicKey.GetEncoded();

        public (byte[] Ciphertext, byte[] Secret) Encapsulate() => Encapsulate(encapsulator);

        public (byte[] Ciphertext, byte[] Secret) EncapsulateWithFreshKey() =>
            Encapsulate(Encapsulator(MLKemPublicKeyParameters.FromEncoding(publicKey.Parameters, PublicKey)));

        public byte[] Decapsulate(byte[] ciphertext)
        {
            var secret = new byte[decapsulator.SecretLength];
            decapsulator.Decapsulate(ciphertext, secret);
            return secret;
        }

        private static (byte[] Ciphertext, byte[] Secret) Encapsulate(MLKemEncapsulator sender)
        {
            var ciphertext = new byte[sender.EncapsulationLength];
            var secret = new byte[sender.SecretLength];
            sender.Encapsulate(ciphertext, secret);
            return (ciphertext, secret);
        }

        private MLKemEncapsulator Encapsulator(MLKemPublicKeyParameters key)
        {
            var sender = new MLKemEncapsulator(key.Parameters);
            sender.Init(new ParametersWithRandom(key, random));
            return sender;
        }
    }
}
