namespace Bench.Plugins;

/// <summary>A hash function.</summary>
public abstract class HashPlugin
{
    /// <summary>Hashes one whole message. In a hash chain, the message and the digest are the same memory.</summary>
    public abstract void Hash(ReadOnlySpan<byte> message, Span<byte> digest);
}
