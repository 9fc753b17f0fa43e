using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Providers.BouncyCastle;
using Bench.Core.Providers.Builtin;
using Bench.Core.Providers.Sodium;
using Bench.Core.Providers.SystemLibrary;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Catalog.Families;

/// <summary>Signatures, key exchange, and the arithmetic under them.</summary>
internal static class PublicKeyAlgorithms
{
    // SHAKE256 absorbs a message at the rate of SHA3-256.
    private const string Shake256Rate = "sha3-256";

    private static readonly int[] RsaExponents = [RsaScheme.DefaultExponent, RsaScheme.SmallExponent];

    private static IEnumerable<ModulusSize> CurrentSizes => ModulusSize.All.Where(size => size.Bits >= 2048);

    public static IEnumerable<Algorithm> All() => Entries().Select(WithKeyVariants);

    private static IEnumerable<Algorithm> Entries() =>
        [
            .. ModulusSize.All.Select(Rsa),
            .. CurrentSizes.Select(RsaPss),
            .. ModulusSize.All.Where(size => size.Bits is 512 or 1024 or 2048 or 3072).Select(Dsa),
            .. EllipticCurve.All.Select(Ecdsa),
            new(
                BouncyCastleEd25519.Id,
                Family.Signature,
                ClassicalSecurity.Of(128),
                [
                    new BouncyCastleEd25519(bySize: false),
                    new SodiumEd25519(bySize: false),
                    new BouncyCastleEd25519(bySize: true),
                    new SodiumEd25519(bySize: true),
                ]
            )
            {
                Signature = new() { HashId = "sha512", SigningPasses = 2 },
            },
            new(
                BouncyCastleEd448.Id,
                Family.Signature,
                ClassicalSecurity.Of(224),
                [new BouncyCastleEd448(bySize: false), new BouncyCastleEd448(bySize: true)]
            )
            {
                Signature = new() { HashId = Shake256Rate, SigningPasses = 2 },
            },
            .. ParameterSet.MLDsa.Select(MLDsa),
            .. ParameterSet.SlhDsa.Select(SlhDsa),
            .. ParameterSet.Falcon.Select(Falcon),
            .. ModulusSize.All.Where(size => size.Bits <= 3072).Select(DiffieHellman),
            .. EllipticCurve.All.Select(Ecdh),
            new(
                BouncyCastleX25519.Id,
                Family.KeyExchange,
                ClassicalSecurity.Of(128),
                [new BouncyCastleX25519(), new SodiumX25519()]
            )
            {
                Aliases = ["ecdh-x25519", "ecdh-curve25519"],
            },
            .. ParameterSet.MLKem.Select(MLKem),
            .. CurrentSizes.Select(RsaOaep),
            BigIntegers(512),
            BigIntegers(1024),
            .. EllipticCurve.All.Select(PointMultiples),
        ];

    private static Algorithm WithKeyVariants(Algorithm algorithm) =>
        algorithm with
        {
            Implementations =
            [
                .. algorithm.Implementations,
                .. algorithm.Implementations.OfType<PublicKeyScheme>().SelectMany(scheme => scheme.KeyVariants()),
            ],
        };

    private static Algorithm MLKem(ParameterSet set)
    {
        Implementation[] sodium = set == SodiumMLKem.Set ? [new SodiumMLKem()] : [];
        return new(
            set.Id,
            Family.KeyExchange,
            set.Security,
            [new BouncyCastleMLKem(set), new SystemMLKem(set), .. sodium]
        );
    }

    private static Algorithm MLDsa(ParameterSet set) =>
        new(
            set.Id,
            Family.Signature,
            set.Security,
            [
                new BouncyCastleMLDsa(set, bySize: false),
                new SystemPostQuantumSignature(SignatureApi.MLDsa, set, bySize: false),
                new BouncyCastleMLDsa(set, bySize: true),
                new SystemPostQuantumSignature(SignatureApi.MLDsa, set, bySize: true),
            ]
        )
        {
            Signature = new() { HashId = Shake256Rate },
        };

    private static Algorithm SlhDsa(ParameterSet set)
    {
        var sha2 = set.NistCategory == 1 ? "sha256" : "sha512";
        return new(
            set.Id,
            Family.Signature,
            set.Security,
            [
                new BouncyCastleSlhDsa(set, bySize: false),
                new SystemPostQuantumSignature(SignatureApi.SlhDsa, set, bySize: false),
            ]
        )
        {
            Signature = new()
            {
                HashId = ParameterSet.SlhDsaSha2.Contains(set) ? sha2 : Shake256Rate,
                SigningPasses = 2,
            },
        };
    }

    private static Algorithm Falcon(ParameterSet set) =>
        new(
            set.Id,
            Family.Signature,
            set.Security,
            [new BouncyCastleFalcon(set, bySize: false), new BouncyCastleFalcon(set, bySize: true)]
        )
        {
            Signature = new() { HashId = Shake256Rate },
        };

    private static Algorithm RsaPss(ModulusSize size) =>
        new(
            RsaScheme.Id(size, RsaPadding.Pss),
            Family.Signature,
            size.Security,
            [
                .. from hashing in SignatureHashing.Variants
                where hashing.Hash == SignatureHash.Sha256
                from implementation in Both(
                    new BouncyCastleRsa(size, RsaScheme.DefaultExponent, hashing, RsaPadding.Pss),
                    new SystemRsa(size, RsaScheme.DefaultExponent, hashing, RsaPadding.Pss)
                )
                select implementation,
            ]
        )
        {
            Aliases = [$"rsa-{size.Bits}-pss"],
            Signature = new() { SignsDigest = true },
        };

    private static Algorithm RsaOaep(ModulusSize size) =>
        new(
            RsaOaepScheme.Id(size),
            Family.KeyExchange,
            size.Security,
            [
                new RsaOaepScheme(Provider.BouncyCastle, size, (key, hashing) =>
                    BouncyCastleRsaKey.Load(key, hashing, RsaPadding.Oaep)
                ),
                new RsaOaepScheme(
                    Provider.System,
                    size,
                    (key, hashing) => SystemRsaKey.Load(key, size, hashing, RsaPadding.Oaep),
                    SystemKeySupport.GetUnsupportedReason
                ),
            ]
        )
        {
            Aliases = [$"rsa-{size.Bits}-oaep"],
            Signature = new() { TransportsKeys = true },
        };

    private static Algorithm Rsa(ModulusSize size) =>
        new(
            RsaScheme.Id(size),
            Family.Signature,
            size.Security,
            [
                .. from exponent in RsaExponents
                from hashing in SignatureHashing.Variants
                from implementation in Both(
                    new BouncyCastleRsa(size, exponent, hashing, RsaPadding.Pkcs1),
                    new SystemRsa(size, exponent, hashing, RsaPadding.Pkcs1)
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
            size.Security.Deprecate("FIPS 186-5 has withdrawn DSA for new signatures"),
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
                new BouncyCastleBigIntegers(bits, exponents: null) { ReducesShortOperands = true },
                new SystemBigIntegers(bits, exponents: null) { ReducesShortOperands = true },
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
