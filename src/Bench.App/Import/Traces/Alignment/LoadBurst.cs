using Bench.Energy.Estimation;

namespace Bench.App.Import.Traces.Alignment;

/// <summary>A window of work between two idle ones, on the run's clock.</summary>
internal sealed record LoadBurst(TimeRange Before, TimeRange Busy, TimeRange After, bool IsMarker);

/// <summary>Where the run's seconds lie in a recording.</summary>
/// <param name="Offset">The time from the recording's first reading to the run's second 0.</param>
/// <param name="Drift">How much faster the recording's clock runs, as a fraction.</param>
internal readonly record struct ClockMap(double Offset, double Drift)
{
    public double ToRecording(double runSeconds) => Offset + ((1 + Drift) * runSeconds);

    public double ToRun(double recordingSeconds) => (recordingSeconds - Offset) / (1 + Drift);
}

internal enum EdgeState
{
    /// <summary>The recording has no readings there.</summary>
    Uncovered,

    /// <summary>Power does not step there by more than its noise.</summary>
    Flat,
    Misplaced,
    InPlace,
}

/// <summary>What a recording shows where a burst starts or ends.</summary>
internal sealed record PowerEdge(EdgeState State, double RunSeconds)
{
    /// <summary>Where power steps, on the recording's clock.</summary>
    public double? ObservedSeconds { get; init; }

    /// <summary>How far from its place the meter's period and noise may put it.</summary>
    public double Tolerance { get; init; }

    /// <summary>How long before its middle a smoothed step begins.</summary>
    public double SmoothingSeconds { get; init; }
}

internal sealed record ObservedBurst(LoadBurst Burst, PowerEdge Rise, PowerEdge Fall)
{
    public IEnumerable<PowerEdge> Edges => [Rise, Fall];

    public bool IsInPlace => Edges.All(edge => edge.State == EdgeState.InPlace);

    /// <summary>Its length by the meter's clock.</summary>
    public double? MeterSeconds => Fall.ObservedSeconds - Rise.ObservedSeconds;
}
