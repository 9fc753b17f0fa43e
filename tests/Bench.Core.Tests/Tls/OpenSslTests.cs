using System.Net;
using System.Net.Sockets;
using System.Text.Json;
using Bench.Core.Results;
using Bench.Core.Tls;
using Bench.Core.Tls.Peers;

namespace Bench.Core.Tests.Tls;

/// <summary>
/// The peers that are timed speak real TLS: OpenSSL completes a handshake with each, and data crosses both ways.
/// </summary>
public sealed class OpenSslTests
{
    private static readonly TimeSpan Patience = TimeSpan.FromMinutes(1);
    private static readonly byte[] Message = "Crypto.Bench over TLS"u8.ToArray();

    // A resumed session needs two connections, and shares the rest of its code with these.
    public static TheoryData<string, string> Setups =>
        [
            .. Suites
                .Setups.Where(setup => !setup.ResumesSession && !setup.TestsModulus && !setup.UsesLoopback)
                .Select(setup => (setup.Suite.Id, setup.Variant)),
        ];

    [Theory]
    [MemberData(nameof(Setups))]
    public async Task Our_client_talks_to_s_server(string id, string variant)
    {
        var setup = Suites.Setup(id, variant);
        OpenSsl.SkipUnlessItOffers(setup.Suite);
        Assert.SkipWhen(OpenSsl.IsAncient, "This s_server cannot listen on loopback alone.");
        using var openssl = new OpenSsl(
            "s_server",
            setup,
            setup.Pki.Server,
            ["-accept", "127.0.0.1:0", "-rev", .. setup.IsMutual ? new[] { "-Verify", "1" } : []]
        );
        using var socket = new Socket(SocketType.Stream, ProtocolType.Tcp);
        await socket.ConnectAsync(
            IPEndPoint.Parse(await Announced(openssl, "ACCEPT ")),
            TestContext.Current.CancellationToken
        );
        var crypto = setup.Suite.Version.IsSsl
            ? new FreePaddingCrypto(setup)
            : new PeerCrypto(setup, DeterministicEntropy.For(TlsSide.Client, seed: 0));
        var link = new Link(socket, new TlsEndpoint(setup, TlsSide.Client, crypto));

        link.Handshake();
        link.Send([.. Message, (byte)'\n']);

        Assert.Equal(Enumerable.Reverse(Message), link.Receive(Message.Length).Take(Message.Length));
    }

    [Theory]
    [MemberData(nameof(Setups))]
    public async Task Our_server_talks_to_s_client(string id, string variant)
    {
        var setup = Suites.Setup(id, variant);
        OpenSsl.SkipUnlessItOffers(setup.Suite);
        using var listener = new TcpListener(IPAddress.Loopback, 0);
        listener.Start();
        using var openssl = new OpenSsl(
            "s_client",
            setup,
            setup.Pki.Client,
            "-connect",
            listener.LocalEndpoint.ToString()!,
            "-quiet",
            "-verify",
            "1",
            "-verify_hostname",
            CertificateHierarchy.ServerName
        );
        using var socket = await listener
            .AcceptSocketAsync(TestContext.Current.CancellationToken)
            .AsTask()
            .WaitAsync(Patience, TestContext.Current.CancellationToken);
        var link = new Link(
            socket,
            setup.Suite.Version.IsSsl
                ? new TlsEndpoint(setup, TlsSide.Server, new FreePaddingCrypto(setup))
                : TlsKnownAnswerTest.SeededServer(setup)
        );

        link.Handshake();
        openssl.Process.StandardInput.BaseStream.Write(Message);
        openssl.Process.StandardInput.BaseStream.Flush();
        var received = link.Receive(Message.Length);
        link.Send("answer: received\n"u8.ToArray());

        Assert.Equal(Message, received);
        Assert.Equal("received", await Announced(openssl, "answer: "));
        if (variant.Length == 0 && !setup.Suite.Version.IsSsl)
        {
            PrintVector(id, link.Heard.ToArray());
        }
    }

    // These lines are the entries of KnownAnswers/tls.json.
    private static void PrintVector(string id, byte[] client) =>
        TestContext.Current.TestOutputHelper!.WriteLine(
            JsonSerializer.Serialize(
                new
                {
                    algorithm = id,
                    kind = "generated",
                    source = $"{OpenSsl.Version} s_client",
                    input = Convert.ToHexString(Message),
                    output = Convert.ToHexString(Message),
                    client = Convert.ToHexString(client),
                }
            )
        );

    private static async Task<string> Announced(OpenSsl openssl, string start)
    {
        while (await openssl.Process.StandardOutput.ReadLineAsync().WaitAsync(Patience) is { } line)
        {
            if (line.StartsWith(start, StringComparison.Ordinal))
            {
                return line[start.Length..];
            }
        }

        throw new InvalidOperationException(await openssl.Process.StandardError.ReadToEndAsync());
    }

    /// <summary>Carries an endpoint's bytes over a socket.</summary>
    private sealed class Link(Socket socket, TlsEndpoint endpoint)
    {
        public List<byte> Heard { get; } = [];

        public void Handshake()
        {
            Pump(until: () => !endpoint.Protocol.IsHandshaking);
            endpoint.ConfirmHandshake();
        }

        public void Send(byte[] data)
        {
            endpoint.Protocol.WriteApplicationData(data);
            Pump(until: () => true);
        }

        public byte[] Receive(int count)
        {
            Pump(until: () => endpoint.Protocol.GetAvailableInputBytes() >= count);
            return endpoint.TakeData();
        }

        private void Pump(Func<bool> until)
        {
            var buffer = new byte[TlsEndpoint.MaxRecordBytes];
            socket.ReceiveTimeout = (int)Patience.TotalMilliseconds;
            for (socket.Send(endpoint.TakeOutput()); !until(); socket.Send(endpoint.TakeOutput()))
            {
                var count = socket.Receive(buffer);
                Assert.True(count > 0, "OpenSSL closed the connection.");
                Heard.AddRange(buffer.AsSpan(0, count));
                endpoint.Protocol.OfferInput(buffer, 0, count);
            }
        }
    }
}
