using Bench.Energy.Sources;

namespace Bench.App.Import.BatteryReports;

/// <summary>What a <c>powercfg</c> battery report says, without the computer's name or any serial number.</summary>
/// <param name="Levels">The charge at each change of power state.</param>
/// <param name="Segments">The pieces of Windows' own graph of the drains, which are finer than the levels.</param>
internal sealed record BatteryReport(
    string Format,
    IReadOnlyList<ReportedBattery> Batteries,
    IReadOnlyList<BatteryDrain> Drains,
    IReadOnlyList<ChargeLevel> Levels,
    IReadOnlyList<(ChargeLevel From, ChargeLevel To)> Segments,
    IReadOnlyList<CapacityPeriod> History
)
{
    /// <summary>
    /// A gauge may renew its figure as seldom as this, so a shorter drain's energy may belong to its neighbour.
    /// </summary>
    public const double ShortestSecondsForWatts = 60;

    private const double MostWatts = 400;
    private const double MostPercent = 110;

    // In capacities an hour. A laptop under full load empties a sound battery in 45 minutes or more.
    private const double MaxDischargeRate = 2.5;

    public bool IsCutShort { get; init; }

    /// <summary>The capacities are real milliwatt-hours.</summary>
    public bool IsPhysical => Batteries.Count > 0 && Batteries.All(battery => battery.IsPhysical);

    public double? FullJoules =>
        IsPhysical && Batteries.All(battery => battery.FullMwh is not null)
            ? Batteries.Sum(battery => battery.FullMwh) * BatteryPack.JoulesPerMilliwattHour
            : null;

    /// <summary>Null where the figures would not be real watts.</summary>
    public double? Watts(BatteryDrain drain) => IsGaugeJump(drain) ? null : Watts(drain.Mwh, drain.Seconds);

    /// <summary>
    /// The drains of each state taken together. Rises count against falls, since both are the gauge correcting itself.
    /// </summary>
    public IEnumerable<DrainTotal> Totals() =>
        from drain in Drains
        where !IsGaugeJump(drain)
        group drain by drain.State into state
        let seconds = state.Sum(drain => drain.Seconds)
        let mwh = state.Sum(drain => drain.Mwh ?? 0)
        orderby state.Key
        select new DrainTotal(state.Key, state.Count(), seconds, mwh, Watts(mwh, seconds));

    public IEnumerable<string> Warnings()
    {
        if (IsCutShort)
        {
            yield return "The file is cut short, so its last rows may be missing. Make the report again.";
        }

        if (Batteries.Count == 0)
        {
            yield return "This report is from a device with no battery, so it holds no capacity and no drains.";
        }
        else if (Batteries.Any(battery => battery.IsUps))
        {
            yield return "A battery in this report is a UPS, whose gauge does not measure this device, "
                + "so no watts are given.";
        }
        else if (!IsPhysical)
        {
            yield return "The capacities are implausible as mWh: the gauge counts in relative or other units. "
                + "They are shown as printed, and no watts are given.";
        }

        if (Levels.Max(level => level.Percent) is > MostPercent and var highest)
        {
            yield return FormattableString.Invariant(
                $"The gauge is confused: it reached {highest:0} % of its full charge, so treat its figures with doubt."
            );
        }

        if (Drains.Count(StartsAtFalseFull) is > 0 and var falseStarts)
        {
            yield return "When full, the gauge jumps to the design capacity; the stretches that start there "
                + $"({falseStarts}) have no watts and are left out of the totals.";
        }

        if (Drains.Count(drain => IsCliff(drain) && !StartsAtFalseFull(drain)) is > 0 and var cliffs)
        {
            yield return $"The gauge fell faster than the battery can discharge in {cliffs} of the periods on battery, "
                + "as a worn battery's does. Those have no watts and are left out of the totals.";
        }

        if (Drains.Count(drain => drain.Mwh < 0) is > 0 and var rises)
        {
            yield return $"The charge rose in {rises} of the {Drains.Count} stretches on battery; those have no watts.";
        }
    }

    private bool IsGaugeJump(BatteryDrain drain) => StartsAtFalseFull(drain) || IsCliff(drain);

    // A worn battery does empty fast, so the bar lies midway between what it holds and what it was built for.
    private bool IsCliff(BatteryDrain drain)
    {
        var capacityMwh = Batteries.Sum(battery => new[] { battery.FullMwh, battery.DesignMwh }.Average());

        // A short period may be given the energy of the minute before it.
        var hours = (drain.Seconds + ShortestSecondsForWatts) / 3600;
        return IsPhysical && drain.Seconds > 0 && drain.Mwh > MaxDischargeRate * capacityMwh * hours;
    }

    // The fall back from the design capacity to the true one looks like a drain of tens of watts.
    private bool StartsAtFalseFull(BatteryDrain drain) =>
        drain.From.Percent > 100 && drain.From.Mwh == Batteries.Sum(battery => battery.DesignMwh);

    private double? Watts(long? mwh, double seconds) =>
        IsPhysical
        && seconds >= ShortestSecondsForWatts
        && mwh * BatteryPack.JoulesPerMilliwattHour / seconds is > 0 and <= MostWatts and var watts
            ? watts
            : null;
}

internal sealed record ReportedBattery(long? DesignMwh, long? FullMwh, long? Cycles)
{
    private const long LeastMwh = 1000;
    private const long MostMwh = 1_000_000;

    public bool IsRelative { get; init; }

    public bool IsUps { get; init; }

    public bool IsPhysical =>
        !IsRelative && !IsUps && (DesignMwh ?? FullMwh) is >= LeastMwh and <= MostMwh && FullMwh is null or <= MostMwh;

    /// <summary>Below zero for a new battery that holds more than its design.</summary>
    public double? WearPercent => 100 * (1 - ((double?)FullMwh / DesignMwh));

    /// <summary>Windows writes zero for what a battery does not tell.</summary>
    public static ReportedBattery From(long? designMwh, long? fullMwh, long? cycles) =>
        new(designMwh > 0 ? designMwh : null, fullMwh > 0 ? fullMwh : null, cycles);
}

/// <summary>A period on battery in one power state.</summary>
/// <param name="StartUtc">Null for HTML, which does not give the zone.</param>
/// <param name="Mwh">
/// Below zero where the charge rose; null where the report prints no number, as it does when the gauge did not move.
/// </param>
internal sealed record BatteryDrain(ChargeLevel From, DateTime? StartUtc, double Seconds, long? Mwh, string State)
{
    /// <summary>By the device's own clock and time zone.</summary>
    public DateTime Start => From.Time;

    /// <summary>One spelling for both formats' words.</summary>
    public static string StateName(string printed) =>
        string.Concat(printed.Where(char.IsLetter)).ToLowerInvariant() switch
        {
            "connectedstandby" => "connected-standby",
            "suspend" => "suspended",
            "reportgenerated" => "report-generated",
            var other => other,
        };

    /// <summary>
    /// Where the clock was set back, Windows prints a small negative count of ticks as an unsigned one: thousands of
    /// years.
    /// </summary>
    public static double SecondsOf(double printedSeconds) =>
        printedSeconds < long.MaxValue / (double)TimeSpan.TicksPerSecond ? Math.Max(0, printedSeconds) : 0;
}

internal sealed record DrainTotal(string State, int Count, double Seconds, long Mwh, double? Watts);

internal sealed record ChargeLevel(DateTime Time, long? Mwh, double? Percent);

/// <summary>A day or a week of the capacity's history.</summary>
internal sealed record CapacityPeriod(DateOnly Start, long FullMwh, long DesignMwh);
