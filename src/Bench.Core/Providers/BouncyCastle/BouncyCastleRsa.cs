using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Generators;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Math;

namespace Bench.Core.Providers.BouncyCastle;

internal sealed class BouncyCastleRsa(ModulusSize size, int exponent, SignatureHashing hashing, RsaPadding padding)
    : RsaScheme(Primitives.Provider.BouncyCastle, size, exponent, hashing, padding)
{
    /// <summary>
    /// A composite passes for a prime with a chance of 2 to the minus this, the library's own default.
    /// </summary>
    public const int Certainty = 100;

    protected override IRsaKey LoadRsaKey(Vector key, SignatureHashing hashing) =>
        BouncyCastleRsaKey.Load(key, hashing, Padding);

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
            pair => new BouncyCastleRsaKey(pair.Private, () => pair.Public, SignatureHashing.Prehashed, Padding)
        );
    }
}
