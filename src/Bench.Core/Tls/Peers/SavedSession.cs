using Org.BouncyCastle.Tls;
using Org.BouncyCastle.Tls.Crypto.Impl.BC;

namespace Bench.Core.Tls.Peers;

/// <summary>An entry of a peer's session cache.</summary>
internal sealed record SavedSession(byte[] Id, SessionParameters Parameters)
{
    private static readonly BcTlsCrypto Secrets = new();

    private readonly IDictionary<int, byte[]> extensions = Parameters.ReadServerExtensions();

    /// <summary>A failed connection wipes the session that it was given, so each gets its own secret.</summary>
    public TlsSession Open() =>
        TlsUtilities.ImportSession(
            Id,
            new SessionParameters.Builder()
                .SetCipherSuite(Parameters.CipherSuite)
                .SetExtendedMasterSecret(Parameters.IsExtendedMasterSecret)
                .SetLocalCertificate(Parameters.LocalCertificate)
                .SetPeerCertificate(Parameters.PeerCertificate)
                .SetMasterSecret(Secrets.AdoptSecret(Parameters.MasterSecret))
                .SetNegotiatedVersion(Parameters.NegotiatedVersion)
                .SetServerExtensions(extensions)
                .Build()
        );
}
