using Bench.EndToEnd.Tests;
using Bench.Testing;

namespace Bench.Targets.Runs;

/// <summary>Joules per operation from a simulated battery gauge, through the whole program.</summary>
internal sealed class GaugeTargets : ITargetGroup
{
    public string Name => "gauge";

    public IEnumerable<Target> Measure()
    {
        var fixedWindow = Run(
            new BatteryGauge(StepJoules: 3.6, PeriodSeconds: 1),
            driftWattsPerMinute: 0,
            "--window",
            "20"
        );
        yield return new Target(
            "20 s window, gauge of 1 s and 3.6 J: error of J/op in %",
            fixedWindow.ErrorPercent,
            AtMost: 5,
            Detail: fixedWindow.ToString()
        );

        var planned = Run(
            new BatteryGauge(StepJoules: 7.2, PeriodSeconds: 2, SmoothingSeconds: 6),
            driftWattsPerMinute: 0.2
        );
        yield return new Target(
            "planned window, gauge of 2 s and 7.2 J, idle drifting 0.2 W/min: error of J/op in %",
            planned.ErrorPercent,
            AtMost: 5,
            Detail: planned.ToString()
        );
        yield return new Target("the same: minutes", planned.Simulated.Seconds / 60, AtMost: 10);
    }

    private static PacedRun Run(BatteryGauge gauge, double driftWattsPerMinute, params string[] options)
    {
        using var folder = new TempFolder();
        using var device = new SimulatedDevice(driftWattsPerMinute: driftWattsPerMinute);
        device.PublishBattery(folder["BAT0"], gauge);
        return PacedRun.Of(device, folder["run"], ["--energy", $"battery:{folder["BAT0"]}", .. options]);
    }
}
