using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Providers.BouncyCastle;
using Bench.Core.Providers.Builtin;
using Bench.Core.Providers.Sodium;
using Bench.Core.Providers.SystemLibrary;
using Bench.Core.Schemes.Symmetric;
using Org.BouncyCastle.Crypto.Digests;

namespace Bench.Core.Catalog.Families;

/// <summary>Hashes, hash chains and HMAC.</summary>
internal static class Hashes
{
    private const string Collisions = "collisions have been found";

    private static readonly HashAlgorithmDefinition Md5 = new(
        "md5",
        DigestBytes: 16,
        StateBytes: 80,
        new(18, Collisions),
        BouncyCastleDigest.Factory(() => new MD5Digest()),
        SystemDigest.Factory(HashAlgorithmName.MD5)
    );

    private static readonly HashAlgorithmDefinition Sha1 = new(
        "sha1",
        DigestBytes: 20,
        StateBytes: 84,
        new(61, Collisions),
        BouncyCastleDigest.Factory(() => new Sha1Digest()),
        SystemDigest.Factory(HashAlgorithmName.SHA1)
    );

    private static readonly HashAlgorithmDefinition Sha256 = new(
        "sha256",
        DigestBytes: 32,
        StateBytes: 96,
        new(128),
        BouncyCastleDigest.Factory(() => new Sha256Digest()),
        SystemDigest.Factory(HashAlgorithmName.SHA256),
        SodiumDigest.Sha256
    )
    {
        Aliases = ["sha2-256"],
    };

    private static readonly HashAlgorithmDefinition Sha384 = new(
        "sha384",
        DigestBytes: 48,
        StateBytes: 192,
        new(192),
        BouncyCastleDigest.Factory(() => new Sha384Digest()),
        SystemDigest.Factory(HashAlgorithmName.SHA384)
    )
    {
        Aliases = ["sha2-384"],
    };

    private static readonly HashAlgorithmDefinition Sha512 = new(
        "sha512",
        DigestBytes: 64,
        StateBytes: 192,
        new(256),
        BouncyCastleDigest.Factory(() => new Sha512Digest()),
        SystemDigest.Factory(HashAlgorithmName.SHA512),
        SodiumDigest.Sha512
    )
    {
        Aliases = ["sha2-512"],
    };

    private static readonly HashAlgorithmDefinition Sha3 = new(
        "sha3-256",
        DigestBytes: 32,
        StateBytes: 200,
        new(128),
        BouncyCastleDigest.Factory(() => new Sha3Digest(256)),
        SystemDigest.Factory(HashAlgorithmName.SHA3_256),
        SodiumDigest.Sha3With256Bits
    );

    public static IEnumerable<Algorithm> All() =>
        [
            new HashAlgorithmDefinition(
                "md2",
                DigestBytes: 16,
                StateBytes: 80,
                new(63, "its digest is too short, and preimage attacks are known"),
                BouncyCastleDigest.Factory(() => new MD2Digest())
            )
            {
                TableBytes = 256,
            }.AsHash(),
            new HashAlgorithmDefinition(
                "md4",
                DigestBytes: 16,
                StateBytes: 80,
                new(1, Collisions),
                BouncyCastleDigest.Factory(() => new MD4Digest())
            ).AsHash(),
            Md5.AsHash(),
            new HashAlgorithmDefinition(
                "sha0",
                DigestBytes: 20,
                StateBytes: 84,
                new(34, Collisions),
                new DigestFactory(Provider.Builtin, () => new Sha0())
            ).AsHash(),
            Sha1.AsHash(),
            new HashAlgorithmDefinition(
                "sha224",
                DigestBytes: 28,
                StateBytes: 96,
                new(112),
                BouncyCastleDigest.Factory(() => new Sha224Digest())
            )
            {
                Aliases = ["sha2-224"],
            }.AsHash(),
            Sha256.AsHash(),
            Sha384.AsHash(),
            Sha512.AsHash(),
            Sha3.AsHash(),
            new HashAlgorithmDefinition(
                "sha3-512",
                DigestBytes: 64,
                StateBytes: 200,
                new(256),
                BouncyCastleDigest.Factory(() => new Sha3Digest(512)),
                SystemDigest.Factory(HashAlgorithmName.SHA3_512),
                SodiumDigest.Sha3With512Bits
            ).AsHash(),
            Shake(128, SystemShake.Shake128, SodiumDigest.Shake128),
            Shake(256, SystemShake.Shake256, SodiumDigest.Shake256),
            new HashAlgorithmDefinition(
                "blake2b-512",
                DigestBytes: 64,
                StateBytes: 192,
                new(256),
                BouncyCastleDigest.Factory(() => new Blake2bDigest(512)),
                SodiumDigest.Blake2b
            ).AsHash(),
            new HashAlgorithmDefinition(
                "blake2s-256",
                DigestBytes: 32,
                StateBytes: 96,
                new(128),
                BouncyCastleDigest.Factory(() => new Blake2sDigest())
            ).AsHash(),
            // The state is one chunk's, and a chaining value for each of the tree's 54 levels.
            new HashAlgorithmDefinition(
                "blake3",
                DigestBytes: 32,
                StateBytes: 96 + (54 * 32),
                new(128),
                BouncyCastleDigest.Extendable(() => new Blake3Digest())
            )
            {
                IsExtendable = true,
            }.AsHash(),
            Md5.AsHashChain(),
            Sha1.AsHashChain(),
            Sha256.AsHashChain(),
            Sha384.AsHashChain(),
            Sha512.AsHashChain(),
            Sha3.AsHashChain(),
            Md5.AsHmac(new(128) { DeprecatedBecause = "RFC 6151 rules MD5 out of new designs" }),
            Sha1.AsHmac(new(160) { DeprecatedBecause = "NIST is withdrawing SHA-1 from every use" }),
            Sha256.AsHmac(new(256)),
            Sha384.AsHmac(new(384)),
            Sha512.AsHmac(new(512)),
        ];

    // The output that is timed is the shortest with the full strength against collisions.
    private static Algorithm Shake(int bits, DigestFactory system, DigestFactory sodium) =>
        new HashAlgorithmDefinition(
            $"shake{bits}",
            DigestBytes: bits / 4,
            StateBytes: 200,
            new(bits),
            BouncyCastleDigest.Extendable(() => new ShakeDigest(bits)),
            system,
            sodium
        )
        {
            IsExtendable = true,
        }.AsHash();
}
