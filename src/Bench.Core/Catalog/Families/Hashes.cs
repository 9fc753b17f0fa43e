using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Providers.BouncyCastle;
using Bench.Core.Providers.Builtin;
using Bench.Core.Providers.Platform;
using Bench.Core.Schemes.Symmetric;
using Org.BouncyCastle.Crypto.Digests;

namespace Bench.Core.Catalog.Families;

/// <summary>Hashes, hash chains and HMAC.</summary>
internal static class Hashes
{
    private const string Collisions = "collisions have been found";

    private static readonly HashFunction Md5 = new(
        "md5",
        DigestBytes: 16,
        StateBytes: 80,
        new(18, Collisions),
        BcDigest.Source(() => new MD5Digest()),
        PlatformDigest.Source(HashAlgorithmName.MD5)
    );

    private static readonly HashFunction Sha1 = new(
        "sha1",
        DigestBytes: 20,
        StateBytes: 84,
        new(61, Collisions),
        BcDigest.Source(() => new Sha1Digest()),
        PlatformDigest.Source(HashAlgorithmName.SHA1)
    );

    private static readonly HashFunction Sha256 = new(
        "sha256",
        DigestBytes: 32,
        StateBytes: 96,
        new(128),
        BcDigest.Source(() => new Sha256Digest()),
        PlatformDigest.Source(HashAlgorithmName.SHA256)
    )
    {
        Aliases = ["sha2-256"],
    };

    private static readonly HashFunction Sha384 = new(
        "sha384",
        DigestBytes: 48,
        StateBytes: 192,
        new(192),
        BcDigest.Source(() => new Sha384Digest()),
        PlatformDigest.Source(HashAlgorithmName.SHA384)
    )
    {
        Aliases = ["sha2-384"],
    };

    private static readonly HashFunction Sha512 = new(
        "sha512",
        DigestBytes: 64,
        StateBytes: 192,
        new(256),
        BcDigest.Source(() => new Sha512Digest()),
        PlatformDigest.Source(HashAlgorithmName.SHA512)
    )
    {
        Aliases = ["sha2-512"],
    };

    private static readonly HashFunction Sha3 = new(
        "sha3-256",
        DigestBytes: 32,
        StateBytes: 200,
        new(128),
        BcDigest.Source(() => new Sha3Digest(256)),
        PlatformDigest.Source(HashAlgorithmName.SHA3_256)
    );

    public static IEnumerable<Algorithm> All() =>
        [
            new HashFunction(
                "md2",
                DigestBytes: 16,
                StateBytes: 80,
                new(63, "its digest is too short, and preimage attacks are known"),
                BcDigest.Source(() => new MD2Digest())
            )
            {
                TableBytes = 256,
            }.Plain(),
            new HashFunction(
                "md4",
                DigestBytes: 16,
                StateBytes: 80,
                new(1, Collisions),
                BcDigest.Source(() => new MD4Digest())
            ).Plain(),
            Md5.Plain(),
            new HashFunction(
                "sha0",
                DigestBytes: 20,
                StateBytes: 84,
                new(34, Collisions),
                new DigestSource(Provider.Builtin, () => new Sha0())
            ).Plain(),
            Sha1.Plain(),
            new HashFunction(
                "sha224",
                DigestBytes: 28,
                StateBytes: 96,
                new(112),
                BcDigest.Source(() => new Sha224Digest())
            )
            {
                Aliases = ["sha2-224"],
            }.Plain(),
            Sha256.Plain(),
            Sha384.Plain(),
            Sha512.Plain(),
            Sha3.Plain(),
            Md5.Chain(),
            Sha1.Chain(),
            Sha256.Chain(),
            Sha384.Chain(),
            Sha512.Chain(),
            Sha3.Chain(),
            Md5.Hmac(new(128, "RFC 6151 rules MD5 out of new designs")),
            Sha1.Hmac(new(160, "NIST is withdrawing SHA-1 from every use")),
            Sha256.Hmac(new(256)),
            Sha384.Hmac(new(384)),
            Sha512.Hmac(new(512)),
        ];
}
