using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Parameters;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>X25519 (RFC 7748).</summary>
internal sealed class BouncyX25519() : AgreementScheme(Primitives.Provider.BouncyCastle, Id, Bytes, Bytes)
{
    public const string Id = "x25519";

    private const int Bytes = 32;

    protected override IAgreementKey Open(Vector key) => Use(new X25519PrivateKeyParameters(key.Bytes("key")));

    protected override Func<IAgreementKey> Generator() =>
        () => Use(new X25519PrivateKeyParameters(CryptoServicesRegistrar.GetSecureRandom()));

    private static BouncyAgreementKey Use(X25519PrivateKeyParameters privateKey) =>
        new(privateKey.GeneratePublicKey().GetEncoded(), peer =>
        {
            var secret = new byte[Bytes];
            privateKey.GenerateSecret(new X25519PublicKeyParameters(peer), secret);
            return secret;
        });
}
