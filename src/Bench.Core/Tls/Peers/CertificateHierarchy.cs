using Bench.Core.Providers.BouncyCastle;
using Org.BouncyCastle.Asn1.X509;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Operators;
using Org.BouncyCastle.Math;
using Org.BouncyCastle.X509;

namespace Bench.Core.Tls.Peers;

internal sealed record CertificateIdentity(X509CertificateStructure Certificate, AsymmetricKeyParameter PrivateKey);

/// <summary>An authority that both peers trust, and the certificate that it gave each.</summary>
internal sealed record CertificateHierarchy(
    CertificateIdentity Authority,
    CertificateIdentity Server,
    CertificateIdentity Client,
    string SignatureAlgorithm
)
{
    public const string ServerName = "server.test";
    public const string ClientName = "client.test";

    private const string AuthorityName = "authority.test";

    /// <summary>The two peers have one key between them, which neither's cost can show.</summary>
    public static CertificateHierarchy Create(
        AsymmetricCipherKeyPair authority,
        AsymmetricCipherKeyPair peer,
        string signatureAlgorithm
    )
    {
        return new CertificateHierarchy(
            Of(AuthorityName, authority),
            Of(ServerName, peer),
            Of(ClientName, peer),
            signatureAlgorithm
        );

        CertificateIdentity Of(string name, AsymmetricCipherKeyPair keys) =>
            new(
                Issue(
                    name,
                    SubjectPublicKeyInfoFactory.CreateSubjectPublicKeyInfo(keys.Public),
                    authority.Private,
                    signatureAlgorithm
                ),
                keys.Private
            );
    }

    /// <summary>The same certificate, signed by its holder instead of the authority.</summary>
    public X509CertificateStructure Forged(CertificateIdentity holder) =>
        Issue(
            holder.Certificate.Subject.GetValueList(X509Name.CN)[0],
            holder.Certificate.SubjectPublicKeyInfo,
            holder.PrivateKey,
            SignatureAlgorithm
        );

    private static X509CertificateStructure Issue(
        string name,
        SubjectPublicKeyInfo publicKey,
        AsymmetricKeyParameter signingKey,
        string signatureAlgorithm
    )
    {
        var entropy = DeterministicEntropy.For(name);
        var generator = new X509V3CertificateGenerator();
        generator.SetSerialNumber(new BigInteger(1, entropy, entropy.Length - 8, 8));
        generator.SetIssuerDN(new X509Name($"O=Crypto.Bench,CN={AuthorityName}"));
        generator.SetSubjectDN(new X509Name($"O=Crypto.Bench,CN={name}"));

        // Valid whatever the device's clock says.
        generator.SetNotBefore(DateTime.UnixEpoch);
        generator.SetNotAfter(new DateTime(9999, 12, 31, 23, 59, 59, DateTimeKind.Utc));
        generator.SetSubjectPublicKeyInfo(publicKey);
        generator.AddExtension(
            X509Extensions.BasicConstraints,
            critical: true,
            new BasicConstraints(cA: name == AuthorityName)
        );
        generator.AddExtension(
            X509Extensions.SubjectAlternativeName,
            critical: false,
            new GeneralNames(new GeneralName(GeneralName.DnsName, name))
        );
        return generator
            .Generate(new Asn1SignatureFactory(signatureAlgorithm, signingKey, new FixedRandom(entropy)))
            .CertificateStructure;
    }
}
