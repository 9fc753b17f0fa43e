using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Providers.BouncyCastle;
using Bench.Core.Providers.Builtin;
using Bench.Core.Providers.Platform;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Catalog.Families;

/// <summary>Signatures, key exchange, and the arithmetic under them.</summary>
internal static class PublicKeyAlgorithms
{
    private static readonly int[] RsaExponents = [RsaScheme.UsualExponent, RsaScheme.SmallExponent];

    public static IEnumerable<Algorithm> All() =>
        [
            .. FieldSize.All.Select(Rsa),
            .. FieldSize.All.Where(size => size.Bits is 512 or 1024 or 2048 or 3072).Select(Dsa),
            .. EllipticCurve.All.Select(Ecdsa),
            new(
                BouncyEd25519.Id,
                Family.Signature,
                new Security(128),
                [new BouncyEd25519(bySize: false), new BouncyEd25519(bySize: true)]
            )
            {
                Signature = new() { HashId = "sha512", SigningPasses = 2 },
            },
            new(
                BouncyMLDsa.Id,
                Family.Signature,
                new Security(192),
                [new BouncyMLDsa(bySize: false), new BouncyMLDsa(bySize: true)]
            )
            {
                // Its SHAKE256 absorbs at the rate of SHA3-256.
                Signature = new() { HashId = "sha3-256" },
            },
            .. FieldSize.All.Where(size => size.Bits <= 3072).Select(DiffieHellman),
            .. EllipticCurve.All.Select(Ecdh),
            new(BouncyX25519.Id, Family.KeyExchange, new Security(128), [new BouncyX25519()])
            {
                Aliases = ["ecdh-x25519", "ecdh-curve25519"],
            },
            new(BouncyMLKem.Id, Family.KeyExchange, new Security(192), [new BouncyMLKem()]),
            BigIntegers(512),
            BigIntegers(1024),
            .. EllipticCurve.All.Select(PointMultiples),
        ];

    private static Algorithm Rsa(FieldSize size) =>
        new(
            RsaScheme.Id(size),
            Family.Signature,
            size.Security,
            [
                .. from exponent in RsaExponents
                from hashing in Hashing.Variants
                from implementation in Both(
                    new BouncyRsa(size, exponent, hashing),
                    new PlatformRsa(size, exponent, hashing)
                )
                select implementation,
            ]
        )
        {
            Signature = new() { SignsDigest = true, TransportsKeys = true },
        };

    private static Algorithm Dsa(FieldSize size) =>
        new(
            DsaScheme.Id(size),
            Family.Signature,
            size.Security,
            [
                .. Hashing.Variants.SelectMany(hashing =>
                    Both(new BouncyDsa(size, hashing), new PlatformDsa(size, hashing))
                ),
                new BouncyDsa(size, Hashing.BareDigest, searchesParameters: true),
                new PlatformDsa(size, Hashing.BareDigest, searchesParameters: true),
            ]
        )
        {
            Signature = new() { SignsDigest = true, KeyExchangeId = BouncyDiffieHellman.Id(size) },
        };

    private static Algorithm Ecdsa(EllipticCurve curve) =>
        OnCurve(
            "ecdsa",
            Family.Signature,
            curve,
            [
                .. Hashing.Variants.SelectMany(hashing =>
                    Both(new BouncyEcdsa(curve, hashing), new PlatformEcdsa(curve, hashing))
                ),
            ]
        ) with
        {
            Signature = new() { SignsDigest = true, KeyExchangeId = EcdhScheme.Id(curve) },
        };

    private static Algorithm DiffieHellman(FieldSize size) =>
        new(
            BouncyDiffieHellman.Id(size),
            Family.KeyExchange,
            size.Security,
            [new BouncyDiffieHellman(size, fullExponent: false), new BouncyDiffieHellman(size, fullExponent: true)]
        );

    private static Algorithm Ecdh(EllipticCurve curve)
    {
        var plain = Both(new BouncyEcdh(curve, byCofactor: false), new PlatformEcdh(curve));
        return OnCurve(
            "ecdh",
            Family.KeyExchange,
            curve,
            curve.IsBinary ? [.. plain, new BouncyEcdh(curve, byCofactor: true)] : plain
        );
    }

    private static Algorithm PointMultiples(EllipticCurve curve) =>
        OnCurve(
            "ecmul",
            Family.Arithmetic,
            curve,
            [
                new BouncyWindowNaf(curve, reusesPoint: false),
                new BouncyWindowNaf(curve, reusesPoint: true),
                new MontgomeryLadder(curve),
            ]
        ) with
        {
            Security = new Security(Bits: null),
            KnownAnswersId = EcdhScheme.Id(curve),
        };

    private static Algorithm BigIntegers(int bits) =>
        new(
            $"bigint-{bits}",
            Family.Arithmetic,
            new Security(Bits: null),
            [
                .. ShortExponents
                    .All.Prepend(null)
                    .SelectMany(exponents =>
                        Both(new BouncyBigIntegers(bits, exponents), new PlatformBigIntegers(bits, exponents))
                    ),
            ]
        );

    private static Algorithm OnCurve(
        string scheme,
        string family,
        EllipticCurve curve,
        IReadOnlyList<Implementation> implementations
    ) =>
        new($"{scheme}-{curve.Names[0]}", family, curve.Security, implementations)
        {
            Aliases = [.. curve.Names.Skip(1).Select(name => $"{scheme}-{name}")],
        };

    private static Implementation[] Both(Implementation bouncyCastle, Implementation system) => [bouncyCastle, system];
}
