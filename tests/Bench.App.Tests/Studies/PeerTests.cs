using System.Net;
using System.Net.Sockets;
using Bench.App.Running.StudySteps;
using Bench.Core.Primitives;

namespace Bench.App.Tests.Studies;

public class PeerTests
{
    private static CancellationToken Stop => TestContext.Current.CancellationToken;

    [Theory]
    [InlineData(" 192.168.1.20 ", "192.168.1.20:5199")]
    [InlineData("laptop:7000", "laptop:7000")]
    [InlineData("::1", "[::1]:5199")]
    [InlineData("[::1]:7000", "[::1]:7000")]
    public void An_address_may_leave_its_port_out(string typed, string read) =>
        Assert.Equal(read, PeerAddress.Parse(typed, "--peer").ToString());

    [Theory]
    [InlineData("")]
    [InlineData("5199")]
    [InlineData("laptop:")]
    [InlineData("laptop:70000")]
    [InlineData("http://laptop")]
    public void Anything_else_is_refused(string typed) =>
        Assert.Contains(
            "--peer takes",
            Assert.Throws<BadInputException>(() => PeerAddress.Parse(typed, "--peer")).Message
        );

    [Fact]
    public async Task The_peer_outlasts_clients_that_leave_or_talk_nonsense()
    {
        using var stop = CancellationTokenSource.CreateLinkedTokenSource(Stop);
        using var server = new PeerServer(new IPEndPoint(IPAddress.Loopback, 0));
        var serving = Task.Run(() => server.ServeAsync(stop.Token), Stop);
        for (var index = 0; index < 10; index++)
        {
            using var stray = new TcpClient();
            await stray.ConnectAsync(server.Address, Stop);
            stray.GetStream().Write(index % 2 == 0 ? "hello"u8 : "T, and too little"u8);
        }

        using var link = PeerLink.Connect(new PeerAddress("127.0.0.1", server.Address.Port), Stop);
        link.SendBlock();
        link.ReceiveBlock();
        link.SendBlock();

        Assert.True(link.IsLoopback);
        Assert.Contains(
            "Cannot listen",
            Assert.Throws<BadInputException>(() => new PeerServer(server.Address)).Message
        );
        await stop.CancelAsync();
        await Assert.ThrowsAnyAsync<OperationCanceledException>(() => serving);
        Assert.ThrowsAny<IOException>(() =>
            Array.ForEach([link.ReceiveBlock, link.ReceiveBlock], (Action next) => next())
        );
    }

    [Fact]
    public async Task Another_program_is_sent_nothing()
    {
        using var other = new TcpListener(IPAddress.Loopback, 0);
        other.Start();
        var connecting = Task.Run(
            () => PeerLink.Connect(new PeerAddress("127.0.0.1", ((IPEndPoint)other.LocalEndpoint).Port), Stop),
            Stop
        );
        using var accepted = await other.AcceptTcpClientAsync(Stop);
        accepted.GetStream().Write(new byte[PeerLink.Greeting.Length]);

        Assert.Contains(
            "another program answers there",
            (await Assert.ThrowsAsync<BadInputException>(() => connecting)).Message
        );
        Assert.Equal(-1, accepted.GetStream().ReadByte());
    }
}
