using Bench.Energy.Platform.Linux;
using Bench.Energy.Platform.MacOS;
using Bench.Energy.Platform.Windows;
using Bench.Energy.Sources;

namespace Bench.Energy.Platform;

/// <summary>The device's own sensors.</summary>
internal static class DeviceSources
{
    // In the order in which `auto` prefers them: a rail answers in seconds where a gauge takes minutes.
    private static readonly Sensor[] Sensors =
    [
        new(
            "energy-meter",
            "energy-meter[,channel=NAME]",
            ["channel"],
            OperatingSystem.IsWindows(),
            new EnergyProblem(
                "This device has no Windows Energy Meter, so unplug it and",
                Remedy.UseBatteryOrExternalMeter
            ),
            (spec, timeline) => OperatingSystem.IsWindows() ? EnergyMeter.Find(new NativePower(), spec, timeline) : null
        ),
        new(
            "rapl",
            "rapl[:DIR][,channel=NAME]",
            ["channel"],
            OperatingSystem.IsLinux(),
            new EnergyProblem(
                "This device has no RAPL counters, which only Linux on a real x86 processor offers, so",
                Remedy.NameAnotherSource
            ),
            (spec, timeline) => RailSource.Open(RaplZones.Find(spec.Address ?? RaplZones.SystemFolder), spec, timeline)
        ),
        new(
            "hwmon",
            "hwmon[:DIR][,channel=NAME]",
            ["channel"],
            OperatingSystem.IsLinux(),
            new EnergyProblem(
                "This device has no hwmon chip that is known to cover it, so name a power monitor's folder, "
                    + $"as in hwmon:{HwmonRails.SystemFolder}/hwmon2."
            ),
            FindHwmon
        ),
        new(
            "powermetrics",
            "powermetrics[,channel=NAME]",
            ["channel"],
            OperatingSystem.IsMacOS(),
            new EnergyProblem("This device has no powermetrics, which is part of macOS, so", Remedy.NameAnotherSource),
            PowermetricsSource.Find
        ),
        new(
            "battery",
            "battery[:DIR][,signal=level|rate]",
            ["signal"],
            IsNative: true,
            new EnergyProblem("This device has no battery, so run on one that has, or", Remedy.NameAnotherSource),
            (spec, timeline) =>
                BatterySource.Open(
                    new TimeLimitedBatteries(() =>
                        spec.Address is { } folder ? new LinuxBatteries(folder) : IPlatform.Current.FindBatteries()
                    ),
                    timeline,
                    spec.Options.GetValueOrDefault("signal")
                )
        ),
    ];

    private static readonly SensorDiscovery Native = new([.. Sensors.Where(sensor => sensor.IsNative)]);

    public static IReadOnlyList<SourceKind> Kinds { get; } =
    [new("auto", "auto", [], OpenBest), .. Sensors.Select(sensor => sensor.Kind)];

    /// <summary>
    /// Each source that this operating system can have, best first, with what it offers or why it cannot measure now.
    /// </summary>
    public static IReadOnlyList<SensorStatus> Survey(Timeline timeline) => Native.Survey(timeline);

    private static RailSource? FindHwmon(SourceSpec spec, Timeline timeline)
    {
        if (spec.Address is { } folder)
        {
            return RailSource.Open(new HwmonRails(folder), spec, timeline);
        }

        // Linux's batteries hold nothing open, so they need no disposing.
        var batteries = new Lazy<IBatteries>(new LinuxPlatform().FindBatteries);
        return RailSource.Open(HwmonRails.FindSnapdragon(HwmonRails.SystemFolder), spec, timeline, () =>
            batteries.Value.ReadSnapshot()?.Line
        );
    }

    private static IEnergySource OpenBest(SourceSpec spec, Timeline timeline) =>
        spec.Address is null
            ? Native.OpenBest(timeline)
            : throw new EnergyInputException(
                "The source 'auto' takes no address. Write it as auto, or name a source, as in battery:DIR."
            );
}
