using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Math.EC.Rfc8032;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>Ed25519 (RFC 8032).</summary>
internal sealed class BouncyCastleEd25519(bool bySize)
    : SignatureScheme(Primitives.Provider.BouncyCastle, Id, bySize ? "input=message" : "", bySize)
{
    public const string Id = "ed25519";

    private const int SignatureBytes = 64;

    public override IReadOnlyDictionary<string, int> Footprint =>
        new Dictionary<string, int>
        {
            ["key"] = 32,
            ["public-key"] = 32,
            ["signature"] = SignatureBytes,
        };

    protected override ISignatureKey LoadKey(Vector key) =>
        new Key(key.Has("key") ? new(key.GetBytes("key")) : null, new(key.GetBytes("publicKey")));

    protected override ISignatureKey LoadKeyForKnownAnswer(Vector vector) => LoadKey(vector);

    protected override bool HasDeterministicSignature(Vector vector) => true;

    protected override Workload PrepareKeygen() =>
        KeygenWorkload(
            () =>
            {
                var privateKey = new Ed25519PrivateKeyParameters(CryptoServicesRegistrar.GetSecureRandom());
                return new Key(privateKey, privateKey.GeneratePublicKey());
            },
            key => key.Public.GetEncoded().Length == Footprint["public-key"],
            key => key
        );

    // The keys are called directly, since Ed25519Signer would first copy the whole message.
    private sealed record Key(Ed25519PrivateKeyParameters? Private, Ed25519PublicKeyParameters Public) : ISignatureKey
    {
        private byte[]? encoded;

        public byte[] Sign(byte[] input)
        {
            var signature = new byte[SignatureBytes];
            Private!.Sign(Ed25519.Algorithm.Ed25519, null, input, 0, input.Length, signature, 0);
            return signature;
        }

        public bool Verify(byte[] input, byte[] signature) => Verify(Public, input, signature);

        public bool VerifyWithFreshKey(byte[] input, byte[] signature) =>
            Verify(new(encoded ??= Public.GetEncoded()), input, signature);

        public void Dispose() { }

        private static bool Verify(Ed25519PublicKeyParameters key, byte[] input, byte[] signature) =>
            signature.Length == SignatureBytes
            && key.Verify(Ed25519.Algorithm.Ed25519, null, input, 0, input.Length, signature, 0);
    }
}
