using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Parameters;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>X25519 (RFC 7748).</summary>
internal sealed class BouncyCastleX25519() : KeyAgreementScheme(Primitives.Provider.BouncyCastle, Id, Bytes, Bytes)
{
    public const string Id = "x25519";

    private const int Bytes = 32;

    protected override IKeyAgreementKey LoadKey(Vector key) => Use(new X25519PrivateKeyParameters(key.GetBytes("key")));

    protected override Func<IKeyAgreementKey> Generator() =>
        () => Use(new X25519PrivateKeyParameters(CryptoServicesRegistrar.GetSecureRandom()));

    private static BouncyCastleKeyAgreementKey<X25519PublicKeyParameters> Use(X25519PrivateKeyParameters privateKey) =>
        new(
            privateKey.GeneratePublicKey().GetEncoded(),
            peer => new X25519PublicKeyParameters(peer),
            peer =>
            {
                var secret = new byte[Bytes];
                privateKey.GenerateSecret(peer, secret);
                return secret;
            }
        );
}
