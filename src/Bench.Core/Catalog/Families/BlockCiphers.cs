using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Providers.BouncyCastle;
using Bench.Core.Providers.Builtin;
using Bench.Core.Providers.Platform;
using Bench.Core.Schemes.Symmetric;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Engines;
using Org.BouncyCastle.Crypto.Parameters;

namespace Bench.Core.Catalog.Families;

/// <summary>Every block cipher in every mode.</summary>
internal static class BlockCiphers
{
    private const string SmallBlock = "its 64-bit blocks collide within a few gigabytes";
    private const string Differential = "differential attacks break so few rounds";
    private const string Unstudied = "RC5 with 128-bit blocks was never standardised and is little studied";
    private const int DesRoundKeyBytes = 128;
    private const int DesTableBytes = 2048;

    public static IEnumerable<Algorithm> All() => Ciphers().SelectMany(cipher => cipher.Modes.Select(cipher.In));

    private static BlockCipher[] Ciphers() =>
        [
            Aes(128),
            Aes(192),
            Aes(256),
            new(
                "des",
                BlockBytes: 8,
                KeyBytes: 8,
                DesRoundKeyBytes,
                SmallBlocked(56),
                BcBlockCipher.Engine(() => new DesEngine(), DesTableBytes),
                PlatformBlockCipher.Des
            ),
            TripleDes("3des", keyBytes: 24, SmallBlocked(112)) with
            {
                OtherNames = ["des-ede3", "tdes", "tdea", "triple-des"],
            },
            TripleDes("3des-2key", keyBytes: 16, SmallBlocked(80)) with
            {
                OtherNames = ["des-ede"],
            },
            new(
                "desx",
                BlockBytes: 8,
                KeyBytes: 24,
                DesRoundKeyBytes + 16,
                SmallBlocked(88),
                DesxEngine.Sources(DesTableBytes)
            ),
            Rc2(40),
            Rc2(63),
            Rc2(64),
            Rc2(128),
            Blowfish(64),
            Blowfish(128) with
            {
                OtherNames = ["bf"],
            },
            Blowfish(192),
            Blowfish(256),
            Blowfish(448),
            new(
                "xtea",
                BlockBytes: 8,
                KeyBytes: 16,
                StateBytes: 16,
                SmallBlocked(128),
                BcBlockCipher.Engine(() => new XteaEngine(), tableBytes: 0)
            ),
            new(
                "idea",
                BlockBytes: 8,
                KeyBytes: 16,
                StateBytes: 104,
                SmallBlocked(126),
                BcBlockCipher.Engine(() => new IdeaEngine(), tableBytes: 0)
            ),
            new(
                "cast5",
                BlockBytes: 8,
                KeyBytes: 16,
                StateBytes: 80,
                SmallBlocked(128),
                BcBlockCipher.Engine(() => new Cast5Engine(), tableBytes: 8192)
            )
            {
                KeyRange = (5, 16),
                OtherNames = ["cast-128"],
            },
            Rc5(8, new(28, Differential)),
            Rc5(12, new(44, Differential)),
            Rc5(16, new(61, SmallBlock)),
            Rc5(20, SmallBlocked(128)),
            WideRc5(8, new(58, Differential)),
            WideRc5(12, new(106, Differential)),
            WideRc5(16, new(128, Unstudied)),
            WideRc5(20, new(128, Unstudied)),
        ];

    private static Security SmallBlocked(int bits) =>
        new(bits, bits <= 64 ? $"a {bits}-bit key can be found by search" : SmallBlock);

    // BouncyCastle's usual engine has tables or none, depending on the processor.
    private static BlockCipher Aes(int keyBits) =>
        new(
            $"aes-{keyBits}",
            BlockBytes: 16,
            keyBits / 8,
            StateBytes: 16 * ((keyBits / 32) + 7),
            new Security(keyBits),
            BcBlockCipher.Engine(AesUtilities.CreateEngine, tableBytes: null),
            PlatformBlockCipher.Aes,
            BuiltinAes.Sources,
            BcBlockCipher.Engine(() => new AesEngine(), tableBytes: 2560, variant: "engine=software")
        );

    private static BlockCipher TripleDes(string name, int keyBytes, Security security) =>
        new(
            name,
            BlockBytes: 8,
            keyBytes,
            keyBytes / 8 * DesRoundKeyBytes,
            security,
            BcBlockCipher.Engine(() => new DesEdeEngine(), DesTableBytes),
            PlatformBlockCipher.TripleDes
        );

    private static BlockCipher Rc2(int effectiveBits)
    {
        var bouncyCastle = BcBlockCipher.Engine(
            () => new RC2Engine(),
            tableBytes: 256,
            key => new RC2Parameters(key, effectiveBits)
        );
        BlockCipherSources[] providers =
            effectiveBits % 8 == 0 ? [bouncyCastle, PlatformBlockCipher.Rc2] : [bouncyCastle];
        return new(
            $"rc2-{effectiveBits}",
            BlockBytes: 8,
            (effectiveBits + 7) / 8,
            StateBytes: 128,
            SmallBlocked(effectiveBits),
            providers
        )
        {
            KeyRange = (1, 128),
        };
    }

    private static BlockCipher Blowfish(int keyBits) =>
        new(
            $"blowfish-{keyBits}",
            BlockBytes: 8,
            keyBits / 8,
            StateBytes: 4168,
            SmallBlocked(keyBits),
            BcBlockCipher.Engine(() => new BlowfishEngine(), tableBytes: 4168)
        );

    private static BlockCipher Rc5(int rounds, Security security) =>
        Rc5($"rc5-r{rounds}", wordBytes: 4, rounds, security, () => new RC532Engine());

    private static BlockCipher WideRc5(int rounds, Security security) =>
        Rc5($"rc5-w64-r{rounds}", wordBytes: 8, rounds, security, () => new RC564Engine());

    private static BlockCipher Rc5(
        string name,
        int wordBytes,
        int rounds,
        Security security,
        Func<IBlockCipher> engine
    ) =>
        new(
            name,
            2 * wordBytes,
            KeyBytes: 16,
            StateBytes: 2 * wordBytes * (rounds + 1),
            security,
            BcBlockCipher.Engine(engine, tableBytes: 0, key => new RC5Parameters(key, rounds))
        )
        {
            KeyRange = (1, 255),
            OtherKeyBits = [64, 256],
        };
}
