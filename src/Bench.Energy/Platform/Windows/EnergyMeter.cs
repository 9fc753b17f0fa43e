using Bench.Energy.Sources;

namespace Bench.Energy.Platform.Windows;

/// <summary>Opens the source <c>energy-meter</c>: the rails that a device's firmware publishes to Windows.</summary>
internal static class EnergyMeter
{
    /// <summary>Null when the device has no meter.</summary>
    /// <exception cref="EnergySourceException">It has one that cannot measure now.</exception>
    public static IEnergySource? Find(IWindowsPower windows, SourceSpec spec, Timeline timeline)
    {
        // The counters come first because on Snapdragon the driver answers administrators only.
        EnergySourceException? refusal = null;
        foreach (var findRails in new[] { FromCounters, FromDrivers })
        {
            try
            {
                if (RailSource.Open(findRails(windows), spec, timeline, () => ReadLine(windows)) is { } source)
                {
                    return source;
                }
            }
            catch (EnergySourceException error)
            {
                refusal ??= error;
            }
        }

        return refusal is null ? null : throw refusal;
    }

    private static MainsState? ReadLine(IWindowsPower windows) =>
        windows.Status() is { } status
            ? new MainsState(
                status.ACLineStatus == Win32Constants.LineOnline,
                status.BatteryFlag != Win32Constants.FlagUnknown
                    && (status.BatteryFlag & Win32Constants.FlagCharging) != 0
            )
            : null;

    private static MeterRails? FromCounters(IWindowsPower windows)
    {
        // Both are in one query, or a new time could be paired with the last second's energy.
        var counters = PerformanceCounterSet.Open(windows, @"\Energy Meter(*)\Energy", @"\Energy Meter(*)\Time");
        return counters is null ? null : new MeterRails(Fetch, [counters]);

        Dictionary<string, MeterCount> Fetch() =>
            counters.Collect() is [var energies, var milliseconds]
                ? energies.ToDictionary(
                    rail => rail.Key,
                    rail => new MeterCount(
                        (ulong)rail.Value,
                        (ulong)(milliseconds.GetValueOrDefault(rail.Key) * TimeSpan.TicksPerMillisecond)
                    ),
                    StringComparer.OrdinalIgnoreCase
                )
                : [];
    }

    private static MeterRails? FromDrivers(IWindowsPower windows)
    {
        var devices = new List<MeterDevice>();
        var forbidden = false;
        foreach (var path in windows.DevicePaths(Win32Constants.MeterInterface))
        {
            if (
                windows.OpenDevice(path, Win32Constants.Read, out var error) is { } driver
                && MeterDevice.Open(driver) is { } device
            )
            {
                devices.Add(device);
            }

            forbidden |= error == Win32Constants.AccessDenied;
        }

        return devices.Count > 0 ? new MeterRails(Fetch, devices)
            : forbidden
                ? throw new EnergySourceException(
                    new EnergyProblem(
                        "The Energy Meter's counters are missing and its driver answers administrators only, "
                            + "so run from an elevated terminal, or unplug the device and",
                        Remedy.UseBattery
                    )
                )
            : null;

        Dictionary<string, MeterCount> Fetch()
        {
            var counts = new Dictionary<string, MeterCount>(StringComparer.OrdinalIgnoreCase);
            devices.ForEach(device => device.Read(counts));
            return counts;
        }
    }
}
