using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Agreement;
using Org.BouncyCastle.Crypto.Generators;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Math;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>Finite-field Diffie-Hellman (SP 800-56A), timed modulo a safe prime.</summary>
/// <param name="fullExponent">Private keys as long as the modulus, in place of twice the security level.</param>
internal sealed class BouncyCastleDiffieHellman(ModulusSize size, bool fullExponent)
    : KeyAgreementScheme(
        Primitives.Provider.BouncyCastle,
        Id(size),
        fullExponent ? size.Bytes : ShortExponentBits(size) / 8,
        size.Bytes,
        fullExponent ? "exponent=full" : ""
    )
{
    protected override IEnumerable<Vector> TestKeys =>
        base.TestKeys.Where(key => Accepts(key) && key.GetBigInteger("q").BitLength == size.Bits - 1);

    public static string Id(ModulusSize size) => $"dh-{size.Bits}";

    public override bool Accepts(Vector vector) =>
        UnsignedInteger.ByteLength(vector.GetBigInteger("p")) == size.Bytes
        && (vector.GetBigInteger("key").BitLength > size.Bits * 3 / 4) == fullExponent;

    protected override IKeyAgreementKey LoadKey(Vector key)
    {
        var group = Group(key, exponentBits: 0);
        return Use(
            new DHPrivateKeyParameters(key.GetBigInteger("key"), group),
            group.G.ModPow(key.GetBigInteger("key"), group.P)
        );
    }

    protected override Func<IKeyAgreementKey> Generator()
    {
        var generator = new DHKeyPairGenerator();
        generator.Init(
            new DHKeyGenerationParameters(
                CryptoServicesRegistrar.GetSecureRandom(),
                Group(TestKeys.First(), fullExponent ? 0 : ShortExponentBits(size))
            )
        );
        return () =>
        {
            var pair = generator.GenerateKeyPair();
            return Use((DHPrivateKeyParameters)pair.Private, ((DHPublicKeyParameters)pair.Public).Y);
        };
    }

    private static int ShortExponentBits(ModulusSize size) => Math.Max(160, 2 * size.Strength);

    /// <param name="exponentBits">The length of generated keys; 0 for any key below the group order.</param>
    private static DHParameters Group(Vector key, int exponentBits) =>
        new(key.GetBigInteger("p"), key.GetBigInteger("g"), key.Has("q") ? key.GetBigInteger("q") : null, exponentBits);

    private BouncyCastleKeyAgreementKey<DHPublicKeyParameters> Use(
        DHPrivateKeyParameters privateKey,
        BigInteger publicKey
    )
    {
        var agreement = new DHBasicAgreement();
        agreement.Init(privateKey);
        return new(
            UnsignedInteger.ToFixedWidth(publicKey, size.Bytes),
            peer => new DHPublicKeyParameters(new BigInteger(1, peer), privateKey.Parameters),
            peer => UnsignedInteger.ToFixedWidth(agreement.CalculateAgreement(peer), size.Bytes)
        );
    }
}
