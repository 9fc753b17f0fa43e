namespace Bench.App.Import.Traces.Integration;

/// <param name="Samples">Rows that hold a reading.</param>
/// <param name="StepSeconds">The usual time between them.</param>
internal sealed record TraceSummary(
    long Samples,
    double Seconds,
    double Joules,
    double StepSeconds,
    IReadOnlyList<string> Warnings
)
{
    public double MeanWatts => Joules / Seconds;
}

/// <summary>The time from one reading to the next, in seconds since the recording's first.</summary>
/// <param name="StartWatts">
/// The reading at its start; for a counter or a mean, the same as <paramref name="Watts"/>.
/// </param>
/// <param name="Watts">The reading at its end; for a counter, the mean.</param>
/// <param name="IsBridged">The meter had no reading for some of it, so its joules are a guess.</param>
internal readonly record struct TraceInterval(
    double Start,
    double End,
    double Joules,
    double StartWatts,
    double Watts,
    bool IsBridged
);
