namespace Bench.App.Import.Traces;

/// <summary>One row of a recording.</summary>
/// <param name="Seconds">On the recording's own clock, from any zero.</param>
/// <param name="Value">Watts, or joules for a counter. NaN where the meter had no reading.</param>
/// <param name="Measured">The current or the shunt's voltage that the value was worked out from, if known.</param>
internal readonly record struct Sample(double Seconds, double Value, double Measured = double.NaN);

internal enum SampleKind
{
    /// <summary>The power at the stamp.</summary>
    Power,

    /// <summary>The mean power since the stamp before. The first sample only starts the clock.</summary>
    MeanPower,

    /// <summary>The energy used so far.</summary>
    Counter,
}

/// <summary>One channel of a recognised recording.</summary>
/// <param name="Read">
/// Streams the file from its start, as often as wanted, and reports what it had to pass over.
/// </param>
internal sealed record Trace(
    string Format,
    string Channel,
    SampleKind Kind,
    Func<TraceDiagnostics, IEnumerable<Sample>> Read
)
{
    /// <summary>What the joules include.</summary>
    public string Boundary { get; init; } = Energy.Sources.Boundary.External;

    /// <summary>Each sample is known to last until the next, so a long step is no gap.</summary>
    public bool IsContinuous { get; init; }

    /// <summary>What had to be assumed to read it, a sentence each.</summary>
    public IReadOnlyList<string> Warnings { get; init; } = [];
}

/// <summary>What one pass over a recording noticed beside the samples.</summary>
internal sealed class TraceDiagnostics
{
    public List<string> Warnings { get; } = [];

    /// <summary>What the file's other signals give for the same channel.</summary>
    public List<SecondTotal> SecondTotals { get; } = [];
}

/// <summary>The energy by another signal of the same rail.</summary>
internal sealed record SecondTotal(string Channel, SampleKind Kind, double Joules);
