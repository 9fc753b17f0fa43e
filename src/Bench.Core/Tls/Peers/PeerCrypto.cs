using Bench.Core.Providers.BouncyCastle;
using Org.BouncyCastle.Asn1.X509;
using Org.BouncyCastle.Tls;
using Org.BouncyCastle.Tls.Crypto;
using Org.BouncyCastle.Tls.Crypto.Impl.BC;
using Org.BouncyCastle.X509;

namespace Bench.Core.Tls.Peers;

/// <summary>BouncyCastle's own cryptography for one connection, with given bytes in place of randomness.</summary>
internal class PeerCrypto(TlsConfiguration setup, byte[] entropy) : BcTlsCrypto(new FixedRandom(entropy))
{
    public TlsConfiguration Configuration => setup;

    // The stack mixes in the clock and a counter. As many zeros cost the same, and can be repeated.
    public override TlsNonceGenerator CreateNonceGenerator(ReadOnlySpan<byte> additionalSeedMaterial) =>
        base.CreateNonceGenerator(new byte[additionalSeedMaterial.Length].AsSpan());

    public override TlsCertificate CreateCertificate(short type, byte[] encoding) =>
        Open(BcTlsCertificate.ParseCertificate(encoding));

    public virtual PeerCertificate Open(X509CertificateStructure certificate) => new(this, certificate);

    public virtual TlsCredentialedSigner Signer(TlsContext context, CertificateIdentity identity) =>
        new BcDefaultTlsCredentialedSigner(
            new TlsCryptoParameters(context),
            this,
            identity.PrivateKey,
            Chain(identity),
            setup.Suite.Signature
        );

    public virtual TlsCredentialedDecryptor Decryptor(CertificateIdentity identity) =>
        new BcDefaultTlsCredentialedDecryptor(this, Chain(identity), identity.PrivateKey);

    /// <summary>Checks the issuer, the dates, the name and the authority's signature.</summary>
    public void Validate(Certificate chain, string name)
    {
        if (chain.IsEmpty || !IsValid((BcTlsCertificate)chain.GetCertificateAt(0), name))
        {
            throw new TlsFatalAlert(AlertDescription.bad_certificate);
        }
    }

    // The authority's key is read anew: a kept one would gather precomputed points that a first handshake does not
    // have.
    protected virtual bool IsSignedByAuthority(X509Certificate certificate) =>
        certificate.IsSignatureValid(Open(setup.Pki.Authority.Certificate).ReadKey());

    private static bool IsIssuedTo(X509Certificate certificate, string name)
    {
        var names = certificate.GetSubjectAlternativeNameExtension()?.GetNames();
        return names is not null && names.Contains(new GeneralName(GeneralName.DnsName, name));
    }

    private bool IsValid(BcTlsCertificate leaf, string name)
    {
        var certificate = new X509Certificate(leaf.X509CertificateStructure);
        return certificate.IsValidNow
            && certificate.IssuerDN.Equivalent(setup.Pki.Authority.Certificate.Subject)
            && IsIssuedTo(certificate, name)
            && IsSignedByAuthority(certificate);
    }

    private Certificate Chain(CertificateIdentity identity) =>
        setup.Suite.IsTls13
            ? new Certificate(
                TlsUtilities.EmptyBytes,
                [new CertificateEntry(Open(identity.Certificate), extensions: null)]
            )
            : new Certificate([Open(identity.Certificate)]);
}
