using System.Net;
using System.Net.Sockets;
using Bench.Core.Primitives;

namespace Bench.App.Running.StudySteps;

/// <summary>
/// The other end of the radio experiment. It discards the blocks that it is sent, and sends random ones when asked.
/// </summary>
internal sealed class PeerServer : IDisposable
{
    private const int MaxClients = 8;

    private readonly TcpListener listener;
    private readonly SemaphoreSlim places = new(MaxClients);

    public PeerServer(IPEndPoint address)
    {
        try
        {
            listener = new TcpListener(address);
            listener.Start();
        }
        catch (SocketException error)
        {
            throw new BadInputException(
                $"Cannot listen on {address}: {error.Message.TrimEnd('.')}. "
                    + "Name one of this computer's own addresses and a free port with --listen.",
                error
            );
        }
    }

    public IPEndPoint Address => (IPEndPoint)listener.LocalEndpoint;

    /// <summary>Ends only by <see cref="OperationCanceledException"/>.</summary>
    public async Task ServeAsync(CancellationToken stop)
    {
        while (true)
        {
            await places.WaitAsync(stop);
            _ = AnswerAsync(await listener.AcceptTcpClientAsync(stop), stop);
        }
    }

    public void Dispose()
    {
        listener.Dispose();
        places.Dispose();
    }

    private async Task AnswerAsync(TcpClient client, CancellationToken stop)
    {
        try
        {
            using var owned = client;
            client.NoDelay = true;
            client.Client.SetSocketOption(SocketOptionLevel.Socket, SocketOptionName.KeepAlive, true);
            var (stream, request, block) = (client.GetStream(), new byte[1], PeerLink.NewBlock());
            await stream.WriteAsync(PeerLink.Greeting.ToArray(), stop);
            while (
                await stream.ReadAsync(request, stop) == 1
                && request[0] is PeerLink.UploadRequest or PeerLink.DownloadRequest
            )
            {
                if (request[0] == PeerLink.UploadRequest)
                {
                    await stream.ReadExactlyAsync(block, stop);
                }

                await stream.WriteAsync(request[0] == PeerLink.UploadRequest ? request : block, stop);
            }
        }
        catch (Exception error) when (error is IOException or SocketException)
        {
            // A client that goes away ends only its own connection.
        }

        places.Release();
    }
}
