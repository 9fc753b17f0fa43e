using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Schemes;

namespace Bench.Core.Tls;

/// <summary>
/// What one side of a connection can be timed doing. A session is the handshake, a download and the close.
/// </summary>
internal static class TlsOperation
{
    public const string ClientHandshake = "client-handshake";
    public const string ServerHandshake = "server-handshake";
    public const string ClientSession = "client-session";
    public const string ServerSession = "server-session";

    /// <summary>A recording holds the whole download, and the split by kind of work holds it again.</summary>
    public const int MaxDownloadBytes = 64 << 20;

    private static readonly int[] Downloads = [1 << 10, 10 << 10, 100 << 10, 1 << 20];

    public static IReadOnlyList<Operation> All { get; } =
    [
        new(ClientHandshake),
        new(ServerHandshake),
        new(ClientSession, SizeStep: 1) { DefaultSizes = Downloads },
        new(ServerSession, SizeStep: 1) { DefaultSizes = Downloads },
    ];

    /// <summary>
    /// Turns <c>handshake</c> and <c>session</c> into that of each side, and leaves any other name as it is.
    /// </summary>
    public static string[] BothSides(string name) =>
        Spelling.Normalise(name) switch
        {
            "handshake" => [ClientHandshake, ServerHandshake],
            "session" => [ClientSession, ServerSession],
            _ => [name],
        };

    /// <summary>What the server sends; null for a handshake.</summary>
    public static byte[]? Download(Operation operation, int size)
    {
        if (size > MaxDownloadBytes)
        {
            throw new BadInputException(
                $"A TLS download is limited to {ByteSize.Format(MaxDownloadBytes)}. Use a smaller --size: the "
                    + "cost per byte is level well before that."
            );
        }

        return operation.TakesSize ? SampleData.Inputs(1, size)[0] : null;
    }

    public static TlsSide SideOf(string operation) =>
        operation is ClientHandshake or ClientSession ? TlsSide.Client : TlsSide.Server;

    public static string Session(TlsSide side) => side == TlsSide.Client ? ClientSession : ServerSession;
}
