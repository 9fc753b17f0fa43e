using System.Runtime.CompilerServices;
using System.Security.Cryptography;
using Bench.Plugins;

namespace Bench.TestPlugin;

[Implements("sha256", Provider = "right")]
public sealed class Right : HashPlugin
{
    public override void Hash(ReadOnlySpan<byte> message, Span<byte> digest)
    {
        // Whatever a plug-in prints must not disturb the worker's messages.
        if (message.IsEmpty)
        {
            Console.Write("noise");
        }

        SHA256.HashData(message, digest);
    }
}

[Implements("sha256", Provider = "wrong")]
public sealed class Wrong : HashPlugin
{
    public override void Hash(ReadOnlySpan<byte> message, Span<byte> digest) =>
        throw new IOException($"cannot read {typeof(Wrong).Assembly.Location}.tables");
}

[Implements("sha256", Provider = "exits")]
public sealed class Exits : HashPlugin
{
    public Exits() => Environment.Exit(0);

    public override void Hash(ReadOnlySpan<byte> message, Span<byte> digest) => SHA256.HashData(message, digest);
}

[Implements("sha256", Provider = "elsewhere")]
public sealed class ForAnotherDevice : HashPlugin
{
    public ForAnotherDevice() => throw new PlatformNotSupportedException("It needs another processor.");

    public override void Hash(ReadOnlySpan<byte> message, Span<byte> digest) => SHA256.HashData(message, digest);
}

internal static class Start
{
    /// <summary>Lets a test see which processes ran any of this assembly's code.</summary>
#pragma warning disable CA2255
    [ModuleInitializer]
#pragma warning restore CA2255
    internal static void LeaveTrace() =>
        File.AppendAllText($"{typeof(Start).Assembly.Location}.started", $"{Environment.CommandLine}\n");
}
