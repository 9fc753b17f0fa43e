namespace Bench.Core.Primitives;

/// <summary>A file of the user's code as a run records it: without its path, so that it cannot be loaded.</summary>
internal sealed record CodeFile(string Name, string Sha256)
{
    /// <summary>For a C library, what it was used as: <c>sha256,symbol=crypto_hash,name=native</c>.</summary>
    public string? Binding { get; init; }
}
