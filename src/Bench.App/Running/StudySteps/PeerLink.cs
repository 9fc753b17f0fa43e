using System.Net;
using System.Net.Sockets;
using System.Security.Cryptography;
using Bench.Core.Primitives;

namespace Bench.App.Running.StudySteps;

/// <summary>
/// A connection to <c>cryptobench peer</c>. Each call ends when its block has arrived, so that no byte waiting in a
/// buffer is counted.
/// </summary>
internal sealed class PeerLink : IDisposable
{
    public const int BlockBytes = 1 << 20;
    public const byte UploadRequest = (byte)'T';
    public const byte DownloadRequest = (byte)'G';

    private static readonly TimeSpan GreetingTimeout = TimeSpan.FromSeconds(5);
    private static readonly TimeSpan BlockTimeout = TimeSpan.FromSeconds(60);

    private readonly TcpClient client = new() { NoDelay = true };
    private readonly byte[] block = NewBlock();

    private PeerLink() { }

    public static ReadOnlySpan<byte> Greeting => "cryptobench peer 1\n"u8;

    /// <summary>The peer is on this device, by whichever of its addresses.</summary>
    public bool IsLoopback =>
        (client.Client.RemoteEndPoint, client.Client.LocalEndPoint) is (IPEndPoint remote, IPEndPoint local)
        && (
            remote.Address.Equals(local.Address)
            || IPAddress.IsLoopback(remote.Address.IsIPv4MappedToIPv6 ? remote.Address.MapToIPv4() : remote.Address)
        );

    /// <summary>Random, so that nothing on the way can compress it.</summary>
    public static byte[] NewBlock() => RandomNumberGenerator.GetBytes(BlockBytes);

    /// <summary>Sends nothing until the other end has said what it is.</summary>
    /// <exception cref="BadInputException">No peer answers there.</exception>
    public static PeerLink Connect(PeerAddress address, CancellationToken interrupted)
    {
        var link = new PeerLink();
        using var timeout = CancellationTokenSource.CreateLinkedTokenSource(interrupted);
        timeout.CancelAfter(GreetingTimeout);
        try
        {
            link.GreetAsync(address, timeout.Token).GetAwaiter().GetResult();
            return link;
        }
        catch (Exception error) when (error is IOException or SocketException or OperationCanceledException)
        {
            link.Dispose();
            interrupted.ThrowIfCancellationRequested();
            var cause =
                error is OperationCanceledException ? "there was no answer in time" : error.Message.TrimEnd('.');
            throw new BadInputException(
                $"No peer answers at {address}: {cause}. "
                    + "Start `cryptobench peer --listen ADDRESS` there, and let it through the firewall.",
                error
            );
        }
    }

    public void SendBlock()
    {
        var stream = client.GetStream();
        stream.WriteByte(UploadRequest);
        stream.Write(block);
        stream.ReadExactly(block, 0, 1);
    }

    public void ReceiveBlock()
    {
        var stream = client.GetStream();
        stream.WriteByte(DownloadRequest);
        stream.ReadExactly(block);
    }

    public void Dispose() => client.Dispose();

    private async Task GreetAsync(PeerAddress address, CancellationToken stop)
    {
        await client.ConnectAsync(address.Host, address.Port, stop);
        client.SendTimeout = client.ReceiveTimeout = (int)BlockTimeout.TotalMilliseconds;
        var greeting = new byte[Greeting.Length];
        await client.GetStream().ReadExactlyAsync(greeting, stop);
        if (!Greeting.SequenceEqual(greeting))
        {
            throw new IOException("another program answers there");
        }
    }
}
