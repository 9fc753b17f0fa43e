using System.Text;
using Org.BouncyCastle.Tls;

namespace Bench.Core.Tls.Peers;

/// <summary>A client that offers one suite and checks its server.</summary>
internal sealed class ClientPeer(TlsConfiguration setup, PeerCrypto crypto, TlsSession? session)
    : AbstractTlsClient(crypto),
        TlsAuthentication,
        IPeer
{
    public TlsContext Context => m_context;

    public bool HasValidatedCertificate { get; private set; }

    public bool HasChosenPsk { get; private set; }

    public override TlsSession? GetSessionToResume() => session;

    // SSL 3.0 has no extended master secret.
    public override bool AllowLegacyResumption() => setup.Suite.Version.IsSsl;

    public override IList<TlsPskExternal>? GetExternalPsks() => setup.UsesPsk ? [PreSharedKey.For(crypto)] : null;

    public override void NotifySelectedPsk(TlsPsk selectedPsk) => HasChosenPsk = selectedPsk is not null;

    public override TlsAuthentication GetAuthentication() => this;

    public void NotifyServerCertificate(TlsServerCertificate serverCertificate)
    {
        crypto.Validate(serverCertificate.Certificate, CertificateHierarchy.ServerName);
        HasValidatedCertificate = true;
    }

    public TlsCredentials? GetClientCredentials(CertificateRequest certificateRequest) =>
        setup.IsMutual ? crypto.Signer(m_context, setup.Pki.Client) : null;

    // SSL 3.0 had no extensions.
    public override IDictionary<int, byte[]> GetClientExtensions() =>
        setup.Suite.Version.IsSsl ? new Dictionary<int, byte[]>() : base.GetClientExtensions();

    protected override ProtocolVersion[] GetSupportedVersions() => setup.Suite.Version.Only();

    protected override int[] GetSupportedCipherSuites() => [setup.Suite.CipherSuite];

    protected override IList<int> GetSupportedGroups(IList<int> namedGroupRoles) => setup.Suite.Groups;

    protected override IList<SignatureAndHashAlgorithm> GetSupportedSignatureAlgorithms() =>
        setup.Suite.Keys.IsMLDsa ? [setup.Suite.Signature!] : base.GetSupportedSignatureAlgorithms();

    protected override IList<ServerName> GetSniServerNames() =>
        [new ServerName(NameType.host_name, Encoding.ASCII.GetBytes(CertificateHierarchy.ServerName))];

    protected override CertificateStatusRequest? GetCertificateStatusRequest() => null;
}
