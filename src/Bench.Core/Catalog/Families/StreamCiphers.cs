using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Providers.BouncyCastle;
using Bench.Core.Providers.Builtin;
using Bench.Core.Providers.Sodium;
using Bench.Core.Schemes.Symmetric;
using Org.BouncyCastle.Crypto.Engines;

namespace Bench.Core.Catalog.Families;

internal static class StreamCiphers
{
    public static IEnumerable<Algorithm> All() =>
        [
            Entry(
                "rc4",
                new(
                    KeyBytes: 16,
                    IvBytes: 0,
                    StateBytes: 258,
                    new(Bits: 26, "its keystream is biased, which gives away repeated plaintext")
                )
                {
                    KeyRange = (1, 256),
                    OtherKeyBits = [40, 64, 256],
                    ContinuesStream = true,
                    Remark = "Unless set-up is included, each message continues the keystream of the last.",
                },
                BouncyCastleStreamCipher.Factory(_ => new RC4Engine())
            ) with
            {
                Aliases = ["arc4", "arcfour"],
            },
            Entry(
                "seal3",
                new(KeyBytes: 20, IvBytes: 4, Seal3.StateBytes, new(Bits: 43, "its keystream can be told from random")),
                new CipherFactory(Provider.Builtin, (_, cipherParameters) => new Seal3(cipherParameters.Iv))
                {
                    TableBytes = 0,
                }
            ) with
            {
                Aliases = ["seal", "seal-3.0"],
            },
            Entry(
                "ssc2",
                new(KeyBytes: 16, IvBytes: 0, Ssc2.StateBytes, new(Bits: null, "correlation attacks recover its state"))
                {
                    KeyRange = (4, 16),
                    OffersKeystream = true,
                    Remark = "SSC2 here is a reconstruction with no published vector.",
                },
                Ssc2.Native,
                Ssc2.Portable
            ),
            Entry(
                "chacha20",
                new(KeyBytes: 32, IvBytes: 12, StateBytes: 64, new(256)),
                BouncyCastleStreamCipher.ChaCha20,
                SodiumChaCha20.Factory
            ),
        ];

    private static Algorithm Entry(string id, CipherSpecification shape, params CipherFactory[] sources) =>
        new(
            id,
            Family.StreamCipher,
            shape.Security,
            new LazyList<Implementation>(() => CipherImplementation.All(shape, sources))
        );
}
