using Bench.Core.Abstractions;
using Bench.Core.Results;
using Bench.Core.Tls.Peers;
using Org.BouncyCastle.Utilities;

namespace Bench.Core.Tls.Replaying;

/// <summary>
/// Runs one side of a recorded connection again from the start. That side does all its work anew; the other is only its
/// recorded bytes.
/// </summary>
/// <param name="newCrypto">Makes each run's cryptography, where it is not to be the ordinary one.</param>
internal sealed class ConnectionReplay(ConnectionRecording recording, TlsSide side, Func<PeerCrypto>? newCrypto = null)
{
    // A record's header, padding and tag, and the extra record of TLS 1.0, fit well within this.
    private const int Headroom = 2 << 10;

    private readonly PeerInitialState start = recording.StartOf(side);
    private readonly byte[][] handshakeInput = ReceivedRecords(recording, side, ofHandshake: true);
    private readonly byte[][] laterInput = ReceivedRecords(recording, side, ofHandshake: false);
    private readonly byte[] buffer = new byte[TlsEndpoint.MaxRecordBytes + Headroom];
    private TlsEndpoint? endpoint;
    private long sentBytes;
    private long dataBytes;
    private (List<byte> Sent, List<byte> Data)? audit;

    /// <summary>Carries the bytes both ways; null where they are only copied in memory.</summary>
    public LoopbackLink? Link { get; init; }

    public void Run()
    {
        Handshake();
        Transfer();
    }

    public void Handshake()
    {
        (sentBytes, dataBytes) = (0, 0);
        Link?.Reconnect();
        endpoint = new TlsEndpoint(
            recording.Configuration,
            side,
            newCrypto?.Invoke() ?? new PeerCrypto(recording.Configuration, start.Entropy),
            start.Session
        );
        Drain();
        Receive(handshakeInput);
    }

    /// <summary>
    /// The record stage that follows <see cref="Handshake"/>: the download and the close, if the recording has them.
    /// </summary>
    public void Transfer()
    {
        if (side == TlsSide.Client)
        {
            Receive(laterInput);
        }
        else if (recording.Download is { } download)
        {
            for (var at = 0; at < download.Length; at += TlsEndpoint.MaxRecordBytes)
            {
                endpoint!.Protocol.WriteApplicationData(
                    download.AsSpan(at, Math.Min(TlsEndpoint.MaxRecordBytes, download.Length - at))
                );
                Drain();
            }

            endpoint!.Protocol.Close();
            Drain();
        }
    }

    /// <summary>Throws unless the last run went all the way.</summary>
    public void Confirm()
    {
        WrongAnswerException.ThrowUnless(endpoint is not null, "the operation never ran");
        endpoint!.ConfirmHandshake();
        WrongAnswerException.ThrowUnless(
            sentBytes == SentRecords().Sum(record => record.Length)
                && dataBytes == ExpectedData().Length
                && endpoint.Protocol.IsClosed == (recording.Download is not null),
            "the replay ended before the recording did"
        );
    }

    /// <summary>Runs once more, and holds every byte sent and received to the recording.</summary>
    /// <returns>The data that this side received.</returns>
    public byte[] RunAndCompare()
    {
        var (sent, data) = (new List<byte>(), new List<byte>());
        audit = (sent, data);
        Run();
        audit = null;
        Confirm();
        WrongAnswerException.ThrowIfDifferent(
            "what the replayed side sent",
            Arrays.ConcatenateAll(SentRecords()),
            sent.ToArray()
        );
        WrongAnswerException.ThrowIfDifferent("the data received", ExpectedData(), data.ToArray());
        return [.. data];
    }

    private static byte[][] ReceivedRecords(ConnectionRecording recording, TlsSide side, bool ofHandshake) =>
        [
            .. recording
                .Records.Where(record => record.Sender != side && record.IsHandshake == ofHandshake)
                .Select(record => record.Bytes),
        ];

    private byte[][] SentRecords() =>
        [.. recording.Records.Where(record => record.Sender == side).Select(record => record.Bytes)];

    private byte[] ExpectedData() => side == TlsSide.Client ? recording.Download ?? [] : [];

    private void Receive(byte[][] records)
    {
        foreach (var record in records)
        {
            if (Link is null)
            {
                // The stack decrypts in place, so it gets a copy, as it would from a socket.
                record.CopyTo(buffer, 0);
            }
            else
            {
                Link.Receive(record, buffer);
            }

            endpoint!.Protocol.OfferInput(buffer, 0, record.Length);
            Drain();
        }
    }

    private void Drain()
    {
        var protocol = endpoint!.Protocol;
        while (protocol.GetAvailableOutputBytes() > 0)
        {
            var count = protocol.ReadOutput(buffer, 0, buffer.Length);
            Link?.Send(buffer.AsSpan(0, count));
            sentBytes += count;
            audit?.Sent.AddRange(buffer.AsSpan(0, count));
        }

        while (protocol.GetAvailableInputBytes() > 0)
        {
            var count = protocol.ReadInput(buffer, 0, buffer.Length);
            dataBytes += count;
            audit?.Data.AddRange(buffer.AsSpan(0, count));
        }
    }
}
