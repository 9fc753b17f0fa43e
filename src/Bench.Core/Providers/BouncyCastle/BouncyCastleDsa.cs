using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Digests;
using Org.BouncyCastle.Crypto.Generators;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Crypto.Signers;

namespace Bench.Core.Providers.BouncyCastle;

internal sealed class BouncyCastleDsa(ModulusSize size, SignatureHashing hashing, bool searchesParameters = false)
    : DsaScheme(Primitives.Provider.BouncyCastle, size, hashing, searchesParameters)
{
    public override string? Remark =>
        Operations.Contains(Keygen)
            ? "keygen uses an existing group and checks the new key, which takes a second exponentiation."
            : null;

    protected override ISignatureKey LoadKey(Vector key, SignatureHashing hashing, byte[]? nonce)
    {
        var (p, q, g, y) = (key.GetBytes("p"), key.GetBytes("q"), key.GetBytes("g"), key.GetBytes("publicKey"));
        return Use(
            key.Has("key") ? new DsaPrivateKeyParameters(key.GetBigInteger("key"), Group(key)) : null,
            () => new DsaPublicKeyParameters(new(1, y), new DsaParameters(new(1, p), new(1, q), new(1, g))),
            hashing,
            nonce
        );
    }

    protected override bool HasDeterministicSignature(Vector vector) => vector.Has("k");

    protected override Workload PrepareKeygen()
    {
        var known = SearchesParameters ? null : Group(TestKeys.First());
        return KeygenWorkload(
            () => Generate(known ?? SearchGroup()),
            pair =>
                pair.Public is DsaKeyParameters { Parameters: var group }
                && group.P.BitLength == Size.Bits
                && group.Q.BitLength == OrderBits,
            pair => Use(pair.Private, () => pair.Public, SignatureHashing.Prehashed, nonce: null)
        );
    }

    private static DsaParameters Group(Vector key) =>
        new(key.GetBigInteger("p"), key.GetBigInteger("q"), key.GetBigInteger("g"));

    private static BouncyCastleSignatureKey Use(
        ICipherParameters? privateKey,
        Func<ICipherParameters> decodePublicKey,
        SignatureHashing hashing,
        byte[]? nonce
    ) =>
        BouncyCastleSignatureKey.WithNonces(
            nonces => new DsaSigner(nonces),
            privateKey,
            decodePublicKey,
            hashing,
            nonce
        );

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
            generator.Init(Size.Bits, BouncyCastleRsa.Certainty, random);
        }
        else
        {
            generator.Init(
                new DsaParameterGenerationParameters(Size.Bits, OrderBits, BouncyCastleRsa.Certainty, random)
            );
        }

        return generator.GenerateParameters();
    }
}
