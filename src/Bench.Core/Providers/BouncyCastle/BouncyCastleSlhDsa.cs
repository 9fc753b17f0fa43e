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
        var privateKey = BouncyCastleParameterSets.PrivateKey(
            key,
            encoded => SlhDsaPrivateKeyParameters.FromEncoding(parameters, encoded),
            seed => (SlhDsaPrivateKeyParameters)Generator(seed).GenerateKeyPair().Private,
            generated => generated.GetEncoded()
        );
        return new(
            () => new SlhDsaSigner(parameters, isDeterministic),
            privateKey is null ? null : new ParametersWithContext(privateKey, context),
            () => new ParametersWithContext(SlhDsaPublicKeyParameters.FromEncoding(parameters, publicKey), context)
        );
    }

    private SlhDsaKeyPairGenerator Generator(SecureRandom random)
    {
        var generator = new SlhDsaKeyPairGenerator();
        generator.Init(new SlhDsaKeyGenerationParameters(random, Parameters));
        return generator;
    }
}
