using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Generators;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Crypto.Signers;
using Org.BouncyCastle.Security;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>
/// ML-DSA (FIPS 204), pure and hedged: each signature draws fresh randomness, so the number of rejections averages out.
/// </summary>
internal sealed class BouncyCastleMLDsa(ParameterSet set, bool bySize)
    : PostQuantumSignatureScheme(Primitives.Provider.BouncyCastle, set, bySize)
{
    private MLDsaParameters Parameters => BouncyCastleParameterSets.Find<MLDsaParameters>(Set);

    protected override ISignatureKey LoadKey(Vector key) => Load(key, isDeterministic: false, context: []);

    protected override ISignatureKey LoadKeyForKnownAnswer(Vector vector) =>
        Load(vector, isDeterministic: true, ContextOf(vector));

    protected override bool HasDeterministicSignature(Vector vector) => true;

    protected override byte[] DerivePublicKey(Vector vector) => PrivateKey(vector)!.GetPublicKeyEncoded();

    protected override Workload PrepareKeygen() =>
        KeygenWorkload(
            Generator(CryptoServicesRegistrar.GetSecureRandom()).GenerateKeyPair,
            pair => pair.Public is MLDsaPublicKeyParameters key && key.GetEncoded().Length == Set.PublicKeyBytes,
            pair => new BouncyCastleSignatureKey(
                () => new MLDsaSigner(Parameters, false),
                pair.Private,
                () => pair.Public
            )
        );

    private BouncyCastleSignatureKey Load(Vector key, bool isDeterministic, byte[] context)
    {
        var parameters = Parameters;
        var publicKey = key.GetBytes("publicKey");
        var privateKey = PrivateKey(key);
        var hedge = isDeterministic && key.Has("randomness") ? new FixedRandom(key.GetBytes("randomness")) : null;
        var signingKey = privateKey is null ? null : ParameterUtilities.WithRandom(privateKey, hedge);
        return new(
            () => new MLDsaSigner(parameters, isDeterministic && hedge is null),
            signingKey is null ? null : new ParametersWithContext(signingKey, context),
            () => new ParametersWithContext(MLDsaPublicKeyParameters.FromEncoding(parameters, publicKey), context)
        );
    }

    private MLDsaPrivateKeyParameters? PrivateKey(Vector key) =>
        BouncyCastleParameterSets.PrivateKey(
            key,
            encoded => MLDsaPrivateKeyParameters.FromEncoding(Parameters, encoded),
            seed => (MLDsaPrivateKeyParameters)Generator(seed).GenerateKeyPair().Private,
            generated => generated.GetEncoded()
        );

    private MLDsaKeyPairGenerator Generator(SecureRandom random)
    {
        var generator = new MLDsaKeyPairGenerator();
        generator.Init(new MLDsaKeyGenerationParameters(random, Parameters));
        return generator;
    }
}
