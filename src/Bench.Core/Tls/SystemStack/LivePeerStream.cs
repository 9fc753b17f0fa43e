using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Results;
using Bench.Core.Tls.Peers;
using Bench.Core.Tls.Replaying;
using Org.BouncyCastle.Tls.Crypto;

namespace Bench.Core.Tls.SystemStack;

/// <summary>
/// The stream under an <c>SslStream</c>, with a BouncyCastle peer at its other end. The peer runs inside the reads and
/// writes, on the caller's thread, and all that it does is counted as untimed.
/// </summary>
/// <param name="side">The peer's side.</param>
/// <param name="download">What the server sends after the handshake; null if the connection ends there.</param>
internal sealed class LivePeerStream(TlsConfiguration setup, TlsSide side, byte[]? download) : Stream
{
    // The longest flight, with an ML-DSA certificate, and the longest record each fit several times.
    private const int BufferBytes = 64 << 10;

    private readonly byte[] incoming = new byte[BufferBytes];
    private readonly byte[] outgoing = new byte[BufferBytes];
    private readonly byte[] entropy = new byte[DeterministicEntropy.Length];
    private Memory<byte> unread;
    private TlsEndpoint? peer;
    private WitnessCrypto? crypto;
    private int servedBytes;
    private int receivedBytes;

    public UntimedWork Untimed { get; } = new();

    /// <summary>One of <see cref="WireCount.Types"/>: what the records that follow hold.</summary>
    public string Stage { get; set; } = WireCount.Handshake;

    /// <summary>Sees every record before its receiver does, and may change its bytes.</summary>
    public Action<WireRecord>? Tap { get; set; }

    /// <summary>Where set, gets the data that the peer receives.</summary>
    public List<byte>? ReceivedData { get; set; }

    /// <summary>Why the peer gave up the connection.</summary>
    public IOException? Failure { get; private set; }

    public override bool CanRead => true;

    public override bool CanWrite => true;

    public override bool CanSeek => false;

    public override long Length => throw new NotSupportedException();

    public override long Position
    {
        get => throw new NotSupportedException();
        set => throw new NotSupportedException();
    }

    /// <summary>Starts a new connection.</summary>
    public void Restart()
    {
        using var untimed = Untimed.Begin();
        (Stage, Failure, unread) = (WireCount.Handshake, null, Memory<byte>.Empty);
        (servedBytes, receivedBytes) = (0, 0);

        // Were a session's id to come again, a client would take the connection for a resumed one.
        RandomNumberGenerator.Fill(entropy);
        crypto = new WitnessCrypto(setup, entropy);
        peer = new TlsEndpoint(setup, side, crypto);
        CollectOutput();
    }

    /// <summary>Throws unless the peer saw a whole connection, with the suite and group of the setup.</summary>
    public void Confirm()
    {
        WrongAnswerException.ThrowUnless(peer is not null, "the operation never ran");
        WrongAnswerException.ThrowUnless(Failure is null, $"the peer gave up: {Failure?.Message}");
        peer!.ConfirmHandshake();
        WrongAnswerException.ThrowUnless(
            setup.Suite.IsTls13 || crypto!.Curve == setup.Suite.Group,
            "the peers agreed on another group"
        );
        WrongAnswerException.ThrowUnless(
            receivedBytes == (side == TlsSide.Client ? download?.Length ?? 0 : 0)
                && peer.Protocol.IsClosed == (download is not null),
            "the connection ended before the download did"
        );
    }

    public override int Read(Span<byte> buffer)
    {
        if (unread.IsEmpty && side == TlsSide.Server && Stage == WireCount.ApplicationData)
        {
            ServeNextRecord();
        }

        var count = Math.Min(buffer.Length, unread.Length);
        unread.Span[..count].CopyTo(buffer);
        unread = unread[count..];
        return count;
    }

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        // One copy in each direction is timed, as in a replayed side.
        buffer.CopyTo(incoming);
        using var untimed = Untimed.Begin();
        ShowToTap(side.Other(), incoming.AsSpan(0, buffer.Length));
        if (peer!.Protocol.IsClosed)
        {
            return;
        }

        try
        {
            peer.Protocol.OfferInput(incoming, 0, buffer.Length);
        }
        catch (IOException failure)
        {
            // The system's side learns of it from the peer's alert, as it would over a network.
            Failure = failure;
        }

        CollectOutput();
        CollectData();
    }

    public override int Read(byte[] buffer, int offset, int count) => Read(buffer.AsSpan(offset, count));

    public override void Write(byte[] buffer, int offset, int count) => Write(buffer.AsSpan(offset, count));

    // The close is only offered as an asynchronous call, and must not leave this thread.
    public override ValueTask WriteAsync(ReadOnlyMemory<byte> buffer, CancellationToken cancellationToken = default)
    {
        Write(buffer.Span);
        return ValueTask.CompletedTask;
    }

    public override Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        WriteAsync(buffer.AsMemory(offset, count), cancellationToken).AsTask();

    public override void Flush() { }

    public override Task FlushAsync(CancellationToken cancellationToken) => Task.CompletedTask;

    public override long Seek(long offset, SeekOrigin origin) => throw new NotSupportedException();

    public override void SetLength(long value) => throw new NotSupportedException();

    private void ServeNextRecord()
    {
        using var untimed = Untimed.Begin();
        var count = Math.Min(TlsEndpoint.MaxRecordBytes, download!.Length - servedBytes);
        if (count > 0)
        {
            peer!.Protocol.WriteApplicationData(download.AsSpan(servedBytes, count));
            servedBytes += count;
        }
        else
        {
            Stage = WireCount.Alert;
            peer!.Protocol.Close();
        }

        CollectOutput();
    }

    private void CollectOutput()
    {
        var kept = unread.Length;
        unread.CopyTo(outgoing);
        var count = peer!.Protocol.ReadOutput(outgoing, kept, outgoing.Length - kept);
        ShowToTap(side, outgoing.AsSpan(kept, count));
        unread = outgoing.AsMemory(0, kept + count);
    }

    private void CollectData()
    {
        var count = peer!.Protocol.ReadInput(incoming, 0, incoming.Length);
        receivedBytes += count;
        ReceivedData?.AddRange(incoming.AsSpan(0, count));
    }

    private void ShowToTap(TlsSide sender, Span<byte> flight)
    {
        if (Tap is null)
        {
            return;
        }

        foreach (var record in WireRecord.Split(sender, Stage, flight))
        {
            Tap(record);
            record.Bytes.CopyTo(flight);
            flight = flight[record.Bytes.Length..];
        }
    }

    /// <summary>Before TLS 1.3, the stack does not tell which curve it used.</summary>
    private sealed class WitnessCrypto(TlsConfiguration setup, byte[] entropy) : PeerCrypto(setup, entropy)
    {
        public int? Curve { get; private set; }

        public override TlsECDomain CreateECDomain(TlsECConfig ecConfig)
        {
            Curve = ecConfig.NamedGroup;
            return base.CreateECDomain(ecConfig);
        }
    }
}
