using System.CommandLine;
using System.Net;
using Bench.App.Output;
using Bench.App.Running.StudySteps;
using Bench.Core.Primitives;

namespace Bench.App.Commands;

/// <summary><c>peer</c>: the other end of a study's radio experiment.</summary>
internal sealed class PeerCommand : ICommand
{
    private readonly Option<string> listen = new("--listen")
    {
        HelpName = "ADDRESS[:PORT]",
        Description =
            $"One of this computer's IP addresses; 127.0.0.1:{PeerAddress.DefaultPort} by default, which no other device can reach.",
    };

    public Command Describe() =>
        new("peer", "Send and take bytes for another device's `run --study NAME --peer ADDRESS`, until Ctrl+C.")
        {
            listen,
        };

    public int Execute(ParseResult arguments, CancellationToken interrupted)
    {
        var (host, port) = PeerAddress.Parse(arguments.GetValue(listen) ?? "127.0.0.1", listen.Name);
        var address =
            host.Equals("localhost", StringComparison.OrdinalIgnoreCase) ? IPAddress.Loopback
            : IPAddress.TryParse(host, out var parsed) ? parsed
            : throw new BadInputException(
                $"--listen takes an IP address of this computer, as in 192.168.1.20, and '{host}' is a name."
            );
        using var server = new PeerServer(new IPEndPoint(address, port));
        Console.Out.WriteLine($"Listening on {server.Address}");
        Console.Error.WriteLine(
            IPAddress.IsLoopback(address)
                ? "Only this computer can reach that, so no radio takes part. To serve another device, add --listen with this computer's address on its network. Ctrl+C stops."
                : "Anyone who can reach that address can exchange meaningless bytes with it. Ctrl+C stops."
        );
        server.ServeAsync(interrupted).GetAwaiter().GetResult();
        return ExitCode.Done;
    }
}
