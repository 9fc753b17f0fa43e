using Bench.Energy.Sources;

namespace Bench.Energy.Platform;

/// <summary>The source <c>battery</c> on any system: all packs summed into one counter and one rate.</summary>
internal sealed class BatterySource : IEnergySource
{
    private const string Level = "level";
    private const string Rate = "rate";

    private readonly object gate = new();
    private readonly IBatteries batteries;
    private readonly Timeline timeline;
    private readonly bool hasLevel;
    private readonly bool hasRate;
    private Dictionary<string, BatteryEnergyCounter?> counters;
    private double usedJoules;
    private double answeredSeconds;
    private string? lastFault;

    private BatterySource(IBatteries batteries, Timeline timeline, BatterySnapshot first, string? signal)
    {
        this.batteries = batteries;
        this.timeline = timeline;
        hasLevel = signal != Rate && first.Packs.All(pack => pack.HasLevel);
        hasRate = signal != Level;
        counters = NewCounters(first);
        string[] oneSignal =
            signal is not null ? [$"The figures rest on the battery's {signal} alone, as was asked for."]
            : hasLevel ? []
            : ["The battery reports its power but not the energy left, so the figures rest on a smoothed rate alone."];
        Info = new SourceInfo(
            "battery",
            [new Channel("battery", Boundary.Battery)],
            Polling.AffordablePeriod(() => batteries.ReadSnapshot(), batteries.FastestPollSeconds, timeline)
        )
        {
            IsGauge = true,
            Warnings = [.. batteries.Warnings, .. oneSignal],
        };
        answeredSeconds = timeline.Now;
    }

    public SourceInfo Info { get; }

    /// <summary>Takes over <paramref name="batteries"/>. Null when the device has none.</summary>
    /// <param name="signal"><c>level</c> or <c>rate</c>, to pass over the other.</param>
    /// <exception cref="EnergySourceException">There is a battery, but it cannot measure now.</exception>
    public static BatterySource? Open(IBatteries batteries, Timeline timeline, string? signal = null)
    {
        signal = signal?.Trim().ToLowerInvariant();
        if (signal is not (null or Level or Rate))
        {
            batteries.Dispose();
            throw new EnergyInputException(
                $"A battery has no signal '{signal}'. Write signal={Level} or signal={Rate}."
            );
        }

        var first = Polling.WithRetries(batteries.ReadSnapshot);
        var refusal = batteries.UnusableReason ?? Refusal(first) ?? Missing(signal, first!);
        if (refusal is null && first is { Packs.Count: > 0 })
        {
            return new BatterySource(batteries, timeline, first, signal);
        }

        batteries.Dispose();
        return refusal is null ? null : throw new EnergySourceException(refusal);
    }

    /// <summary>
    /// The charge of the very batteries that this source reads. Safe to call while another thread reads.
    /// </summary>
    public BatteryState? State()
    {
        lock (gate)
        {
            return batteries.State();
        }
    }

    public void Read(List<Reading> readings)
    {
        lock (gate)
        {
            var look = batteries.ReadSnapshot();
            var seconds = timeline.Now;
            if (look is not null)
            {
                answeredSeconds = seconds;
                readings.Add(ToReading(look, seconds));
            }
            else if (seconds - answeredSeconds > Polling.MaxSilenceSeconds)
            {
                lastFault = "the battery does not answer";
                readings.Add(new Reading(seconds, 0, null, null, lastFault));
            }
        }
    }

    public void Dispose()
    {
        lock (gate)
        {
            batteries.Dispose();
        }
    }

    private static EnergyProblem? Refusal(BatterySnapshot? look) =>
        look switch
        {
            null => new EnergyProblem(
                "The battery does not answer, so check that it is fitted and try again, or",
                Remedy.NameAnotherSource
            ),
            { Packs.Count: 0 } => null,
            { Discharging: false } => new EnergyProblem(
                $"The battery's gauge cannot measure while {NotDischarging(look)}, "
                    + "so unplug the device and run again."
            ),
            _ when !look.Packs.All(pack => pack.HasLevel) && Watts(look) is null => new EnergyProblem(
                "The battery reports neither the energy left nor its power in physical units, so",
                Remedy.NameExternalMeter
            ),
            _ => null,
        };

    private static EnergyProblem? Missing(string? signal, BatterySnapshot look) =>
        look.Packs.Count > 0
        && signal switch
        {
            Level => !look.Packs.All(pack => pack.HasLevel),
            Rate => Watts(look) is null,
            _ => false,
        }
            ? new EnergyProblem($"The battery reports no {signal}, so leave signal={signal} out.")
            : null;

    private static string NotDischarging(BatterySnapshot look) =>
        look.Line switch
        {
            { Charging: true } => "the battery is charging",
            { OnMains: true } => "the charger is plugged in",
            _ => "the battery is not discharging",
        };

    // No running device draws nothing: a rate of zero is a gauge that has none to give.
    private static double? Watts(BatterySnapshot look) =>
        look.Packs.Aggregate((double?)0, (sum, pack) => pack.Flow == BatteryFlow.Discharging ? sum + pack.Watts : sum)
            is > 0
                and var watts
            ? watts
            : null;

    private static Dictionary<string, BatteryEnergyCounter?> NewCounters(BatterySnapshot look) =>
        look.Packs.ToDictionary(pack => pack.Id, _ => (BatteryEnergyCounter?)null);

    private Reading ToReading(BatterySnapshot look, double seconds)
    {
        var samePacks = look.Packs.Count == counters.Count && look.Packs.All(pack => counters.ContainsKey(pack.Id));
        if (!samePacks)
        {
            counters = NewCounters(look);
        }

        var joules =
            hasLevel && look.Packs.Count > 0 && look.Packs.All(pack => pack.HasLevel)
                ? Count(look, seconds)
                : (double?)null;
        var watts = hasRate && look.Discharging ? Watts(look) : null;
        var fault = look switch
        {
            { Packs.Count: 0 } => "the battery was removed",
            { Discharging: false } => NotDischarging(look),
            _ when !samePacks => "a battery was changed, added or removed",
            _ when (hasLevel ? joules : watts) is null => "the battery reports an unknown value",
            _ => null,
        };

        // The window that ends at the first good look began in the fault, so it is no measurement either.
        var reading = new Reading(seconds, 0, joules, watts, fault ?? lastFault);
        lastFault = fault;
        return reading;
    }

    private double Count(BatterySnapshot look, double seconds)
    {
        foreach (var pack in look.Packs)
        {
            usedJoules += (counters[pack.Id] ??= new BatteryEnergyCounter(pack, seconds)).Advance(pack, seconds);
        }

        return usedJoules;
    }
}
