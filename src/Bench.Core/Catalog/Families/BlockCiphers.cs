using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Providers.BouncyCastle;
using Bench.Core.Providers.Builtin;
using Bench.Core.Providers.Builtin.Rijndael;
using Bench.Core.Providers.SystemLibrary;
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

    public static IEnumerable<Algorithm> All() =>
        [.. Ciphers().SelectMany(cipher => cipher.Modes.Select(cipher.InMode)), AesXts(128), AesXts(256)];

    private static BlockCipherAlgorithm[] Ciphers() =>
        [
            Aes(128),
            Aes(192),
            Aes(256),
            new(
                "des",
                BlockBytes: 8,
                KeyBytes: 8,
                DesRoundKeyBytes,
                SmallBlockSecurity(56),
                BouncyCastleBlockCipher.Engine(() => new DesEngine(), DesTableBytes),
                SystemBlockCipher.Des
            ),
            TripleDes("3des", keyBytes: 24, SmallBlockSecurity(112)) with
            {
                OtherNames = ["des-ede3", "tdes", "tdea", "triple-des"],
            },
            TripleDes("3des-2key", keyBytes: 16, SmallBlockSecurity(80)) with
            {
                OtherNames = ["des-ede"],
            },
            new(
                "desx",
                BlockBytes: 8,
                KeyBytes: 24,
                DesRoundKeyBytes + 16,
                SmallBlockSecurity(88),
                DesxEngine.Factories(DesTableBytes)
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
                SmallBlockSecurity(128),
                BouncyCastleBlockCipher.Engine(() => new XteaEngine(), tableBytes: 0)
            ),
            new(
                "idea",
                BlockBytes: 8,
                KeyBytes: 16,
                StateBytes: 104,
                SmallBlockSecurity(126),
                BouncyCastleBlockCipher.Engine(() => new IdeaEngine(), tableBytes: 0)
            ),
            new(
                "cast5",
                BlockBytes: 8,
                KeyBytes: 16,
                StateBytes: 80,
                SmallBlockSecurity(128),
                BouncyCastleBlockCipher.Engine(() => new Cast5Engine(), tableBytes: 8192)
            )
            {
                KeyRange = (5, 16),
                OtherNames = ["cast-128"],
            },
            Rc5(8, new(28, Differential)),
            Rc5(12, new(44, Differential)),
            Rc5(16, new(61, Differential)),
            Rc5(20, SmallBlockSecurity(128)),
            WideRc5(8, new(58, Differential)),
            WideRc5(12, Deprecated(106, "differential attacks leave it under 112 bits")),
            WideRc5(16, Deprecated(128, Unstudied)),
            WideRc5(20, Deprecated(128, Unstudied)),
        ];

    private static Security SmallBlockSecurity(int bits) =>
        bits <= 64 ? new(bits, $"a {bits}-bit key can be found by search") : Deprecated(bits, SmallBlock);

    private static Security Deprecated(int bits, string because) => new(bits) { DeprecatedBecause = because };

    // It has two keys, and so two schedules. Neither BouncyCastle nor .NET has the mode.
    private static Algorithm AesXts(int keyBits)
    {
        var shape = new CipherSpecification(keyBits / 4, IvBytes: 16, 2 * 16 * ((keyBits / 32) + 7), new(keyBits))
        {
            SizeStep = 16,
            StealsCiphertext = true,
            Remark =
                "A message is one data unit, such as a disk's sector. XTS is for storage, and detects no tampering.",
        };
        return new(
            $"aes-{keyBits}-xts",
            Family.BlockCipher,
            shape.Security,
            new LazyList<Implementation>(() =>
                CipherImplementation.All(shape, [SoftwareXts.Factory, HardwareXts.Factory(keyBits / 8)])
            )
        )
        {
            Aliases = [$"xts-aes-{keyBits}"],
        };
    }

    // BouncyCastle's usual engine has tables or none, depending on the processor.
    private static BlockCipherAlgorithm Aes(int keyBits) =>
        new(
            $"aes-{keyBits}",
            BlockBytes: 16,
            keyBits / 8,
            StateBytes: 16 * ((keyBits / 32) + 7),
            new Security(keyBits),
            BouncyCastleBlockCipher.Engine(AesUtilities.CreateEngine, tableBytes: null),
            SystemBlockCipher.Aes,
            BuiltinAes.Factories,
            BouncyCastleBlockCipher.Engine(() => new AesEngine(), tableBytes: 2560, variant: "engine=software")
        );

    private static BlockCipherAlgorithm TripleDes(string name, int keyBytes, Security security) =>
        new(
            name,
            BlockBytes: 8,
            keyBytes,
            keyBytes / 8 * DesRoundKeyBytes,
            security,
            BouncyCastleBlockCipher.Engine(() => new DesEdeEngine(), DesTableBytes),
            SystemBlockCipher.TripleDes
        );

    private static BlockCipherAlgorithm Rc2(int effectiveBits)
    {
        var bouncyCastle = BouncyCastleBlockCipher.Engine(
            () => new RC2Engine(),
            tableBytes: 256,
            key => new RC2Parameters(key, effectiveBits)
        );
        BlockCipherFactories[] providers =
            effectiveBits % 8 == 0 ? [bouncyCastle, SystemBlockCipher.Rc2] : [bouncyCastle];
        return new(
            $"rc2-{effectiveBits}",
            BlockBytes: 8,
            (effectiveBits + 7) / 8,
            StateBytes: 128,
            SmallBlockSecurity(effectiveBits),
            providers
        )
        {
            KeyRange = (1, 128),
        };
    }

    private static BlockCipherAlgorithm Blowfish(int keyBits) =>
        new(
            $"blowfish-{keyBits}",
            BlockBytes: 8,
            keyBits / 8,
            StateBytes: 4168,
            SmallBlockSecurity(keyBits),
            BouncyCastleBlockCipher.Engine(() => new BlowfishEngine(), tableBytes: 4168)
        );

    private static BlockCipherAlgorithm Rc5(int rounds, Security security) =>
        Rc5($"rc5-r{rounds}", wordBytes: 4, rounds, security, () => new RC532Engine());

    private static BlockCipherAlgorithm WideRc5(int rounds, Security security) =>
        Rc5($"rc5-w64-r{rounds}", wordBytes: 8, rounds, security, () => new RC564Engine());

    private static BlockCipherAlgorithm Rc5(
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
            BouncyCastleBlockCipher.Engine(engine, tableBytes: 0, key => new RC5Parameters(key, rounds))
        )
        {
            KeyRange = (1, 255),
            OtherKeyBits = [64, 256],
        };
}
