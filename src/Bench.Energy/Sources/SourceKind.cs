namespace Bench.Energy.Sources;

/// <summary>A kind of source that a user can name.</summary>
/// <param name="Usage">An example for messages, as <c>battery[:DIR]</c>.</param>
/// <param name="Options">The keys that may follow the address.</param>
/// <param name="Open">
/// Throws <see cref="EnergySourceException"/> when the source is not there or cannot measure now.
/// </param>
internal sealed record SourceKind(
    string Name,
    string Usage,
    IReadOnlyList<string> Options,
    Func<SourceSpec, Timeline, IEnergySource> Open
);
