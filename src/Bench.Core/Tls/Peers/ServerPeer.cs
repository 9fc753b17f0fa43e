using Org.BouncyCastle.Tls;

namespace Bench.Core.Tls.Peers;

/// <summary>A server that accepts one suite and, if the setup says so, checks its client.</summary>
internal sealed class ServerPeer(TlsConfiguration setup, PeerCrypto crypto, TlsSession? session)
    : AbstractTlsServer(crypto),
        IPeer
{
    private const int SessionIdBytes = 32;

    public TlsContext Context => m_context;

    public bool HasValidatedCertificate { get; private set; }

    public bool HasChosenPsk { get; private set; }

    public override byte[] GetNewSessionID() => m_context.NonceGenerator.GenerateNonce(SessionIdBytes);

    public override TlsSession? GetSessionToResume(byte[] sessionID) =>
        session?.SessionID.AsSpan().SequenceEqual(sessionID) == true ? session : null;

    public override bool AllowLegacyResumption() => setup.Suite.Version.IsSsl;

    public override TlsPskExternal? GetExternalPsk(IList<PskIdentity> identities)
    {
        HasChosenPsk = setup.UsesPsk && identities.Any(offered => PreSharedKey.Name.SequenceEqual(offered.Identity));
        return HasChosenPsk ? PreSharedKey.For(crypto) : null;
    }

    public override int[] GetSupportedGroups() => setup.Suite.Groups;

    public override TlsCredentials GetCredentials() =>
        setup.Suite.Group is null ? crypto.Decryptor(setup.Pki.Server) : crypto.Signer(m_context, setup.Pki.Server);

    public override CertificateRequest? GetCertificateRequest()
    {
        if (!setup.IsMutual)
        {
            return null;
        }

        var signatures = setup.Suite switch
        {
            { Signature: null } => null,
            { Keys.IsMLDsa: true, Signature: var only } => [only],
            _ => TlsUtilities.GetDefaultSupportedSignatureAlgorithms(m_context),
        };
        return setup.Suite.IsTls13
            ? new CertificateRequest(
                TlsUtilities.EmptyBytes,
                signatures,
                supportedSignatureAlgorithmsCert: null,
                certificateAuthorities: null
            )
            : new CertificateRequest(
                [setup.Suite.Keys.IsRsa ? ClientCertificateType.rsa_sign : ClientCertificateType.ecdsa_sign],
                signatures,
                [setup.Pki.Authority.Certificate.Subject]
            );
    }

    public override void NotifyClientCertificate(Certificate clientCertificate)
    {
        crypto.Validate(clientCertificate, CertificateHierarchy.ClientName);
        HasValidatedCertificate = true;
    }

    // Before TLS 1.3 the stack would take the client's favourite.
    protected override int SelectECDH(int minimumCurveBits) => setup.Suite.Group!.Value;

    // The old suites ran with the MAC inside the encryption.
    protected override bool AllowEncryptThenMac() => false;

    protected override ProtocolVersion[] GetSupportedVersions() => setup.Suite.Version.Only();

    protected override int[] GetSupportedCipherSuites() => [setup.Suite.CipherSuite];
}
