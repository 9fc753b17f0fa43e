using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Providers.BouncyCastle;
using Bench.Core.Providers.Builtin;
using Bench.Core.Providers.SystemLibrary;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Catalog.Families;

/// <summary>Signatures, key exchange, and the arithmetic under them.</summary>
internal static class PublicKeyAlgorithms
{
    private static readonly int[] RsaExponents = [RsaScheme.DefaultExponent, RsaScheme.SmallExponent];

    public static IEnumerable<Algorithm> All() =>
        [
            .. ModulusSize.All.Select(Rsa),
            .. ModulusSize.All.Where(size => size.Bits is 512 or 1024 or 2048 or 3072).Select(Dsa),
            .. EllipticCurve.All.Select(Ecdsa),
            new(
                BouncyCastleEd25519.Id,
                Family.Signature,
                new Security(128),
                [new BouncyCastleEd25519(bySize: false), new BouncyCastleEd25519(bySize: true)]
            )
            {
                Signature = new() { HashId = "sha512", SigningPasses = 2 },
            },
            new(
                BouncyCastleMLDsa.Id,
                Family.Signature,
                new Security(192),
                [new BouncyCastleMLDsa(bySize: false), new BouncyCastleMLDsa(bySize: true)]
            )
            {
                // Its SHAKE256 absorbs at the rate of SHA3-256.
                Signature = new() { HashId = "sha3-256" },
            },
            .. ModulusSize.All.Where(size => size.Bits <= 3072).Select(DiffieHellman),
            .. EllipticCurve.All.Select(Ecdh),
            new(BouncyCastleX25519.Id, Family.KeyExchange, new Security(128), [new BouncyCastleX25519()])
            {
                Aliases = ["ecdh-x25519", "ecdh-curve25519"],
            },
            new(BouncyCastleMLKem.Id, Family.KeyExchange, new Security(192), [new BouncyCastleMLKem()]),
            BigIntegers(512),
            BigIntegers(1024),
            .. EllipticCurve.All.Select(PointMultiples),
        ];

    private static Algorithm Rsa(ModulusSize size) =>
        new(
            RsaScheme.Id(size),
            Family.Signature,
            size.Security,
            [
                .. from exponent in RsaExponents
                from hashing in SignatureHashing.Variants
                from implementation in Both(
                    new BouncyCastleRsa(size, exponent, hashing),
                    new SystemRsa(size, exponent, hashing)
                )
                select implementation,
            ]
        )
        {
            Signature = new() { SignsDigest = true, TransportsKeys = true },
        };

    private static Algorithm Dsa(ModulusSize size) =>
        new(
            DsaScheme.Id(size),
            Family.Signature,
            size.Security,
            [
                .. SignatureHashing.Variants.SelectMany(hashing =>
                    Both(new BouncyCastleDsa(size, hashing), new SystemDsa(size, hashing))
                ),
                new BouncyCastleDsa(size, SignatureHashing.Prehashed, searchesParameters: true),
                new SystemDsa(size, SignatureHashing.Prehashed, searchesParameters: true),
            ]
        )
        {
            Signature = new() { SignsDigest = true, KeyExchangeId = BouncyCastleDiffieHellman.Id(size) },
        };

    private static Algorithm Ecdsa(EllipticCurve curve) =>
        OnCurve(
            "ecdsa",
            Family.Signature,
            curve,
            [
                .. SignatureHashing.Variants.SelectMany(hashing =>
                    Both(new BouncyCastleEcdsa(curve, hashing), new SystemEcdsa(curve, hashing))
                ),
            ]
        ) with
        {
            Signature = new() { SignsDigest = true, KeyExchangeId = EcdhScheme.Id(curve) },
        };

    private static Algorithm DiffieHellman(ModulusSize size) =>
        new(
            BouncyCastleDiffieHellman.Id(size),
            Family.KeyExchange,
            size.Security,
            [
                new BouncyCastleDiffieHellman(size, fullExponent: false),
                new BouncyCastleDiffieHellman(size, fullExponent: true),
            ]
        );

    private static Algorithm Ecdh(EllipticCurve curve)
    {
        var plain = Both(new BouncyCastleEcdh(curve, byCofactor: false), new SystemEcdh(curve));
        return OnCurve(
            "ecdh",
            Family.KeyExchange,
            curve,
            curve.IsBinary ? [.. plain, new BouncyCastleEcdh(curve, byCofactor: true)] : plain
        );
    }

    private static Algorithm PointMultiples(EllipticCurve curve) =>
        OnCurve(
            "ecmul",
            Family.Arithmetic,
            curve,
            [
                new BouncyCastleWindowNaf(curve, reusesPoint: false),
                new BouncyCastleWindowNaf(curve, reusesPoint: true),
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
                .. ExponentRange
                    .All.Prepend(null)
                    .SelectMany(exponents =>
                        Both(new BouncyCastleBigIntegers(bits, exponents), new SystemBigIntegers(bits, exponents))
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
