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
            fixedWindow.WorstErrorPercent,
            AtMost: 5,
            Detail: Claimed(fixedWindow)
        );

        var planned = Run(
            new BatteryGauge(StepJoules: 7.2, PeriodSeconds: 2, SmoothingSeconds: 6),
            driftWattsPerMinute: 0.2
        );
        yield return new Target(
            "planned window, gauge of 2 s and 7.2 J, idle drifting 0.2 W/min: error of J/op in %",
            planned.WorstErrorPercent,
            AtMost: 5,
            Detail: Claimed(planned)
        );
        yield return new Target("the same: minutes", planned.Seconds / 60, AtMost: 10);
    }

    private static string Claimed(SimulatedRun run) =>
        $"claimed ±{run.Run.Results[0].Energy?.JoulesPerOp.RelativeError * 100:0.0} %, in {run.Seconds:0} s";

    private static SimulatedRun Run(BatteryGauge gauge, double driftWattsPerMinute, params string[] options)
    {
        using var folder = new TempFolder();
        using var device = new SimulatedDevice(driftWattsPerMinute: driftWattsPerMinute);
        device.PublishBattery(folder["BAT0"], gauge);
        return SimulatedRun.Of(
            device,
            folder["run"],
            ["sha256", "--provider", "bc", "--size", "16KiB", "--energy", $"battery:{folder["BAT0"]}", .. options]
        );
    }
}
