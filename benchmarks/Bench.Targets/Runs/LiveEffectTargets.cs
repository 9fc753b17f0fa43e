using Bench.Core.Results;
using Bench.EndToEnd.Tests;
using Bench.Testing;

namespace Bench.Targets.Runs;

/// <summary>Heat, a tail, turbo and sag through the whole program in real time, on two devices at once.</summary>
internal sealed class LiveEffectTargets : ITargetGroup
{
    public string Name => "effects-live";

    public IEnumerable<Target> Measure()
    {
        var heat = Task.Run(() =>
            OnRails("heat of 25 %, rising in 8 s and fading in 12 s", new() { Heat = new(0.25, 8, 12) })
        );
        var clocks = OnRails(
            "turbo of 1.6 for 15 s, and a tail of 30 % for 10 s",
            new() { Turbo = new(1.6, 15), Tail = new(0.3, 10) }
        );
        return [clocks, .. Sagging(), heat.Result];
    }

    private static Target OnRails(string name, DeviceEffects effects)
    {
        using var folder = new TempFolder();
        using var device = new SimulatedDevice(effects: effects);
        device.PublishRails(folder["hwmon0"]);
        var run = PacedRun.Of(device, folder["run"], "--energy", $"hwmon:{folder["hwmon0"]}");
        return new Target($"rails, {name}: error of J/op in %", run.ErrorPercent, AtMost: 5, Detail: run.ToString());
    }

    private static Target[] Sagging()
    {
        using var folder = new TempFolder();
        using var device = new SimulatedDevice();
        device.PublishBattery(
            folder["BAT0"],
            new BatteryGauge(StepJoules: 0.36, PeriodSeconds: 0.5, SmoothingSeconds: 1) { Sag = new(50, 120) }
        );
        var run = PacedRun.Of(device, folder["run"], "--energy", $"battery:{folder["BAT0"]}", "--window", "7");
        return
        [
            new Target(
                "a level that sags by 50 J for each watt: error of J/op in %",
                run.ErrorPercent,
                AtMost: 5,
                Detail: run.ToString()
            ),
            new Target("the same: cases with the note gauge", run.Result.HasNote(Note.Gauge) ? 1 : 0, AtLeast: 1),
        ];
    }
}
