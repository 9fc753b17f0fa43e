using System.Text.Json.Serialization;

namespace Bench.Core.Primitives;

/// <summary>One row of a run.</summary>
/// <param name="SizeBytes">The message before any padding; null for an operation that takes no size.</param>
internal sealed record BenchCase(
    string Algorithm,
    string Variant,
    string Operation,
    string Provider,
    int? SizeBytes,
    int Threads = 1
)
{
    [JsonIgnore]
    public ImplementationId ImplementationId => new(Algorithm, Variant, Provider);

    [JsonIgnore]
    public CallPattern Calls => CallPatterns.Of(Variant);

    /// <summary>Unique within a run, and fit to show.</summary>
    [JsonIgnore]
    public string Label =>
        string.Join(
            ' ',
            new[]
            {
                Algorithm,
                Variant,
                Operation,
                Provider,
                SizeBytes is { } size ? ByteSize.Format(size) : "",
                Threads > 1 ? $"{Threads} threads" : "",
            }.Where(part => part.Length > 0)
        );

    public BenchCase Called(CallPattern calls) => this with { Variant = CallPatterns.Apply(Variant, calls) };
}
