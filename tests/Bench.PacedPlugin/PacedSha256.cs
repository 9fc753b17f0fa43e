using System.Runtime.InteropServices;
using System.Security.Cryptography;
using Bench.Plugins;

namespace Bench.PacedPlugin;

/// <summary>
/// Each call takes a fixed processor time, on any Linux machine however busy. On a simulated device its true energy is
/// therefore known without the program's own count of operations.
/// </summary>
[Implements("sha256", Provider = Provider)]
public sealed class PacedSha256 : HashPlugin
{
    public const string Provider = "paced";
    public const double ProcessorSeconds = 0.001;

    private const int ThreadClock = 3;

    public override void Hash(ReadOnlySpan<byte> message, Span<byte> digest)
    {
        var end = ThreadSeconds() + ProcessorSeconds;
        SHA256.HashData(message, digest);
        while (ThreadSeconds() < end) { }
    }

    private static double ThreadSeconds() =>
        GetTime(ThreadClock, out var time) == 0
            ? time.Seconds + (time.Nanoseconds / 1e9)
            : throw new PlatformNotSupportedException();

    [DllImport("libc", EntryPoint = "clock_gettime")]
    private static extern int GetTime(int clock, out Timespec time);

    [StructLayout(LayoutKind.Sequential)]
    private readonly record struct Timespec(nint Seconds, nint Nanoseconds);
}
