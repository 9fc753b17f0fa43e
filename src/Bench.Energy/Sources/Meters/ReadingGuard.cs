namespace Bench.Energy.Sources.Meters;

/// <summary>Holds every meter's readings to the same promises: time runs forward, counters never fall, and a gap is marked to its very end.</summary>
/// <param name="reversed">The meter's leads are swapped.</param>
internal sealed class ReadingGuard(int channelCount, bool reversed)
{
    private readonly ChannelState[] channels = [.. Enumerable.Range(0, channelCount).Select(_ => new ChannelState())];
    private double latest = double.NegativeInfinity;

    /// <summary>Makes the next reading of every channel carry a fault.</summary>
    public void MarkGap(string fault)
    {
        foreach (var channel in channels)
        {
            channel.Gap ??= fault;
        }
    }

    public void Pass(List<Reading> batch, List<Reading> readings)
    {
        var from = readings.Count;
        foreach (var raw in batch)
        {
            var reading = Check(raw);

            // An overload at 10 kHz is one gap, and not thousands.
            if (reading is { Watts: null, Joules: null } && readings.Count > from && readings[^1] with { Seconds = reading.Seconds } == reading)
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
        var channel = channels[raw.Channel];
        var joules = raw.Joules + channel.CountedBefore;
        if (joules < channel.Joules)
        {
            channel.CountedBefore += channel.Joules.Value - joules.Value;
            channel.Joules = joules = raw.Joules + channel.CountedBefore;
            MarkGap("the meter's energy counter restarted");
        }

        latest = Math.Max(latest, raw.Seconds);
        var reading = new Reading(latest, raw.Channel, joules, reversed ? -raw.Watts : raw.Watts, raw.Fault ?? channel.Gap);
        channel.Joules = joules ?? channel.Joules;
        channel.Gap = null;
        if (raw is { Watts: null, Joules: null, Fault: { } fault })
        {
            // The time from here to the next value is unmeasured too.
            MarkGap(fault);
        }

        return reading;
    }

    private sealed class ChannelState
    {
        public double? Joules { get; set; }

        public double CountedBefore { get; set; }

        public string? Gap { get; set; }
    }
}
