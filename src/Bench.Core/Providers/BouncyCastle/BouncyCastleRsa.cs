using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Encodings;
using Org.BouncyCastle.Crypto.Engines;
using Org.BouncyCastle.Crypto.Generators;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Crypto.Signers;
using Org.BouncyCastle.Math;
using Org.BouncyCastle.Utilities;

namespace Bench.Core.Providers.BouncyCastle;

internal sealed class BouncyCastleRsa(ModulusSize size, int exponent, SignatureHashing hashing)
    : RsaScheme(Primitives.Provider.BouncyCastle, size, exponent, hashing)
{
    /// <summary>
    /// A composite passes for a prime with a chance of 2 to the minus this, the library's own default.
    /// </summary>
    public const int Certainty = 100;

    // Loading a key would otherwise test that the modulus is composite, which takes longer than several signatures.
    protected override IRsaKey LoadRsaKey(Vector key, SignatureHashing hashing) =>
        Properties.WithThreadProperty("Org.BouncyCastle.Rsa.MaxMRTests", "0", () =>
            new Key(
                new AsymmetricCipherKeyPair(
                    new RsaKeyParameters(isPrivate: false, key.GetBigInteger("n"), key.GetBigInteger("e")),
                    new RsaPrivateCrtKeyParameters(
                        key.GetBigInteger("n"),
                        key.GetBigInteger("e"),
                        key.GetBigInteger("d"),
                        key.GetBigInteger("p"),
                        key.GetBigInteger("q"),
                        key.GetBigInteger("dp"),
                        key.GetBigInteger("dq"),
                        key.GetBigInteger("qinv")
                    )
                ),
                hashing
            )
        );

    protected override Workload PrepareKeygen()
    {
        var generator = new RsaKeyPairGenerator();
        generator.Init(
            new RsaKeyGenerationParameters(
                BigInteger.ValueOf(Exponent),
                CryptoServicesRegistrar.GetSecureRandom(),
                Size.Bits,
                Certainty
            )
        );
        return KeygenWorkload(
            generator.GenerateKeyPair,
            pair =>
                pair.Public is RsaKeyParameters key
                && key.Modulus.BitLength == Size.Bits
                && key.Exponent.Equals(BigInteger.ValueOf(Exponent)),
            pair => new Key(pair, SignatureHashing.Prehashed)
        );
    }

    private sealed class Key(AsymmetricCipherKeyPair pair, SignatureHashing hashing)
        : BouncyCastleSignatureKey(() => new RsaDigestSigner(Digest(hashing)), pair.Private, pair.Public),
            IRsaKey
    {
        private readonly Pkcs1Encoding encryptor = Cipher(forEncryption: true, pair.Public);
        private readonly Pkcs1Encoding decryptor = Cipher(forEncryption: false, pair.Private);

        public byte[] Encrypt(byte[] secret) => encryptor.ProcessBlock(secret, 0, secret.Length);

        public byte[] Decrypt(byte[] ciphertext) => decryptor.ProcessBlock(ciphertext, 0, ciphertext.Length);

        private static Pkcs1Encoding Cipher(bool forEncryption, ICipherParameters key)
        {
            var cipher = new Pkcs1Encoding(new RsaBlindedEngine());
            cipher.Init(forEncryption, key);
            return cipher;
        }
    }
}
