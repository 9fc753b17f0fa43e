using Bench.Energy.Sources;

namespace Bench.Energy.Device;

/// <summary>A source made of rails inside the device: the Energy Meter, RAPL or hwmon.</summary>
internal sealed class RailSource : IEnergySource
{
    private const double FastestPollSeconds = 0.1;
    private const double LongestSilenceSeconds = 3;

    /// <summary>The channels beside the first are only a record, and one value a second is enough of one.</summary>
    private const double SideChannelSeconds = 0.95;

    private readonly IRails rails;
    private readonly Timeline timeline;
    private readonly Func<PowerLine?> readLine;
    private readonly RailChannel[] channels;
    private readonly (double Seconds, RailValue? Value)[] reported;
    private PowerLine line;

    private RailSource(IRails rails, SourceSpec spec, Timeline timeline, Func<PowerLine?> readLine)
    {
        (this.rails, this.timeline, this.readLine) = (rails, timeline, readLine);
        line = readLine() ?? default;
        (channels, var warnings) = RailChoice.Make(rails, spec, timeline, line.Charging);
        var pollSeconds = Polling.Affordable(() => _ = (rails.Read(timeline.Now), readLine()), FastestPollSeconds, timeline);
        Info = new SourceInfo(spec.Name, [.. channels.Select(channel => new Channel(channel.Name, channel.Boundary))], pollSeconds) { Warnings = warnings };
        reported = Array.ConvertAll(channels, _ => (timeline.Now, (RailValue?)null));
    }

    public SourceInfo Info { get; }

    /// <summary>Takes over <paramref name="rails"/>. Null when there are none.</summary>
    /// <param name="readLine">Needed where a rail covers the whole system.</param>
    public static RailSource? Open(IRails? rails, SourceSpec spec, Timeline timeline, Func<PowerLine?>? readLine = null)
    {
        RailSource? source = null;
        try
        {
            return source = rails is { Names.Count: > 0 } ? new RailSource(rails, spec, timeline, readLine ?? (() => null)) : null;
        }
        finally
        {
            if (source is null)
            {
                rails?.Dispose();
            }
        }
    }

    public void Read(List<Reading> readings)
    {
        var seconds = timeline.Now;
        var values = rails.Read(seconds);
        var lineFault = LineFault();
        for (var i = 0; i < channels.Length; i++)
        {
            var age = seconds - reported[i].Seconds;
            var value = channels[i].Sum(values) ?? (age > LongestSilenceSeconds ? new RailValue(null, null, "the sensor does not answer") : null);
            if (value is not { } known)
            {
                continue;
            }

            known = known with { Fault = known.Fault ?? (channels[i].SeesCharging ? lineFault : null) };
            var last = reported[i].Value;
            if (i == 0 || last is null || known.Fault != last.Value.Fault || (age >= SideChannelSeconds && (known != last || age > 2 * SideChannelSeconds)))
            {
                reported[i] = (seconds, known);
                readings.Add(new Reading(seconds, i, known.Joules, known.Watts, known.Fault));
            }
        }
    }

    public void Dispose() => rails.Dispose();

    private string? LineFault()
    {
        var before = line;
        line = readLine() ?? before;
        return line.Charging || before.Charging ? "the battery is charging" : line != before ? "the charger was plugged in or pulled out" : null;
    }
}

internal readonly record struct PowerLine(bool OnMains, bool Charging);
