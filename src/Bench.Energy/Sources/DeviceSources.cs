using Bench.Energy.Device;
using Bench.Energy.Sources.Linux;

namespace Bench.Energy.Sources;

/// <summary>The device's own sensors.</summary>
internal static class DeviceSources
{
    // In the order in which `auto` prefers them: a rail answers in seconds where a gauge takes minutes.
    private static readonly Sensor[] Sensors =
    [
        new("battery", "battery[:DIR]", [], IsNative: true,
            "This device has no battery, so run on one that has, or name another source with --energy.",
            (spec, timeline) => BatteryGauge.Open(spec.Address is { } folder ? new LinuxBatteries(folder) : DeviceBattery.Find(), timeline)),
    ];

    private static readonly SensorSearch Native = new([.. Sensors.Where(sensor => sensor.IsNative)]);

    public static IReadOnlyList<SourceKind> Kinds { get; } = [new("auto", "auto", [], OpenBest), .. Sensors.Select(sensor => sensor.Kind)];

    /// <summary>Each source that this operating system can have, best first, with what it offers or why it cannot measure now.</summary>
    public static IReadOnlyList<SensorStatus> Survey(Timeline timeline) => Native.Survey(timeline);

    private static IEnergySource OpenBest(SourceSpec spec, Timeline timeline) => spec.Address is null
        ? Native.OpenBest(timeline)
        : throw new EnergyInputException("The source 'auto' takes no address. Write it as auto, or name a source, as in battery:DIR.");
}
