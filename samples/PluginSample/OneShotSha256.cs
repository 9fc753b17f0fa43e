using System.Security.Cryptography;
using Bench.Plugins;

namespace PluginSample;

/// <summary>An algorithm that the catalogue has, which therefore supplies the known answers.</summary>
[Implements("sha256", Provider = "one-shot")]
public sealed class OneShotSha256 : HashPlugin
{
    public override void Hash(ReadOnlySpan<byte> message, Span<byte> digest) => SHA256.HashData(message, digest);
}
