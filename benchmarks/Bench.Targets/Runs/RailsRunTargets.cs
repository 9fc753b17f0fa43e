using Bench.EndToEnd.Tests;
using Bench.Testing;
using MathNet.Numerics.Statistics;

namespace Bench.Targets.Runs;

/// <summary>The default run on simulated one-second rails, as a Snapdragon X has.</summary>
internal sealed class RailsRunTargets : ITargetGroup
{
    public string Name => "default-run-rails";

    public IEnumerable<Target> Measure()
    {
        using var folder = new TempFolder();
        using var device = new SimulatedDevice();
        device.PublishRails(folder["hwmon0"]);
        var run = SimulatedRun.Of(device, folder["run"], "--energy", $"hwmon:{folder["hwmon0"]}");
        var announced = run
            .Messages.Split('\n')
            .First(line => line.Contains(" cases, about ", StringComparison.Ordinal))
            .Split(". ")[0];
        var withJoules = run.Run.Results.Count(result => result.Energy is not null);
        yield return new Target(
            "default run, one-second rails: minutes",
            run.Seconds / 60,
            AtMost: 15,
            Detail: $"announced \"{announced}\""
        );
        yield return new Target(
            "the same: worst error of J/op in %",
            run.WorstErrorPercent,
            AtMost: 5,
            Detail: $"median {run.Errors.Select(Math.Abs).Median() * 100:0.00} %; {run.Errors.Count} metered, {withJoules} with joules"
        );
    }
}
