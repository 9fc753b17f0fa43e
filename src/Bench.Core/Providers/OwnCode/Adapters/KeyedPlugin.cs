namespace Bench.Core.Providers.OwnCode.Adapters;

/// <summary>
/// An instance of a user's class and the key pair that it holds. Generated keys share one, so that timing their
/// generation includes neither making an instance nor loading a key.
/// </summary>
internal sealed class KeyedPlugin<TPlugin>(TPlugin plugin, Action<TPlugin, EncodedKeyPair> load)
{
    private EncodedKeyPair? loaded;

    public TPlugin Instance => plugin;

    public TPlugin With(EncodedKeyPair pair)
    {
        if (!ReferenceEquals(pair, loaded))
        {
            load(plugin, pair);
            loaded = pair;
        }

        return plugin;
    }
}
