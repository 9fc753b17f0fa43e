using System.Net.Security;
using Bench.Core.Abstractions;
using Bench.Core.Results;
using Bench.Core.Tls.Peers;
using Bench.Core.Tls.Replaying;
using Org.BouncyCastle.Tls;

namespace Bench.Core.Tls.SystemStack;

/// <summary>
/// One side of a connection on the system's stack. Its randomness cannot be seeded, so the other side cannot be
/// replayed: a live peer answers it, and the peer's time is left out.
/// </summary>
internal sealed class SystemTlsWorkload : Workload, ITlsWorkload
{
    private const int HandshakeHeaderBytes = 4;

    private readonly TlsConfiguration setup;
    private readonly byte[]? download;
    private readonly SystemEndpoint endpoint;
    private readonly LivePeerStream peer;
    private readonly byte[] buffer = new byte[TlsEndpoint.MaxRecordBytes];
    private int receivedBytes;
    private List<byte>? receivedData;

    /// <param name="download">What the server sends after the handshake; null if the connection ends there.</param>
    public SystemTlsWorkload(TlsConfiguration setup, TlsSide side, byte[]? download)
    {
        (this.setup, this.download) = (setup, download);
        endpoint = new SystemEndpoint(setup, side);
        peer = new LivePeerStream(setup, side.Other(), download);
    }

    public override UntimedWork Untimed => peer.Untimed;

    public override void Run()
    {
        receivedBytes = 0;
        peer.Restart();
        using var stream = new SslStream(peer, leaveInnerStreamOpen: true);
        endpoint.Authenticate(stream);
        if (download is null)
        {
            return;
        }

        peer.Stage = WireCount.ApplicationData;
        if (endpoint.Side == TlsSide.Client)
        {
            Receive(stream);
        }
        else
        {
            Send(stream, download);
        }

        peer.Stage = WireCount.Alert;
        stream.ShutdownAsync().GetAwaiter().GetResult();
    }

    public override void VerifyLastResult()
    {
        Confirm();
        WrongAnswerException.ThrowIfDifferent("the data received", download ?? [], RunAndRecord().Data);
    }

    /// <summary>Makes one more connection, and checks what was negotiated.</summary>
    /// <param name="tamper">Is given the records so far, and may change the last before it is received.</param>
    /// <returns>Its records, and the data that the client received.</returns>
    public (List<WireRecord> Records, byte[] Data) RunAndRecord(Action<List<WireRecord>>? tamper = null)
    {
        var (records, data) = (new List<WireRecord>(), new List<byte>());
        (receivedData, peer.ReceivedData) = (data, data);
        peer.Tap = record =>
        {
            records.Add(record);
            tamper?.Invoke(records);
        };
        try
        {
            Run();
        }
        finally
        {
            (receivedData, peer.ReceivedData, peer.Tap) = (null, null, null);
        }

        Confirm();
        return (records, [.. data]);
    }

    public TlsFacts DescribeTls()
    {
        var records = RunAndRecord().Records;
        var facts = new TlsFacts(endpoint.Side, WireRecord.Count(records), Split: null);
        if (!setup.Suite.IsTls13)
        {
            return facts;
        }

        // In TLS 1.3 a client's only handshake records in the clear are its hellos.
        var hellos = records
            .Where(record => record.Sender == TlsSide.Client && record.Bytes[0] == ContentType.handshake)
            .ToList();
        var unused = hellos.SelectMany(KeyShareGroups).Where(group => group != setup.Suite.Group).ToList();
        return facts with
        {
            UnusedKeyShares = unused.Count > 0 ? unused.ConvertAll(NamedGroup.GetName) : null,
            HelloRetry = hellos.Count > 1 ? true : null,
        };
    }

    public override void Dispose()
    {
        endpoint.Dispose();
        peer.Dispose();
        base.Dispose();
    }

    private static IEnumerable<int> KeyShareGroups(WireRecord hello)
    {
        using var body = new MemoryStream(hello.Bytes[(WireRecord.HeaderBytes + HandshakeHeaderBytes)..]);
        var extensions = ClientHello.Parse(body, dtlsOutput: null).Extensions;
        return TlsExtensionsUtilities.GetKeyShareClientHello(extensions).Select(share => share.NamedGroup);
    }

    private static void Send(SslStream stream, byte[] data)
    {
        for (var at = 0; at < data.Length; at += TlsEndpoint.MaxRecordBytes)
        {
            stream.Write(data, at, Math.Min(TlsEndpoint.MaxRecordBytes, data.Length - at));
        }
    }

    private void Receive(SslStream stream)
    {
        while (stream.Read(buffer, 0, buffer.Length) is > 0 and var count)
        {
            receivedBytes += count;
            receivedData?.AddRange(buffer.AsSpan(0, count));
        }
    }

    private void Confirm()
    {
        peer.Confirm();
        WrongAnswerException.ThrowUnless(
            receivedBytes == (endpoint.Side == TlsSide.Client ? download?.Length ?? 0 : 0),
            "the connection ended before the download did"
        );
    }
}
