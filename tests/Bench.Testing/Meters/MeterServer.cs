using System.Net;
using System.Net.Sockets;

namespace Bench.Testing.Meters;

/// <summary>
/// Serves a fake on loopback, to one client at a time as instruments do. Each reply goes out in several packets.
/// </summary>
public sealed class MeterServer : IDisposable
{
    private static readonly TimeSpan Beat = TimeSpan.FromMilliseconds(10);

    private readonly Socket listener = new(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp);
    private readonly FakeMeter meter;
    private readonly Task serving;
    private volatile bool stopping;

    public MeterServer(FakeMeter meter)
    {
        this.meter = meter;
        listener.Bind(new IPEndPoint(IPAddress.Loopback, 0));
        listener.Listen();
        Address = listener.LocalEndPoint!.ToString()!;
        serving = Task.Factory.StartNew(Serve, TaskCreationOptions.LongRunning);
    }

    /// <summary>As <c>127.0.0.1:PORT</c>.</summary>
    public string Address { get; }

    public void Dispose()
    {
        stopping = true;
        serving.GetAwaiter().GetResult();
        listener.Dispose();
    }

    /// <summary>Where a reply is cut: inside its header, in its middle, and before its last byte.</summary>
    private static IEnumerable<ArraySegment<byte>> Pieces(byte[] reply)
    {
        int[] cuts =
        [
            .. new[] { 0, 1, reply.Length / 2, reply.Length - 1, reply.Length }
                .Select(cut => Math.Clamp(cut, 0, reply.Length))
                .Distinct()
                .Order(),
        ];
        return cuts.Zip(cuts.Skip(1), (from, to) => new ArraySegment<byte>(reply, from, to - from));
    }

    private void Serve()
    {
        while (!stopping)
        {
            if (listener.Poll(Beat, SelectMode.SelectRead))
            {
                using var client = listener.Accept();
                (client.NoDelay, client.SendTimeout) = (true, 2000);
                meter.Connect();
                Talk(client);
            }
        }
    }

    private void Talk(Socket client)
    {
        var buffer = new byte[4096];
        while (!stopping)
        {
            var readable = client.Poll(Beat, SelectMode.SelectRead);
            var count = readable ? client.Receive(buffer, SocketFlags.None, out _) : 0;
            if (meter.IsUnplugged || (readable && count == 0))
            {
                return;
            }

            foreach (var piece in Pieces(meter.Exchange(buffer[..count])))
            {
                client.Send(piece, SocketFlags.None, out _);
            }
        }
    }
}
