using Bench.Core.Results;
using Bench.Core.Tls.Peers;

namespace Bench.Core.Tls.Replaying;

/// <summary>What one peer brought to a connection. Given the same again, it sends the same bytes.</summary>
internal sealed record PeerInitialState(byte[] Entropy, SavedSession? Session)
{
    public static PeerInitialState Fresh(TlsSide side, int seed) =>
        new(Peers.DeterministicEntropy.For(side, seed), Session: null);
}

/// <summary>Every record of one real connection between our two peers.</summary>
/// <param name="Download">
/// What the server sent after the handshake; null if the recording ends with the handshake.
/// </param>
internal sealed record ConnectionRecording(
    TlsConfiguration Configuration,
    PeerInitialState Client,
    PeerInitialState Server,
    byte[]? Download,
    IReadOnlyList<WireRecord> Records
)
{
    public static ConnectionRecording Create(TlsConfiguration setup, int seed, byte[]? download)
    {
        var earlier = setup.ResumesSession
            ? new LiveConnection(
                new TlsConfiguration(setup.Suite),
                PeerInitialState.Fresh(TlsSide.Client, ~seed),
                PeerInitialState.Fresh(TlsSide.Server, ~seed)
            )
            : null;
        return Create(setup, Start(TlsSide.Client, earlier?.Client), Start(TlsSide.Server, earlier?.Server), download);

        PeerInitialState Start(TlsSide side, TlsEndpoint? before) =>
            PeerInitialState.Fresh(side, seed) with
            {
                Session = before?.SaveSession(),
            };
    }

    public static ConnectionRecording Create(
        TlsConfiguration setup,
        PeerInitialState client,
        PeerInitialState server,
        byte[]? download
    )
    {
        var conversation = new LiveConnection(setup, client, server);
        if (download is not null)
        {
            conversation.Serve(download);
        }

        return new ConnectionRecording(setup, client, server, download, conversation.Records);
    }

    public PeerInitialState StartOf(TlsSide side) => side == TlsSide.Client ? Client : Server;

    public IReadOnlyList<WireCount> CountRecords() => WireRecord.Count(Records);

    /// <summary>Both peers, live, with their handshake done.</summary>
    private sealed class LiveConnection
    {
        public LiveConnection(TlsConfiguration setup, PeerInitialState client, PeerInitialState server)
        {
            Client = new TlsEndpoint(setup, TlsSide.Client, new PeerCrypto(setup, client.Entropy), client.Session);
            Server = new TlsEndpoint(setup, TlsSide.Server, new PeerCrypto(setup, server.Entropy), server.Session);
            Exchange(WireCount.Handshake);
            Client.ConfirmHandshake();
            Server.ConfirmHandshake();
        }

        public TlsEndpoint Client { get; }

        public TlsEndpoint Server { get; }

        public List<WireRecord> Records { get; } = [];

        public void Serve(byte[] download)
        {
            foreach (var piece in download.Chunk(TlsEndpoint.MaxRecordBytes))
            {
                Server.Protocol.WriteApplicationData(piece);
                Exchange(WireCount.ApplicationData);
                Client.TakeData();
            }

            Server.Protocol.Close();
            Exchange(WireCount.Alert);
        }

        private void Exchange(string type)
        {
            while (Client.Protocol.GetAvailableOutputBytes() + Server.Protocol.GetAvailableOutputBytes() > 0)
            {
                Deliver(TlsSide.Client, Client.TakeOutput(), Server, type);
                Deliver(TlsSide.Server, Server.TakeOutput(), Client, type);
            }
        }

        private void Deliver(TlsSide sender, ReadOnlySpan<byte> flight, TlsEndpoint receiver, string type)
        {
            foreach (var record in WireRecord.Split(sender, type, flight))
            {
                Records.Add(record);
                if (!receiver.Protocol.IsClosed)
                {
                    receiver.Protocol.OfferInput([.. record.Bytes]);
                }
            }
        }
    }
}
