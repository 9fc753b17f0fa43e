namespace Bench.Plugins;

/// <summary>
/// Names the algorithm of a plug-in class. The class needs a public constructor without parameters, which may throw
/// <see cref="PlatformNotSupportedException"/> on a device that cannot run it. Each thread has its own instances.
/// </summary>
/// <param name="algorithm">
/// An id from <c>cryptobench list</c>, or a new one. A new one needs known answers, in an embedded resource whose name
/// ends in <c>vectors.json</c>.
/// </param>
[AttributeUsage(AttributeTargets.Class, AllowMultiple = true, Inherited = false)]
public sealed class ImplementsAttribute(string algorithm) : Attribute
{
    /// <summary>The algorithm's id.</summary>
    public string Algorithm => algorithm;

    /// <summary>The name under which the results appear; <c>plugin</c> by default.</summary>
    public string Provider { get; set; } = "plugin";

    /// <summary>A new algorithm's classical strength; 0 where it is not stated.</summary>
    public int SecurityBits { get; set; }

    /// <summary>A new block cipher's block, to which messages are padded; 0 for a stream cipher.</summary>
    public int BlockBytes { get; set; }
}
