using Bench.Energy.Sources;
using Bench.Energy.Sources.Linux;

namespace Bench.Energy.Device;

/// <summary>The charge as numbers, for the charge floor and for "MB per charge".</summary>
internal static class DeviceBattery
{
    /// <summary>The batteries that <paramref name="source"/> reads if it is a gauge, and otherwise the device's own. Null where there are none.</summary>
    public static BatteryState? Read(IEnergySource? source = null)
    {
        if (source is BatteryGauge gauge)
        {
            return gauge.State();
        }

        using var batteries = Find();
        return batteries.State();
    }

    public static IBatteries Find() => new LinuxBatteries(LinuxBatteries.SystemFolder);
}
