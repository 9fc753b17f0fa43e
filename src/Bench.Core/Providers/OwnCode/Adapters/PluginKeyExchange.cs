using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using Bench.Plugins;

namespace Bench.Core.Providers.OwnCode.Adapters;

/// <summary>A user's Diffie-Hellman scheme. It is handed the peer's encoded key in every call.</summary>
internal sealed class PluginKeyExchange(OwnClass code, KnownKeys known, Implementation? reference)
    : KeyAgreementScheme(code.Provider, known.Id, known.PrivateKeyBytes, known.PublicKeyBytes)
{
    protected override IEnumerable<Vector> TestKeys => known.Vectors;

    public override bool Accepts(Vector vector) => reference?.Accepts(vector) != false;

    protected override IKeyAgreementKey LoadKey(Vector key)
    {
        var (plugin, pair) = (Create(), known.Of(key));
        plugin.With(pair);
        return new Key(plugin, pair, known.OutputBytes);
    }

    protected override Func<IKeyAgreementKey> Generator()
    {
        var plugin = Create();
        return () =>
        {
            var pair = known.Blank();
            plugin.Instance.GenerateKeyPair(pair.Public, pair.Private);
            return new Key(plugin, pair, known.OutputBytes);
        };
    }

    private KeyedPlugin<KeyExchangePlugin> Create() =>
        new(code.New<KeyExchangePlugin>(), (plugin, pair) => plugin.SetPrivateKey(pair.Private));

    private sealed class Key(KeyedPlugin<KeyExchangePlugin> plugin, EncodedKeyPair pair, int secretBytes)
        : IKeyAgreementKey
    {
        public byte[] PublicKey => pair.Public;

        public Func<byte[]> DeriveSharedSecret(byte[] peer) => () => DeriveWithFreshKey(peer);

        public byte[] DeriveWithFreshKey(byte[] peer)
        {
            var secret = new byte[secretBytes];
            return plugin.With(pair).DeriveSharedSecret(peer, secret)
                ? secret
                : throw new CryptographicException("the peer's key was refused");
        }

        public void Dispose() { }
    }
}
