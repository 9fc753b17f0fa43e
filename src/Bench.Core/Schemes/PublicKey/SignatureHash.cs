using System.Security.Cryptography;
using Bench.Core.Primitives;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Digests;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>A hash that RSA, DSA and ECDSA can sign with.</summary>
internal sealed record SignatureHash(string Id, Func<IDigest> Create)
{
    public static SignatureHash Sha1 { get; } = new("sha1", () => new Sha1Digest());

    public static SignatureHash Sha256 { get; } = new("sha256", () => new Sha256Digest());

    private static readonly SignatureHash[] All =
    [
        Sha1,
        Sha256,
        new("md2", () => new MD2Digest()),
        new("md4", () => new MD4Digest()),
        new("md5", () => new MD5Digest()),
        new("ripemd160", () => new RipeMD160Digest()),
        new("sha224", () => new Sha224Digest()),
        new("sha384", () => new Sha384Digest()),
        new("sha512", () => new Sha512Digest()),
        new("sha512-224", () => new Sha512tDigest(224)),
        new("sha512-256", () => new Sha512tDigest(256)),
        new("sha3-224", () => new Sha3Digest(224)),
        new("sha3-256", () => new Sha3Digest(256)),
        new("sha3-384", () => new Sha3Digest(384)),
        new("sha3-512", () => new Sha3Digest(512)),
    ];

    public HashAlgorithmName SystemName { get; } = new(Id.ToUpperInvariant());

    public static SignatureHash? Find(string name) =>
        Array.Find(All, hash => Spelling.Normalise(hash.Id) == Spelling.Normalise(name));

    public byte[] ComputeHash(byte[] message)
    {
        var digest = Create();
        var result = new byte[digest.GetDigestSize()];
        digest.BlockUpdate(message);
        digest.DoFinal(result);
        return result;
    }
}
