using Bench.Energy.Sources;

namespace Bench.Energy.Platform;

/// <summary>A source made of rails inside the device: the Energy Meter, RAPL or hwmon.</summary>
internal sealed class RailSource : IEnergySource
{
    private readonly IRails rails;
    private readonly Timeline timeline;
    private readonly Func<MainsState?> readLine;
    private readonly RailChannel[] channels;
    private readonly double[] answeredSeconds;
    private MainsState line;

    private RailSource(IRails rails, SourceSpec spec, Timeline timeline, Func<MainsState?> readLine)
    {
        (this.rails, this.timeline, this.readLine) = (rails, timeline, readLine);
        line = readLine() ?? default;
        (channels, var warnings) = RailSelection.Make(rails, spec, timeline, line.Charging);
        var pollSeconds = Polling.AffordablePeriod(
            () => _ = (rails.Read(timeline.Now), readLine()),
            Polling.FastestSeconds,
            timeline
        );
        Info = new SourceInfo(
            spec.Name,
            [.. channels.Select(channel => new Channel(channel.Name, channel.Boundary))],
            pollSeconds
        )
        {
            Warnings = warnings,
        };
        answeredSeconds = Array.ConvertAll(channels, _ => timeline.Now);
    }

    public SourceInfo Info { get; }

    /// <summary>Takes over <paramref name="rails"/>. Null when there are none.</summary>
    /// <param name="readLine">Needed where a rail covers the whole system.</param>
    public static RailSource? Open(
        IRails? rails,
        SourceSpec spec,
        Timeline timeline,
        Func<MainsState?>? readLine = null
    )
    {
        RailSource? source = null;
        try
        {
            return source = rails is { Names.Count: > 0 }
                ? new RailSource(rails, spec, timeline, readLine ?? (() => null))
                : null;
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
            if (channels[i].Sum(values) is { } value)
            {
                answeredSeconds[i] = seconds;
                readings.Add(
                    new Reading(
                        seconds,
                        i,
                        value.Joules,
                        value.Watts,
                        value.Fault ?? (channels[i].SeesCharging ? lineFault : null)
                    )
                );
            }
            else if (seconds - answeredSeconds[i] > Polling.MaxSilenceSeconds)
            {
                readings.Add(new Reading(seconds, i, null, null, "the sensor does not answer"));
            }
        }
    }

    public void Dispose() => rails.Dispose();

    private string? LineFault()
    {
        var before = line;
        line = readLine() ?? before;
        if (line.Charging || before.Charging)
        {
            return "the battery is charging";
        }

        return line != before ? "the charger was plugged in or pulled out" : null;
    }
}
