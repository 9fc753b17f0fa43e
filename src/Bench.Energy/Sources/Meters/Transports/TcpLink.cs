using System.Net.Sockets;

namespace Bench.Energy.Sources.Meters.Transports;

internal sealed class TcpLink : ILink
{
    private const string Dropped = "the link to the meter dropped";

    private readonly Socket socket = new(SocketType.Stream, ProtocolType.Tcp) { NoDelay = true };

    public TcpLink(string host, int port, double seconds)
    {
        try
        {
            socket.SendTimeout = (int)(seconds * 1000);
            using var timeout = new CancellationTokenSource(TimeSpan.FromSeconds(seconds));
            socket.ConnectAsync(host, port, timeout.Token).AsTask().GetAwaiter().GetResult();
        }
        catch (Exception error) when (error is SocketException or OperationCanceledException)
        {
            socket.Dispose();
            throw new MeterException(Describe(error));
        }
    }

    /// <summary>Why a connection failed, without the address that the system's own message holds.</summary>
    public static string Describe(Exception error) =>
        (error.GetBaseException() as SocketException)?.SocketErrorCode switch
        {
            SocketError.ConnectionRefused => "the connection was refused",
            SocketError.HostNotFound or SocketError.TryAgain or SocketError.NoData => "the host name is not known",
            SocketError.HostUnreachable or SocketError.NetworkUnreachable or SocketError.NetworkDown =>
                "there is no route to that address",
            SocketError.TimedOut => "nothing answered at that address",
            _ => error is OperationCanceledException ? "nothing answered at that address" : Dropped,
        };

    public void Write(ReadOnlySpan<byte> bytes)
    {
        socket.Send(bytes, SocketFlags.None, out var status);
        if (status != SocketError.Success)
        {
            throw new MeterException(Dropped);
        }
    }

    public int Read(Span<byte> buffer, double seconds)
    {
        if (!socket.Poll(TimeSpan.FromSeconds(seconds), SelectMode.SelectRead))
        {
            return 0;
        }

        var count = socket.Receive(buffer, SocketFlags.None, out _);
        return count > 0 ? count : throw new MeterException(Dropped);
    }

    public void Dispose() => socket.Dispose();
}
