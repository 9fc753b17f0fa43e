using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Providers.BouncyCastle;
using Bench.Core.Providers.Sodium;
using Bench.Core.Providers.SystemLibrary;
using Bench.Core.Schemes.Symmetric;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Modes;

namespace Bench.Core.Catalog.Families;

/// <summary>Authenticated encryption, with 16-byte tags.</summary>
internal static class Aeads
{
    public static IEnumerable<Algorithm> All() =>
        [
            AesGcm(128),
            AesGcm(192),
            AesGcm(256, SodiumAead.Aes256Gcm),
            AesGcmSiv(128),
            AesGcmSiv(256),
            AesCcm(128),
            AesCcm(256),
            Entry(
                "chacha20-poly1305",
                new(KeyBytes: 32, IvBytes: 12, StateBytes: 64 + 49, new Security(256)),
                BouncyCastleAead.Factory(() => new ChaCha20Poly1305()),
                SystemAead.ChaCha20Poly1305,
                SodiumAead.ChaCha20Poly1305
            ),
            Entry(
                "xchacha20-poly1305",
                new(KeyBytes: 32, IvBytes: 24, StateBytes: 64 + 49, new Security(256)),
                BouncyCastleAead.Factory(() => new XChaCha20Poly1305(), keepsKey: false),
                SodiumAead.XChaCha20Poly1305
            ),
            Entry(
                "ascon-aead128",
                new(KeyBytes: 16, IvBytes: 16, StateBytes: 40, new Security(128)),
                BouncyCastleAead.Factory(() => new AsconAead128(), keepsKey: false)
            ),
        ];

    // The state is the round keys, the hash key, the running hash and the counter.
    private static Algorithm AesGcm(int keyBits, params CipherFactory[] others) =>
        Entry(
            $"aes-{keyBits}-gcm",
            new(keyBits / 8, IvBytes: 12, StateBytes: 16 * ((keyBits / 32) + 7 + 3), new Security(keyBits))
            {
                TakesAnyIvLength = true,
            },
            [
                BouncyCastleAead.Factory(() => new GcmBlockCipher(AesUtilities.CreateEngine())) with
                {
                    TakesShortTag = bytes => bytes is >= 4 and < 16,
                },
                SystemAead.AesGcm,
                .. others,
            ]
        );

    // The state is GCM's, and the round keys that each nonce derives.
    private static Algorithm AesGcmSiv(int keyBits) =>
        Entry(
            $"aes-{keyBits}-gcm-siv",
            new(keyBits / 8, IvBytes: 12, StateBytes: 16 * ((2 * ((keyBits / 32) + 7)) + 3), new Security(keyBits)),
            BouncyCastleAead.Factory(() => new GcmSivBlockCipher(AesUtilities.CreateEngine()), keepsKey: false) with
            {
                Remark = "BouncyCastle expands the key again for each message.",
            }
        );

    // The state is the round keys, the running MAC and the counter. A 12-byte nonce would limit messages to 16 MiB.
    private static Algorithm AesCcm(int keyBits) =>
        Entry(
            $"aes-{keyBits}-ccm",
            new(keyBits / 8, IvBytes: 11, StateBytes: 16 * ((keyBits / 32) + 7 + 2), new Security(keyBits))
            {
                TakesAnyIvLength = true,
            },
            BouncyCastleAead.Factory(() => new CcmBlockCipher(AesUtilities.CreateEngine())) with
            {
                Remark = "BouncyCastle expands the key again for each message, so key-setup only stores it.",
                IsUnsupported = SystemAead.AesCcm.IsUnsupported,
                TakesShortTag = SystemAead.AesCcm.TakesShortTag,
            },
            SystemAead.AesCcm
        );

    private static Algorithm Entry(string id, CipherSpecification shape, params CipherFactory[] sources) =>
        new(
            id,
            Family.Aead,
            shape.Security,
            new LazyList<Implementation>(() => CipherImplementation.All(shape with { TagBytes = 16 }, sources))
        );
}
