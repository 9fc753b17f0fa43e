namespace Bench.Energy.Platform;

/// <summary>Power rails that are read together. Some may lie inside others.</summary>
internal interface IRails : IDisposable
{
    IReadOnlyList<string> Names { get; }

    /// <summary>A value for each name; null where a rail gave no answer this time.</summary>
    RailValue?[] Read(double seconds);
}

/// <param name="Joules">A counter from an arbitrary zero, with wraps undone.</param>
/// <param name="Fault">Why the time since the rail's last value is no measurement.</param>
internal readonly record struct RailValue(double? Joules, double? Watts, string? Fault = null)
{
    public const string Reset = "the energy counter was reset";

    /// <summary>Its counter has never left zero, so the maker did not connect it.</summary>
    public bool IsUnwired { get; init; }
}
