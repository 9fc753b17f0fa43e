using Bench.App.Import.Traces.Integration;
using Bench.Energy.Estimation;
using Bench.Energy.Sources;

namespace Bench.App.Import.Traces.Alignment;

/// <summary>Gathers the part of a recording that lies in a span of a run, as readings on the run's clock.</summary>
/// <param name="leastSeconds">Readings closer than this are averaged.</param>
/// <param name="harmlessSeconds">A gap up to this long is bridged; a longer one is a fault.</param>
internal sealed class AlignedReadings(
    SampleKind kind,
    ClockMap clock,
    TimeRange range,
    double leastSeconds,
    double harmlessSeconds
)
{
    private double total;
    private (double Seconds, double Joules, int Slices) bin;

    public List<Reading> Readings { get; } = [];

    public bool IsAveraged { get; private set; }

    public void Add(TraceInterval slice)
    {
        var (end, seconds) = (clock.ToRun(slice.End), slice.End - slice.Start);
        if (end < range.Start || clock.ToRun(slice.Start) > range.End)
        {
            return;
        }

        total += slice.Joules;

        // A counter goes on counting through a gap, but not through its own restart.
        if (kind == SampleKind.Counter ? slice.IsBridged : seconds > harmlessSeconds)
        {
            var fault = FormattableString.Invariant($"the recording has no readings for {seconds:G3} s");
            Readings.Add(new Reading(Math.Max(clock.ToRun(slice.Start) + 1e-6, range.Start), 0, null, null, fault));
            Readings.Add(
                new Reading(
                    Math.Clamp(end - 1e-6, Readings[^1].Seconds, Math.Max(Readings[^1].Seconds, range.End)),
                    0,
                    null,
                    null,
                    fault
                )
            );
            bin = default;
            return;
        }

        bin = (bin.Seconds + seconds, bin.Joules + slice.Joules, bin.Slices + 1);
        if (bin.Seconds >= leastSeconds)
        {
            IsAveraged |= bin.Slices > 1;
            Readings.Add(
                kind == SampleKind.Counter
                    ? new Reading(end, 0, total, null)
                    : new Reading(end, 0, null, bin.Slices > 1 ? Math.Round(bin.Joules / bin.Seconds, 12) : slice.Watts)
            );
            bin = default;
        }
    }
}
