namespace Bench.Plugins;

/// <summary>A message authentication code.</summary>
public abstract class MacPlugin
{
    /// <summary>Does all the work that depends on the key alone. It is timed as <c>key-setup</c>.</summary>
    public abstract void SetKey(ReadOnlySpan<byte> key);

    /// <summary>Authenticates one whole message under the last key set.</summary>
    public abstract void Mac(ReadOnlySpan<byte> message, Span<byte> tag);
}
