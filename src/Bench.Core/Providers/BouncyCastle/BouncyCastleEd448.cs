using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Math.EC.Rfc8032;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>Ed448 (RFC 8032), timed with an empty context.</summary>
internal sealed class BouncyCastleEd448(bool bySize)
    : SignatureScheme(Primitives.Provider.BouncyCastle, Id, bySize ? "input=message" : "", bySize)
{
    public const string Id = "ed448";

    private const int KeyBytes = 57;
    private const int SignatureBytes = 114;

    public override IReadOnlyDictionary<string, int> Footprint =>
        new Dictionary<string, int>
        {
            ["key"] = KeyBytes,
            ["public-key"] = KeyBytes,
            ["signature"] = SignatureBytes,
        };

    protected override ISignatureKey LoadKey(Vector key) => Load(key, context: []);

    protected override ISignatureKey LoadKeyForKnownAnswer(Vector vector) =>
        Load(vector, vector.Has("context") ? vector.GetBytes("context") : []);

    protected override bool HasDeterministicSignature(Vector vector) => true;

    protected override Workload PrepareKeygen() =>
        KeygenWorkload(
            () =>
            {
                var privateKey = new Ed448PrivateKeyParameters(CryptoServicesRegistrar.GetSecureRandom());
                return new Key(privateKey, privateKey.GeneratePublicKey(), context: []);
            },
            key => key.EncodedPublicKey.Length == KeyBytes,
            key => key
        );

    private static Key Load(Vector key, byte[] context) =>
        new(key.Has("key") ? new(key.GetBytes("key")) : null, new(key.GetBytes("publicKey")), context);

    // The keys are called directly, since Ed448Signer would first copy the whole message.
    private sealed class Key(Ed448PrivateKeyParameters? privateKey, Ed448PublicKeyParameters publicKey, byte[] context)
        : ISignatureKey
    {
        private byte[]? encoded;

        public byte[] EncodedPublicKey => encoded ??= publicKey.GetEncoded();

        public byte[] Sign(byte[] input)
        {
            var signature = new byte[SignatureBytes];
            privateKey!.Sign(Ed448.Algorithm.Ed448, context, input, 0, input.Length, signature, 0);
            return signature;
        }

        public bool Verify(byte[] input, byte[] signature) => Verify(publicKey, input, signature);

        public bool VerifyWithFreshKey(byte[] input, byte[] signature) =>
            Verify(new(EncodedPublicKey), input, signature);

        public void Dispose() { }

        private bool Verify(Ed448PublicKeyParameters key, byte[] input, byte[] signature) =>
            signature.Length == SignatureBytes
            && key.Verify(Ed448.Algorithm.Ed448, context, input, 0, input.Length, signature, 0);
    }
}
