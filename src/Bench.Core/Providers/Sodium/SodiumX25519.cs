using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using static Bench.Core.Providers.Sodium.SodiumNative;

namespace Bench.Core.Providers.Sodium;

/// <summary>libsodium's X25519 (RFC 7748).</summary>
internal sealed class SodiumX25519() : KeyAgreementScheme(Primitives.Provider.Sodium, "x25519", Bytes, Bytes)
{
    private const int Bytes = 32;

    public override string? GetUnavailableReason() => SodiumLibrary.UnavailableReason;

    protected override IKeyAgreementKey LoadKey(Vector key)
    {
        SodiumLibrary.Require();
        var secretKey = SodiumLibrary.OfLength(key.GetBytes("key"), Bytes, "key");
        var publicKey = new byte[Bytes];
        SodiumLibrary.ThrowIfFailed(crypto_scalarmult_curve25519_base(publicKey, secretKey), "load a key");
        return new Key(secretKey, publicKey);
    }

    protected override Func<IKeyAgreementKey> Generator()
    {
        SodiumLibrary.Require();
        return () =>
        {
            var (publicKey, secretKey) = (new byte[Bytes], new byte[Bytes]);
            SodiumLibrary.ThrowIfFailed(crypto_kx_keypair(publicKey, secretKey), "make a key");
            return new Key(secretKey, publicKey);
        };
    }

    private sealed class Key(byte[] secretKey, byte[] publicKey) : IKeyAgreementKey
    {
        public byte[] PublicKey => publicKey;

        public Func<byte[]> DeriveSharedSecret(byte[] peer) => () => DeriveWithFreshKey(peer);

        public byte[] DeriveWithFreshKey(byte[] peer)
        {
            var secret = new byte[Bytes];
            var status = crypto_scalarmult_curve25519(
                secret,
                secretKey,
                SodiumLibrary.OfLength(peer, Bytes, "peer's key")
            );
            SodiumLibrary.ThrowIfFailed(status, "agree with a point of small order");
            return secret;
        }

        public void Dispose() { }
    }
}
