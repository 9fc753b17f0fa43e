using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Generators;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Crypto.Signers;
using Org.BouncyCastle.Security;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>SLH-DSA (FIPS 205), pure and hedged. A seed is SK.seed ‖ SK.prf ‖ PK.seed.</summary>
internal sealed class BouncyCastleSlhDsa(ParameterSet set, bool bySize)
    : PostQuantumSignatureScheme(Primitives.Provider.BouncyCastle, set, bySize)
{
    private SlhDsaParameters Parameters => BouncyCastleParameterSets.Find<SlhDsaParameters>(Set);

    protected override ISignatureKey LoadKey(Vector key) => Load(key, isDeterministic: false, context: []);

    protected override ISignatureKey LoadKeyForKnownAnswer(Vector vector) =>
        Load(vector, isDeterministic: true, ContextOf(vector));

    protected override bool HasDeterministicSignature(Vector vector) => true;

    protected override byte[] DerivePublicKey(Vector vector) => PrivateKey(vector)!.GetPublicKeyEncoded();

    protected override Workload PrepareKeygen() =>
        KeygenWorkload(
            Generator(CryptoServicesRegistrar.GetSecureRandom()).GenerateKeyPair,
            pair => pair.Public is SlhDsaPublicKeyParameters key && key.GetEncoded().Length == Set.PublicKeyBytes,
            pair => new BouncyCastleSignatureKey(
                () => new SlhDsaSigner(Parameters, false),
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
            () => new SlhDsaSigner(parameters, isDeterministic && hedge is null),
            signingKey is null ? null : new ParametersWithContext(signingKey, context),
            () => new ParametersWithContext(SlhDsaPublicKeyParameters.FromEncoding(parameters, publicKey), context)
        );
    }

    private SlhDsaPrivateKeyParameters? PrivateKey(Vector key) =>
        BouncyCastleParameterSets.PrivateKey(
            key,
            encoded => SlhDsaPrivateKeyParameters.FromEncoding(Parameters, encoded),
            seed => (SlhDsaPrivateKeyParameters)Generator(seed).GenerateKeyPair().Private,
            generated => generated.GetEncoded()
        );

    private SlhDsaKeyPairGenerator Generator(SecureRandom random)
    {
        var generator = new SlhDsaKeyPairGenerator();
        generator.Init(new SlhDsaKeyGenerationParameters(random, Parameters));
        return generator;
    }
}
