using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using static Bench.Core.Providers.Sodium.SodiumNative;

namespace Bench.Core.Providers.Sodium;

/// <summary>libsodium's Ed25519 (RFC 8032).</summary>
internal sealed class SodiumEd25519(bool bySize)
    : SignatureScheme(Primitives.Provider.Sodium, "ed25519", bySize ? "input=message" : "", bySize)
{
    private const int KeyBytes = 32;
    private const int SignatureBytes = 64;

    // The seed, then the public key.
    private const int SecretKeyBytes = 2 * KeyBytes;

    public override string? Remark => UsesFreshKey ? null : SodiumLibrary.FreshKeyRemark;

    public override IReadOnlyDictionary<string, int> Footprint =>
        new Dictionary<string, int>
        {
            ["key"] = KeyBytes,
            ["public-key"] = KeyBytes,
            ["signature"] = SignatureBytes,
        };

    public override string? GetUnavailableReason() => SodiumLibrary.UnavailableReason;

    protected override ISignatureKey LoadKey(Vector key)
    {
        SodiumLibrary.Require();
        var publicKey = SodiumLibrary.OfLength(key.GetBytes("publicKey"), KeyBytes, "public key");
        if (!key.Has("key"))
        {
            return new Key(Secret: null, publicKey);
        }

        var seed = SodiumLibrary.OfLength(key.GetBytes("key"), KeyBytes, "key");
        var secretKey = new byte[SecretKeyBytes];
        SodiumLibrary.ThrowIfFailed(
            crypto_sign_ed25519_seed_keypair(new byte[KeyBytes], secretKey, seed),
            "load a key"
        );
        return new Key(secretKey, publicKey);
    }

    protected override ISignatureKey LoadKeyForKnownAnswer(Vector vector) => LoadKey(vector);

    protected override bool HasDeterministicSignature(Vector vector) => true;

    protected override Workload PrepareKeygen()
    {
        SodiumLibrary.Require();
        return KeygenWorkload(Generate, key => key.Secret.AsSpan(KeyBytes).SequenceEqual(key.Public), key => key);
    }

    private static Key Generate()
    {
        var (publicKey, secretKey) = (new byte[KeyBytes], new byte[SecretKeyBytes]);
        SodiumLibrary.ThrowIfFailed(crypto_sign_ed25519_keypair(publicKey, secretKey), "make a key");
        return new(secretKey, publicKey);
    }

    private sealed record Key(byte[]? Secret, byte[] Public) : ISignatureKey
    {
        public byte[] Sign(byte[] input)
        {
            var secretKey = Secret ?? throw new InvalidOperationException("This key has no private half.");
            var signature = new byte[SignatureBytes];
            var status = crypto_sign_ed25519_detached(signature, 0, input, (ulong)input.Length, secretKey);
            SodiumLibrary.ThrowIfFailed(status, "sign the message");
            return signature;
        }

        public bool Verify(byte[] input, byte[] signature) =>
            signature.Length == SignatureBytes
            && crypto_sign_ed25519_verify_detached(signature, input, (ulong)input.Length, Public) == 0;

        public void Dispose() { }
    }
}
