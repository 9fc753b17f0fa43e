using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Digests;
using Org.BouncyCastle.Crypto.Generators;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Crypto.Signers;

namespace Bench.Core.Providers.BouncyCastle;

internal sealed class BouncyDsa(FieldSize size, Hashing hashing, bool searchesParameters = false)
    : DsaScheme(Primitives.Provider.BouncyCastle, size, hashing, searchesParameters)
{
    public override string? Remark =>
        Operations.Contains(Keygen)
            ? "keygen uses an existing group and checks the new key, which takes a second exponentiation."
            : null;

    protected override ISignatureKey Open(Vector key, Hashing hashing, byte[]? nonce)
    {
        var group = Group(key);
        return Use(
            new(
                new DsaPublicKeyParameters(key.Number("publicKey"), group),
                new DsaPrivateKeyParameters(key.Number("key"), group)
            ),
            hashing,
            nonce
        );
    }

    protected override bool Reproduces(Vector vector) => vector.Has("k");

    protected override Workload PrepareKeygen()
    {
        var known = SearchesParameters ? null : Group(TestKeys.First());
        return Generating(
            () => Generate(known ?? SearchGroup()),
            pair =>
                pair.Public is DsaKeyParameters { Parameters: var group }
                && group.P.BitLength == Size.Bits
                && group.Q.BitLength == OrderBits,
            pair => Use(pair, Hashing.BareDigest, nonce: null)
        );
    }

    private static DsaParameters Group(Vector key) => new(key.Number("p"), key.Number("q"), key.Number("g"));

    private static BouncySignatureKey Use(AsymmetricCipherKeyPair pair, Hashing hashing, byte[]? nonce) =>
        BouncySignatureKey.WithNonces(nonces => new DsaSigner(nonces), pair, hashing, nonce);

    private static AsymmetricCipherKeyPair Generate(DsaParameters group)
    {
        var generator = new DsaKeyPairGenerator();
        generator.Init(new DsaKeyGenerationParameters(CryptoServicesRegistrar.GetSecureRandom(), group));
        return generator.GenerateKeyPair();
    }

    // Up to 1024 bits the search is that of FIPS 186-2, the only one that allows 512; above, that of FIPS 186-4.
    private DsaParameters SearchGroup()
    {
        var random = CryptoServicesRegistrar.GetSecureRandom();
        var generator = new DsaParametersGenerator(Size.Bits <= 1024 ? new Sha1Digest() : new Sha256Digest());
        if (Size.Bits <= 1024)
        {
            generator.Init(Size.Bits, BouncyRsa.Certainty, random);
        }
        else
        {
            generator.Init(new DsaParameterGenerationParameters(Size.Bits, OrderBits, BouncyRsa.Certainty, random));
        }

        return generator.GenerateParameters();
    }
}
