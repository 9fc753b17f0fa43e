using Bench.EndToEnd.Tests;
using Bench.Testing;
using Bench.Testing.Meters;

namespace Bench.Targets;

/// <summary>The whole program on a fake plug with a login, behind which is the simulated device.</summary>
internal sealed class PlugRunTargets : ITargetGroup
{
    private const string Password = "Tr0ub4dor-x9";

    public string Name => "plug-run";

    public IEnumerable<Target> Measure()
    {
        using var device = new SimulatedDevice(driftWattsPerMinute: 0.2);
        using var server = new MeterServer(new FakeShellyGen2(FakeLoad.Of(device)) { Password = Password });
        using var folder = new TempFolder();
        var run = SimulatedRun.Of(
            device,
            folder["run"],
            "sha256",
            "--provider",
            "bc",
            "--size",
            "16KiB",
            "--energy",
            $"shelly:{server.Address},password={Password}"
        );
        yield return new Target(
            "a run on a Shelly plug: error of J/op in %",
            run.WorstErrorPercent,
            AtMost: 5,
            Detail: $"in {run.Seconds:0} s"
        );
    }
}
