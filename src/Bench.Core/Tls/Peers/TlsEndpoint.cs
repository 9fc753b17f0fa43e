using Bench.Core.Abstractions;
using Bench.Core.Results;
using Org.BouncyCastle.Tls;

namespace Bench.Core.Tls.Peers;

/// <summary>
/// One end of a connection with no socket: its owner carries the bytes. Making one starts the handshake.
/// </summary>
internal sealed class TlsEndpoint
{
    /// <summary>The most data that one record holds.</summary>
    public const int MaxRecordBytes = 16 << 10;

    private readonly TlsConfiguration setup;
    private readonly TlsSide side;
    private readonly IPeer peer;

    /// <param name="session">An earlier session to resume.</param>
    public TlsEndpoint(TlsConfiguration setup, TlsSide side, PeerCrypto crypto, SavedSession? session = null)
    {
        (this.setup, this.side) = (setup, side);
        if (side == TlsSide.Client)
        {
            var (protocol, client) = (new TlsClientProtocol(), new ClientPeer(setup, crypto, session?.Open()));
            protocol.Connect(client);
            (Protocol, peer) = (protocol, client);
        }
        else
        {
            var (protocol, server) = (new TlsServerProtocol(), new ServerPeer(setup, crypto, session?.Open()));
            protocol.Accept(server);
            (Protocol, peer) = (protocol, server);
        }
    }

    public TlsProtocol Protocol { get; }

    public SavedSession SaveSession() =>
        new(peer.Context.Session.SessionID, peer.Context.Session.ExportSessionParameters());

    public byte[] TakeOutput()
    {
        var bytes = new byte[Protocol.GetAvailableOutputBytes()];
        Protocol.ReadOutput(bytes, 0, bytes.Length);
        return bytes;
    }

    public byte[] TakeData()
    {
        var bytes = new byte[Protocol.GetAvailableInputBytes()];
        Protocol.ReadInput(bytes, 0, bytes.Length);
        return bytes;
    }

    /// <summary>Throws unless the handshake is over, and was the kind that the setup names.</summary>
    public void ConfirmHandshake()
    {
        var agreed = peer.Context.SecurityParameters;
        WrongAnswerException.ThrowUnless(peer.Context.Session is not null, "the handshake did not complete");
        WrongAnswerException.ThrowUnless(
            setup.Suite.Version.Equals(agreed.NegotiatedVersion)
                && agreed.CipherSuite == setup.Suite.CipherSuite
                && (!setup.Suite.IsTls13 || agreed.NegotiatedGroup == setup.Suite.Group),
            "the peers agreed on another version, suite or group"
        );
        WrongAnswerException.ThrowUnless(
            agreed.IsResumedSession == setup.ResumesSession && peer.HasChosenPsk == setup.UsesPsk,
            "a full handshake took the place of a short one, or the reverse"
        );
        WrongAnswerException.ThrowUnless(
            peer.HasValidatedCertificate == (!setup.IsAbbreviated && (side == TlsSide.Client || setup.IsMutual)),
            "the peer's certificate was not checked as the variant requires"
        );
    }
}
