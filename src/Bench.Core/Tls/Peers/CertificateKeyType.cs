using Bench.Core.Providers.BouncyCastle;
using Bench.Core.Schemes.PublicKey;
using Bench.Core.Verification;
using Org.BouncyCastle.Asn1.Sec;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Generators;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Utilities;
using SignatureScheme = Org.BouncyCastle.Tls.SignatureScheme;

namespace Bench.Core.Tls.Peers;

/// <summary>
/// The type and size of every key in a suite's certificates. The keys are public knowledge and protect nothing.
/// </summary>
internal sealed class CertificateKeyType
{
    private const int RsaPss = SignatureScheme.rsa_pss_rsae_sha256;

    private readonly Lazy<CertificateHierarchy> pki;

    private CertificateKeyType(int scheme, string certificateSignature, Func<int, AsymmetricCipherKeyPair> keyPair)
    {
        Scheme = scheme;
        pki = new(() => CertificateHierarchy.Create(keyPair(0), keyPair(1), certificateSignature));
    }

    public static CertificateKeyType Rsa1024 { get; } =
        new(RsaPss, "SHA1withRSA", index => RsaPair("rsa-1024", index == 0 ? "a8d68acd" : "be83a3cc"));

    public static CertificateKeyType Rsa2048 { get; } =
        new(RsaPss, "SHA256withRSA", index => RsaPair("rsa-2048", index == 0 ? "a911245a" : "bc20c438"));

    public static CertificateKeyType K163 { get; } =
        new(SignatureScheme.ecdsa_sha1, "SHA1withECDSA", index => CurvePair("sect163k1", index));

    public static CertificateKeyType P256 { get; } =
        new(SignatureScheme.ecdsa_secp256r1_sha256, "SHA256withECDSA", index => CurvePair("secp256r1", index));

    public static CertificateKeyType MLDsa65 { get; } = new(SignatureScheme.mldsa65, "ML-DSA-65", MLDsaPair);

    /// <summary>The <see cref="SignatureScheme"/> of a handshake's signatures, from TLS 1.2 on.</summary>
    public int Scheme { get; }

    public bool IsRsa => Scheme == RsaPss;

    public bool IsMLDsa => SignatureScheme.IsMLDsaScheme(Scheme);

    public CertificateHierarchy Pki => pki.Value;

    /// <summary>
    /// Reading an RSA key would otherwise test that its modulus is composite, which takes longer than several
    /// signatures.
    /// </summary>
    public static T WithoutModulusTest<T>(Func<T> readKey) =>
        Properties.WithThreadProperty("Org.BouncyCastle.Rsa.MaxMRTests", "0", readKey);

    // A prime search would add seconds to every worker, so the keys are those of the known answers.
    private static AsymmetricCipherKeyPair RsaPair(string id, string modulusStart)
    {
        var key = KnownAnswers
            .For(id)
            .First(vector =>
                vector.GetString("n").StartsWith(modulusStart, StringComparison.Ordinal)
                && vector.GetBigInteger("e").IntValue == RsaScheme.DefaultExponent
            );
        return WithoutModulusTest(() =>
            new AsymmetricCipherKeyPair(
                new RsaKeyParameters(isPrivate: false, key.GetBigInteger("n"), key.GetBigInteger("e")),
                new RsaPrivateCrtKeyParameters(
                    key.GetBigInteger("n"),
                    key.GetBigInteger("e"),
                    key.GetBigInteger("d"),
                    key.GetBigInteger("p"),
                    key.GetBigInteger("q"),
                    key.GetBigInteger("dp"),
                    key.GetBigInteger("dq"),
                    key.GetBigInteger("qinv")
                )
            )
        );
    }

    private static AsymmetricCipherKeyPair MLDsaPair(int index)
    {
        var entropy = DeterministicEntropy.For(FormattableString.Invariant($"ML-DSA-65 {index}"));
        var generator = new MLDsaKeyPairGenerator();
        generator.Init(new MLDsaKeyGenerationParameters(new FixedRandom(entropy), MLDsaParameters.ml_dsa_65));
        return generator.GenerateKeyPair();
    }

    private static AsymmetricCipherKeyPair CurvePair(string curve, int index)
    {
        var generator = new ECKeyPairGenerator();
        generator.Init(
            new ECKeyGenerationParameters(
                SecNamedCurves.GetOid(curve),
                new FixedRandom(DeterministicEntropy.For(FormattableString.Invariant($"{curve} {index}")))
            )
        );
        return generator.GenerateKeyPair();
    }
}
