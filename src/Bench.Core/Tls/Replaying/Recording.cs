using System.Buffers.Binary;
using Bench.Core.Results;
using Bench.Core.Tls.Peers;
using Org.BouncyCastle.Tls;

namespace Bench.Core.Tls.Replaying;

/// <param name="Type">One of <see cref="WireCount.Types"/>.</param>
/// <param name="Bytes">As on the wire, header included.</param>
internal sealed record WireRecord(TlsSide Sender, string Type, byte[] Bytes)
{
    public bool IsOfHandshake => Type is WireCount.Handshake or WireCount.ChangeCipherSpec;
}

/// <summary>What one peer brought to a connection. Given the same again, it sends the same bytes.</summary>
internal sealed record PeerStart(byte[] Entropy, SavedSession? Session)
{
    public static PeerStart Fresh(TlsSide side, int seed) => new(Peers.Entropy.For(side, seed), Session: null);
}

/// <summary>Every record of one real connection between our two peers.</summary>
/// <param name="Download">
/// What the server sent after the handshake; null if the recording ends with the handshake.
/// </param>
internal sealed record Recording(
    TlsSetup Setup,
    PeerStart Client,
    PeerStart Server,
    byte[]? Download,
    IReadOnlyList<WireRecord> Records
)
{
    private const int HeaderBytes = 5;

    public static Recording Make(TlsSetup setup, int seed, byte[]? download)
    {
        var earlier = setup.ResumesSession
            ? new Conversation(
                new TlsSetup(setup.Suite),
                PeerStart.Fresh(TlsSide.Client, ~seed),
                PeerStart.Fresh(TlsSide.Server, ~seed)
            )
            : null;
        return Make(setup, Start(TlsSide.Client, earlier?.Client), Start(TlsSide.Server, earlier?.Server), download);

        PeerStart Start(TlsSide side, Endpoint? before) =>
            PeerStart.Fresh(side, seed) with
            {
                Session = before?.SaveSession(),
            };
    }

    public static Recording Make(TlsSetup setup, PeerStart client, PeerStart server, byte[]? download)
    {
        var conversation = new Conversation(setup, client, server);
        if (download is not null)
        {
            conversation.Serve(download);
        }

        return new Recording(setup, client, server, download, conversation.Records);
    }

    public PeerStart StartOf(TlsSide side) => side == TlsSide.Client ? Client : Server;

    public IReadOnlyList<WireCount> Count() =>
        [
            .. from sender in Enum.GetValues<TlsSide>()
            from type in WireCount.Types
            let records = Records.Where(record => record.Sender == sender && record.Type == type).ToList()
            where records.Count > 0
            select new WireCount(sender, type, records.Count, records.Sum(record => record.Bytes.Length)),
        ];

    /// <summary>Both peers, live, with their handshake done.</summary>
    private sealed class Conversation
    {
        public Conversation(TlsSetup setup, PeerStart client, PeerStart server)
        {
            Client = new Endpoint(setup, TlsSide.Client, new PeerCrypto(setup, client.Entropy), client.Session);
            Server = new Endpoint(setup, TlsSide.Server, new PeerCrypto(setup, server.Entropy), server.Session);
            Exchange(WireCount.Handshake);
            Client.ConfirmHandshake();
            Server.ConfirmHandshake();
        }

        public Endpoint Client { get; }

        public Endpoint Server { get; }

        public List<WireRecord> Records { get; } = [];

        public void Serve(byte[] download)
        {
            foreach (var piece in download.Chunk(Endpoint.RecordLimit))
            {
                Server.Protocol.WriteApplicationData(piece);
                Exchange(WireCount.ApplicationData);
                Client.TakeData();
            }

            Server.Protocol.Close();
            Exchange(WireCount.Alert);
        }

        // TLS 1.3 labels every encrypted record as application data, so the type comes from what the peers are doing.
        private void Exchange(string type)
        {
            while (Client.Protocol.GetAvailableOutputBytes() + Server.Protocol.GetAvailableOutputBytes() > 0)
            {
                Carry(TlsSide.Client, Client.TakeOutput(), Server, type);
                Carry(TlsSide.Server, Server.TakeOutput(), Client, type);
            }
        }

        private void Carry(TlsSide sender, ReadOnlySpan<byte> flight, Endpoint receiver, string type)
        {
            while (!flight.IsEmpty)
            {
                var record = flight[..(HeaderBytes + BinaryPrimitives.ReadUInt16BigEndian(flight[3..]))].ToArray();
                Records.Add(
                    new WireRecord(
                        sender,
                        record[0] == ContentType.change_cipher_spec ? WireCount.ChangeCipherSpec : type,
                        record
                    )
                );
                if (!receiver.Protocol.IsClosed)
                {
                    receiver.Protocol.OfferInput([.. record]);
                }

                flight = flight[record.Length..];
            }
        }
    }
}
