using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using Bench.Plugins;

namespace Bench.Core.Providers.OwnCode.Adapters;

/// <summary>A user's KEM. Its decapsulation is held to the known answers, and its encapsulation to that.</summary>
internal sealed class PluginKem(OwnClass code, KnownKeys known) : KemScheme(code.Provider, known.Id)
{
    public override IReadOnlyDictionary<string, int> Footprint => known.Footprint;

    protected override IEnumerable<Vector> TestKeys => known.Vectors;

    protected override bool TakesRandomness => false;

    public override bool Accepts(Vector vector) =>
        HasPrivateKey(vector)
        && (vector.Has("publicKey") || ParameterSet.MLKem.Any(set => set.Id == known.Id))
        && vector.Has("ciphertext")
        && vector.GetBytes("ciphertext").Length == Footprint["ciphertext"];

    protected override IKemKey LoadKey(Vector key, byte[]? randomness)
    {
        var (plugin, pair) = (Create(), known.Of(key));
        plugin.With(pair);
        return new Key(plugin, pair, Footprint["ciphertext"], known.OutputBytes);
    }

    protected override Func<IKemKey> Generator()
    {
        var plugin = Create();
        return () =>
        {
            var pair = known.Blank();
            plugin.Instance.GenerateKeyPair(pair.Public, pair.Private);
            return new Key(plugin, pair, Footprint["ciphertext"], known.OutputBytes);
        };
    }

    private KeyedPlugin<KemPlugin> Create() =>
        new(code.New<KemPlugin>(), (plugin, pair) => plugin.SetKeyPair(pair.Public, pair.Private));

    private sealed class Key(KeyedPlugin<KemPlugin> plugin, EncodedKeyPair pair, int ciphertextBytes, int secretBytes)
        : IKemKey
    {
        public byte[] PublicKey => pair.Public;

        public (byte[] Ciphertext, byte[] Secret) Encapsulate()
        {
            var (ciphertext, secret) = (new byte[ciphertextBytes], new byte[secretBytes]);
            plugin.With(pair).Encapsulate(ciphertext, secret);

            // Code that writes nothing would agree with a decapsulation that refuses the ciphertext.
            WrongAnswerException.ThrowUnless(secret.AsSpan().ContainsAnyExcept((byte)0), "the secret is all zeros");
            return (ciphertext, secret);
        }

        public byte[] Decapsulate(byte[] ciphertext)
        {
            var secret = new byte[secretBytes];
            plugin.With(pair).Decapsulate(ciphertext, secret);
            return secret;
        }
    }
}
