namespace Bench.Core.Abstractions;

/// <summary>A hash or a MAC from one provider, reused from message to message.</summary>
internal abstract class Digest : IKeyedPrimitive
{
    public virtual void SetKey(byte[] key) => throw new NotSupportedException("A hash takes no key.");

    /// <summary>One whole message, padding included. The output may be the input.</summary>
    public abstract void Compute(ReadOnlySpan<byte> input, Span<byte> output);

    public virtual void Dispose() { }
}

/// <summary>One provider's way to run a hash, and HMAC over it where it has that.</summary>
internal sealed record DigestFactory(string Provider, Func<Digest> CreateHash, Func<Digest>? CreateHmac = null);
