using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Pqc.Crypto.Falcon;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>
/// Falcon as submitted to NIST's third round. A signature is its header ‖ the nonce ‖ the compressed value.
/// </summary>
internal sealed class BouncyCastleFalcon(ParameterSet set, bool bySize)
    : PostQuantumSignatureScheme(Primitives.Provider.BouncyCastle, set, bySize)
{
    // The specification starts each key with a byte for its type and degree, which the library leaves out.
    private const int HeaderBytes = 1;

    public override string Remark =>
        "This is Falcon as submitted to NIST's third round, not FN-DSA. Signatures are not padded, and average a "
        + "few bytes less than the size given.";

    // Polynomials are drawn until they pass several tests.
    protected override IReadOnlyList<Operation> FixedSizeOperations =>
        [Keygen with { HasVariableCost = true }, Sign, Verify];

    private FalconParameters Parameters => BouncyCastleParameterSets.Find<FalconParameters>(Set);

    protected override ISignatureKey LoadKey(Vector key)
    {
        var publicKey = key.GetBytes("publicKey")[HeaderBytes..];
        return new Key(Parameters, key.Has("key") ? PrivateKey(key.GetBytes("key"), publicKey) : null, publicKey);
    }

    protected override ISignatureKey LoadKeyForKnownAnswer(Vector vector) => LoadKey(vector);

    protected override bool HasDeterministicSignature(Vector vector) => false;

    protected override Workload PrepareKeygen()
    {
        var generator = new FalconKeyPairGenerator();
        generator.Init(new FalconKeyGenerationParameters(CryptoServicesRegistrar.GetSecureRandom(), Parameters));
        return KeygenWorkload(
            () => (FalconPrivateKeyParameters)generator.GenerateKeyPair().Private,
            key => HeaderBytes + key.GetPublicKey().Length == Set.PublicKeyBytes,
            key => new Key(Parameters, key, key.GetPublicKey())
        );
    }

    // After the header come f and g, equally long, and F with a byte for each coefficient.
    private FalconPrivateKeyParameters PrivateKey(byte[] encoded, byte[] publicKey)
    {
        var polynomials = encoded[HeaderBytes..];
        var small = (polynomials.Length - (1 << Parameters.LogN)) / 2;
        return new(
            Parameters,
            polynomials[..small],
            polynomials[small..(2 * small)],
            polynomials[(2 * small)..],
            publicKey
        );
    }

    private sealed class Key(FalconParameters parameters, FalconPrivateKeyParameters? privateKey, byte[] publicKey)
        : ISignatureKey
    {
        private readonly FalconSigner? signer = privateKey is null ? null : Signer(privateKey);
        private readonly FalconSigner verifier = Signer(new FalconPublicKeyParameters(parameters, publicKey));

        public byte[] Sign(byte[] input) => signer!.GenerateSignature(input);

        public bool Verify(byte[] input, byte[] signature) => verifier.VerifySignature(input, signature);

        public bool VerifyWithFreshKey(byte[] input, byte[] signature) =>
            Signer(new FalconPublicKeyParameters(parameters, publicKey)).VerifySignature(input, signature);

        public void Dispose() { }

        private static FalconSigner Signer(FalconKeyParameters key)
        {
            var created = new FalconSigner();
            created.Init(forSigning: key.IsPrivate, key);
            return created;
        }
    }
}
