using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>What BouncyCastle's post-quantum schemes share.</summary>
internal static class BouncyCastleParameterSets
{
    /// <summary>The library has a field for each set, named as our id with underscores.</summary>
    public static TParameters Find<TParameters>(ParameterSet set) =>
        (TParameters)typeof(TParameters).GetField(set.Id.Replace('-', '_'))!.GetValue(null)!;

    /// <summary>
    /// The vector's private key; null if it has none. A seed goes through the generator that keygen times, which is
    /// thereby held to the known key.
    /// </summary>
    public static TKey? PrivateKey<TKey>(
        Vector key,
        Func<byte[], TKey> decode,
        Func<FixedRandom, TKey> generate,
        Func<TKey, byte[]> encode
    )
        where TKey : class
    {
        if (!key.Has("seed"))
        {
            return key.Has("key") ? decode(key.GetBytes("key")) : null;
        }

        var generated = generate(new FixedRandom(key.GetBytes("seed")));
        if (key.Has("key"))
        {
            WrongAnswerException.ThrowIfDifferent("the key made from the seed", key.GetBytes("key"), encode(generated));
        }

        return generated;
    }
}
