using Bench.EndToEnd.Tests;
using Bench.Testing;

namespace Bench.Targets.Runs;

/// <summary>A tail, turbo and heat through the whole program in real time. It takes a quarter of an hour.</summary>
internal sealed class LiveEffectTargets : ITargetGroup
{
    public string Name => "effects-live";

    public IEnumerable<Target> Measure()
    {
        yield return OnRails("a tail of 30 % for 10 s", new() { Tail = new(0.3, 10) });
        yield return OnRails("turbo of 1.6 for 15 s", new() { Turbo = new(1.6, 15) });
        yield return OnRails("heat of 25 %, rising in 8 s and fading in 12 s", new() { Heat = new(0.25, 8, 12) });
    }

    private static Target OnRails(string name, DeviceEffects effects)
    {
        using var folder = new TempFolder();
        using var device = new SimulatedDevice(effects: effects);
        device.PublishRails(folder["hwmon0"]);
        var run = PacedRun.Of(device, folder["run"], "--energy", $"hwmon:{folder["hwmon0"]}");
        return new Target($"rails, {name}: error of J/op in %", run.ErrorPercent, AtMost: 5, Detail: run.ToString());
    }
}
