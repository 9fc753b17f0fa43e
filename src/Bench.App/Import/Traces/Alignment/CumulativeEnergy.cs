using System.Runtime.InteropServices;
using Bench.App.Import.Traces.Integration;

namespace Bench.App.Import.Traces.Alignment;

/// <summary>
/// A recording's energy against its time, thinned to bounded memory, for the mean power between any two instants.
/// </summary>
internal sealed class CumulativeEnergy
{
    private const int MostPoints = 1 << 20;

    private readonly List<double> times = [0];
    private readonly List<double> joules = [0];
    private readonly SampleIntervals holds = new();
    private double spacing = 1e-3;
    private (double Seconds, double Watts) held;

    private CumulativeEnergy(Trace trace, CancellationToken cancellation)
    {
        var total = 0.0;
        Summary = TraceIntegrator.Read(
            trace,
            slice =>
            {
                total += slice.Joules;
                Add(
                    slice,
                    total,
                    isNew: trace.Kind == SampleKind.Counter ? slice.Joules != 0 : slice.Watts != held.Watts
                );
            },
            cancellation
        );
        if (Summary.Seconds > times[^1])
        {
            times.Add(Summary.Seconds);
            joules.Add(total);
        }
    }

    public TraceSummary Summary { get; }

    /// <summary>The instants that were kept, in order.</summary>
    public IReadOnlyList<double> Times => times;

    private double StepSeconds => Math.Max(Summary.StepSeconds, spacing);

    public static CumulativeEnergy Of(Trace trace, CancellationToken cancellation) => new(trace, cancellation);

    /// <summary>
    /// The time from one new value to the next, which is longer than a row's where a logger repeats a slow sensor.
    /// </summary>
    /// <param name="longestHold">A value that stands longer is taken to be steady, not stale.</param>
    public double Resolution(double longestHold) =>
        Math.Max(StepSeconds, holds.Quantile(0.25) is var hold && hold <= longestHold ? hold : 0);

    public double MeanWatts(double from, double to) => (JoulesAt(to) - JoulesAt(from)) / (to - from);

    /// <summary>Whether it has readings all through, but for gaps under a quarter of the window.</summary>
    public bool Covers(double from, double to)
    {
        if (from < 0 || to > times[^1])
        {
            return false;
        }

        for (var at = Next(from); at < times.Count && times[at - 1] < to; at++)
        {
            if (
                times[at] - times[at - 1] is var step
                && step > (to - from) / 4
                && SampleIntervals.IsGap(step, StepSeconds)
            )
            {
                return false;
            }
        }

        return true;
    }

    private double JoulesAt(double seconds)
    {
        var next = Next(seconds);
        return joules[next - 1]
            + ((joules[next] - joules[next - 1]) * (seconds - times[next - 1]) / (times[next] - times[next - 1]));
    }

    private int Next(double seconds)
    {
        var found = CollectionsMarshal.AsSpan(times).BinarySearch(seconds);
        return Math.Clamp(found >= 0 ? found + 1 : ~found, 1, times.Count - 1);
    }

    private void Add(TraceInterval slice, double total, bool isNew)
    {
        if (isNew && slice.End > held.Seconds)
        {
            holds.Add(held.Seconds, slice.End - held.Seconds);
            held = (slice.End, slice.Watts);
        }

        if (slice.End - times[^1] < spacing)
        {
            return;
        }

        if (times.Count == MostPoints)
        {
            Halve(times);
            Halve(joules);
            spacing *= 2;
        }

        times.Add(slice.End);
        joules.Add(total);
    }

    private static void Halve(List<double> values)
    {
        for (var i = 0; i < values.Count / 2; i++)
        {
            values[i] = values[2 * i];
        }

        values.RemoveRange(values.Count / 2, values.Count / 2);
    }
}
