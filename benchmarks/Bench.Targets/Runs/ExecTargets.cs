using System.Text.Json.Nodes;
using Bench.Testing;

namespace Bench.Targets.Runs;

/// <summary><c>exec</c> on a simulated device, for a program whose joules are known beforehand.</summary>
internal sealed class ExecTargets : ITargetGroup
{
    private const double WattsPerCore = 6;

    public string Name => "exec";

    public IEnumerable<Target> Measure()
    {
        using var folder = new TempFolder();
        var source = Path.Combine(Repository.Root, "benchmarks", "Bench.Targets", "Runs", "fixed-work.c");
        ChildProcess.Run(Repository.Tool("cc"), "-O2", source, "-o", folder["work"]);

        yield return Error("a counter of 20 ms", folder["work"], busySeconds: 0.2, sleepSeconds: 0.1, (device, place) =>
        {
            device.PublishPowercap(place, periodSeconds: 0.02);
            return $"rapl:{place}";
        });
        yield return Error("one-second rails", folder["work"], busySeconds: 1, sleepSeconds: 0.4, (device, place) =>
        {
            device.PublishRails(place);
            return $"hwmon:{place}";
        });
    }

    private static Target Error(
        string name,
        string program,
        double busySeconds,
        double sleepSeconds,
        Func<SimulatedDevice, string, string> publish
    )
    {
        using var folder = new TempFolder();
        using var device = new SimulatedDevice(wattsPerCore: WattsPerCore);
        var source = publish(device, folder["source"]);
        using var exec = Cli.Start(
            "exec",
            "--energy",
            source,
            "--json",
            "--",
            program,
            $"{busySeconds}",
            $"{sleepSeconds}"
        );
        device.Watch(exec.Process.Id);
        var finished = exec.Wait();
        var report =
            finished.ExitCode == 0
                ? JsonNode.Parse(finished.Output)!
                : throw new InvalidOperationException(finished.Error);
        var truth = WattsPerCore * busySeconds;
        var (joules, low, high) = (
            (double)report["joules"]!,
            (double)report["joules_low"]!,
            (double)report["joules_high"]!
        );
        return new Target(
            $"{name}, {busySeconds} s of work and {sleepSeconds} s of sleep: error of the joules in %",
            Math.Abs((joules / truth) - 1) * 100,
            AtMost: 5,
            Detail: $"{joules:0.000} J ({low:0.000} to {high:0.000}) against {truth:0.000} J, in {report["runs"]} runs"
        );
    }
}
