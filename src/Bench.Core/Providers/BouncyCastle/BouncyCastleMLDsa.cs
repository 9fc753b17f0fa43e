using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Generators;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Crypto.Signers;
using Org.BouncyCastle.Security;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>
/// ML-DSA-65 (FIPS 204), pure and hedged: each signature draws fresh randomness, so the number of rejections averages
/// out.
/// </summary>
internal sealed class BouncyCastleMLDsa(bool bySize)
    : SignatureScheme(Primitives.Provider.BouncyCastle, Id, bySize ? "input=message" : "", bySize)
{
    public const string Id = "ml-dsa-65";

    private const int HedgeBytes = 32;

    public override IReadOnlyDictionary<string, int> Footprint =>
        new Dictionary<string, int>
        {
            ["key"] = 4032,
            ["public-key"] = 1952,
            ["signature"] = 3309,
        };

    private static MLDsaParameters Parameters => MLDsaParameters.ml_dsa_65;

    protected override ISignatureKey LoadKey(Vector key) => Use(PrivateKey(key), PublicKey(key));

    // The deterministic form is the hedged one with zeros for randomness.
    protected override ISignatureKey LoadKeyForKnownAnswer(Vector vector)
    {
        var context = vector.Has("context") ? vector.GetBytes("context") : [];
        return Use(
            new ParametersWithContext(
                new ParametersWithRandom(PrivateKey(vector), new FixedRandom(new byte[HedgeBytes])),
                context
            ),
            new ParametersWithContext(PublicKey(vector), context)
        );
    }

    protected override bool HasDeterministicSignature(Vector vector) => true;

    protected override Workload PrepareKeygen() =>
        KeygenWorkload(
            Generator(CryptoServicesRegistrar.GetSecureRandom()).GenerateKeyPair,
            pair => pair.Public is MLDsaPublicKeyParameters key && key.GetEncoded().Length == Footprint["public-key"],
            pair => Use(pair.Private, pair.Public)
        );

    private static BouncyCastleSignatureKey Use(ICipherParameters privateKey, ICipherParameters publicKey) =>
        new(() => new MLDsaSigner(Parameters, deterministic: false), privateKey, publicKey);

    private static MLDsaKeyPairGenerator Generator(SecureRandom random)
    {
        var generator = new MLDsaKeyPairGenerator();
        generator.Init(new MLDsaKeyGenerationParameters(random, Parameters));
        return generator;
    }

    private static MLDsaPublicKeyParameters PublicKey(Vector key) =>
        MLDsaPublicKeyParameters.FromEncoding(Parameters, key.GetBytes("publicKey"));

    // A seed goes through the generator that keygen times, which is thereby held to the known key.
    private static MLDsaPrivateKeyParameters PrivateKey(Vector key)
    {
        if (!key.Has("seed"))
        {
            return MLDsaPrivateKeyParameters.FromEncoding(Parameters, key.GetBytes("key"));
        }

        var generated = (MLDsaPrivateKeyParameters)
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
}
