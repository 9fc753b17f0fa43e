using System.Net.NetworkInformation;
using Bench.Core.Results;
using Bench.Core.Tls.Attribution;
using Bench.Core.Tls.Replaying;

namespace Bench.Core.Tests.Tls;

public sealed class LoopbackTests
{
    private static readonly ConnectionRecording Recording = ConnectionRecording.Create(
        Suites.Setup("ssl3-rsa1024-3des", "transport=loopback"),
        seed: 0,
        new byte[40_000]
    );

    [Fact]
    public void Every_byte_of_a_client_s_session_crosses_the_socket_with_any_kind_of_work_played_back()
    {
        using var link = new LoopbackLink(TlsSide.Client);
        var results = new RecordedCryptoResults(Recording, TlsSide.Client, link);

        Assert.All(Enum.GetValues<CryptoWorkKind>().Select(results.CreateReplay), replay =>
        {
            link.Reconnect();
            replay.Run();

            replay.Confirm();
            Assert.Equal(Recording.Records.Sum(record => record.Bytes.Length), link.CarriedBytes);
        });
    }

    [Fact]
    public void Finished_connections_hold_no_ports()
    {
        const int Connections = 500;
        static int Waiting() =>
            IPGlobalProperties
                .GetIPGlobalProperties()
                .GetActiveTcpConnections()
                .Where(connection => connection.State == TcpState.TimeWait)
                .SelectMany(connection => new[] { connection.LocalEndPoint.Port, connection.RemoteEndPoint.Port })
                .GroupBy(port => port)
                .Select(samePort => samePort.Count())
                .DefaultIfEmpty()
                .Max();
        using var link = new LoopbackLink(TlsSide.Server);
        var before = Waiting();

        for (var connection = 0; connection < Connections; connection++)
        {
            link.Reconnect();
        }

        Assert.True(Waiting() < before + (Connections / 2));
    }
}
