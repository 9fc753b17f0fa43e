using Bench.Energy.Sources.Checks;

namespace Bench.Energy.Sources.Meters;

/// <summary>
/// Holds every meter's readings to the same promises: time runs forward, a counter never falls, an implausible value is
/// a gap, and a gap is marked to its very end.
/// </summary>
/// <param name="reversed">The meter's leads are swapped.</param>
internal sealed class ReadingFilter(bool reversed)
{
    public const string CounterRestarted = "the meter's energy counter restarted";
    public const string Clipped = "the readings stand still at their highest value, so the meter is over its range";

    // About one window, so that a spike is weighed against the energy that it would spoil.
    private const double SpikeMemorySeconds = 20;

    private readonly FlatTopDetector flatTop = new();
    private readonly SpikeDetector spikes = new();
    private double latest = double.NegativeInfinity;
    private double? lastCount;
    private double countedBefore;
    private string? gap;

    /// <summary>Makes the next reading carry a fault.</summary>
    public void MarkGap(string fault) => gap ??= fault;

    public void Filter(List<Reading> batch, List<Reading> readings)
    {
        var from = readings.Count;
        foreach (var raw in batch)
        {
            var reading = Check(raw);

            // An overload at 10 kHz is one gap, and not thousands.
            if (
                reading is { Watts: null, Joules: null }
                && readings.Count > from
                && readings[^1] with { Seconds = reading.Seconds } == reading
            )
            {
                readings[^1] = reading;
            }
            else
            {
                readings.Add(reading);
            }
        }
    }

    private Reading Check(Reading raw)
    {
        if (raw.Watts is { } watts && FindImplausibility(raw.Seconds, watts) is { } fault)
        {
            raw = new Reading(raw.Seconds, 0, null, null, fault);
        }

        if (raw.Joules < lastCount)
        {
            countedBefore += lastCount.Value;
            MarkGap(CounterRestarted);
        }

        (latest, lastCount) = (Math.Max(latest, raw.Seconds), raw.Joules ?? lastCount);
        var reading = new Reading(
            latest,
            0,
            raw.Joules + countedBefore,
            reversed ? -raw.Watts : raw.Watts,
            raw.Fault ?? gap
        );

        // The time from a fault to the next value is unmeasured too.
        gap = raw.Fault;
        return reading;
    }

    private string? FindImplausibility(double seconds, double watts)
    {
        if (!Plausibility.IsPossiblePower(watts))
        {
            return "the meter sent an impossible value";
        }

        spikes.Add(seconds, watts, double.IsFinite(latest) ? Math.Max(0, seconds - latest) : 0);

        // Only the fall back tells a spike from the start of a load.
        var followsSpike = spikes.Find()?.Watts > SpikeDetector.MinRatio * Math.Abs(watts);
        if (followsSpike || spikes.Seconds > SpikeMemorySeconds)
        {
            spikes.Forget();
        }

        if (flatTop.Add(watts))
        {
            return Clipped;
        }

        return followsSpike ? "one reading was far above all the others" : null;
    }
}
