using Bench.Core.Results;
using Bench.EndToEnd.Tests;
using Bench.Testing;

namespace Bench.Targets.Runs;

/// <summary>A gauge whose level sags, through the whole program in real time.</summary>
internal sealed class LiveSagTargets : ITargetGroup
{
    public string Name => "sag-live";

    public IEnumerable<Target> Measure()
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
