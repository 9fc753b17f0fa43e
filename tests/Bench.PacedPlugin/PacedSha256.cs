using System.Security.Cryptography;
using Bench.Plugins;

namespace Bench.PacedPlugin;

/// <summary>
/// Each call takes a fixed processor time, on any machine however busy. On a simulated device its true energy is
/// therefore known without the program's own count of operations.
/// </summary>
[Implements("sha256", Provider = Provider)]
public sealed class PacedSha256 : HashPlugin
{
    public const string Provider = "paced";
    public const double ProcessorSeconds = 0.001;

    public override void Hash(ReadOnlySpan<byte> message, Span<byte> digest)
    {
        var watch = ThreadStopwatch.StartNew();
        SHA256.HashData(message, digest);
        while (watch.Seconds() < ProcessorSeconds) { }
    }
}
