using Org.BouncyCastle.Asn1.X509;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Tls.Crypto.Impl.BC;

namespace Bench.Core.Tls.Peers;

/// <summary>
/// A certificate that lasts for one connection, and so keeps no precomputed multiples of its key for the next.
/// </summary>
internal class PeerCertificate(PeerCrypto crypto, X509CertificateStructure structure)
    : BcTlsCertificate(crypto, structure)
{
    public AsymmetricKeyParameter ReadKey() => GetPublicKey();

    protected override AsymmetricKeyParameter GetPublicKey() =>
        crypto.Configuration is { Suite.Keys.IsRsa: true, TestsModulus: false }
            ? CertificateKeyType.WithoutModulusTest(base.GetPublicKey)
            : base.GetPublicKey();
}
