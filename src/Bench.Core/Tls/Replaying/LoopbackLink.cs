using System.Net;
using System.Net.Sockets;
using Bench.Core.Results;

namespace Bench.Core.Tls.Replaying;

/// <summary>
/// Carries a replayed side's bytes through real TCP connections on loopback. The calling thread works both ends, and
/// reads each write at once, so nothing waits for another thread.
/// </summary>
internal sealed class LoopbackLink : IDisposable
{
    private const int TimeoutMilliseconds = 10_000;

    private readonly Socket listener = NewSocket();
    private readonly TlsSide side;
    private Socket? client;
    private Socket? server;

    /// <param name="side">The side that is replayed.</param>
    public LoopbackLink(TlsSide side)
    {
        this.side = side;
        listener.Bind(new IPEndPoint(IPAddress.Loopback, 0));
        listener.Listen();
    }

    /// <summary>The bytes that have crossed the current connection, in both directions.</summary>
    public long CarriedBytes { get; private set; }

    private Socket Near => (side == TlsSide.Client ? client : server)!;

    private Socket Far => (side == TlsSide.Client ? server : client)!;

    public static string? GetUnavailableReason()
    {
        try
        {
            using var link = new LoopbackLink(TlsSide.Client);
            link.Reconnect();
            return null;
        }
        catch (SocketException refusal)
        {
            return $"no TCP connection can be made on loopback ({refusal.Message}); use the default variant";
        }
    }

    /// <summary>Ends the last connection and makes a new one.</summary>
    public void Reconnect()
    {
        Disconnect();
        client = Prepare(NewSocket());
        client.Connect(listener.LocalEndPoint!);

        // Any program on this device can connect to the port.
        do
        {
            server?.Dispose();
            server = listener.Accept();
        } while (!client.LocalEndPoint!.Equals(server.RemoteEndPoint));
        Prepare(server);
    }

    /// <summary>The far end sends a record, and the replayed side reads it into <paramref name="buffer"/>.</summary>
    public void Receive(ReadOnlySpan<byte> record, Span<byte> buffer) => Carry(Far, record, Near, buffer);

    /// <summary>The replayed side sends the bytes, and the far end reads them back into the same place.</summary>
    public void Send(Span<byte> bytes) => Carry(Near, bytes, Far, bytes);

    public void Dispose()
    {
        Disconnect();
        listener.Dispose();
    }

    private static Socket NewSocket() => new(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp);

    private static Socket Prepare(Socket socket)
    {
        socket.NoDelay = true;
        socket.SendTimeout = TimeoutMilliseconds;
        socket.ReceiveTimeout = TimeoutMilliseconds;
        return socket;
    }

    private void Carry(Socket sender, ReadOnlySpan<byte> bytes, Socket receiver, Span<byte> buffer)
    {
        sender.Send(bytes);
        for (var missing = buffer[..bytes.Length]; !missing.IsEmpty; )
        {
            var count = receiver.Receive(missing);
            if (count == 0)
            {
                throw new EndOfStreamException("the loopback connection closed early");
            }

            CarriedBytes += count;
            missing = missing[count..];
        }
    }

    // A reset frees the port at once. An orderly close holds it for minutes, and the ports would run out in seconds.
    private void Disconnect()
    {
        server?.Close(timeout: 0);
        client?.Dispose();
        (client, server, CarriedBytes) = (null, null, 0);
    }
}
