using Bench.Energy.Sources;

namespace Bench.Energy.Platform;

/// <summary>The charge as numbers, for the charge floor and for "MB per charge".</summary>
internal static class DeviceBattery
{
    // One for the process, so that a driver that hangs delays a run once, and not before every launch.
    private static readonly TimeLimitedCaller Caller = new(TimeLimitedBatteries.DefaultLimit);

    /// <summary>
    /// The batteries that <paramref name="source"/> reads if it is a gauge, and otherwise the device's own. Null where
    /// there are none.
    /// </summary>
    public static BatteryState? Read(IEnergySource? source = null)
    {
        if (source is BatterySource gauge)
        {
            return gauge.State();
        }

        return Caller.Call(() =>
        {
            using var batteries = IPlatform.Current.FindBatteries();
            return batteries.State();
        });
    }
}
