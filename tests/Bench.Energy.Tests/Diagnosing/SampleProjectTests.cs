using System.Diagnostics;
using System.Globalization;
using System.Text.Json;
using System.Text.RegularExpressions;

namespace Bench.Energy.Tests.Diagnosing;

/// <summary>Uses the package as its users do: from a project of its own, in a process of its own.</summary>
[Trait("Category", "Slow")]
public sealed class SampleProjectTests : IDisposable
{
    private static readonly string Project = Path.Combine(Repository.Root, "samples", "EnergySample");
    private static readonly Lazy<string> Program = new(Build);

    private readonly TempFolder folder = new();
    private readonly SimulatedDevice device = new(idleWatts: 1, wattsPerCore: 6);

    public SampleProjectTests() => device.PublishBattery(folder["BAT0"], new BatteryGauge(StepJoules: 0.0036, PeriodSeconds: 0.1, SmoothingSeconds: 0));

    [Fact]
    public void The_diagnoser_finds_the_true_joules_in_process_and_out_of_it()
    {
        var output = Run("--filter", "*Sha256*", "--warmupCount", "1", "--iterationTime", "250", "--iterationCount", "8", "--exporters", "fulljson", "--artifacts", folder.Path).Output;

        Assert.True(Regex.IsMatch(output, @"\| J/op +\| J/op error +\| Watts +\| Boundary +\|"), output);
        using var report = JsonDocument.Parse(File.ReadAllText(Directory.GetFiles(folder["results"], "*.json").Single()));
        var benchmarks = report.RootElement.GetProperty("Benchmarks").EnumerateArray().ToList();
        Assert.Equal(2, benchmarks.Count);
        Assert.Single(benchmarks, benchmark => Text(benchmark, "DisplayInfo").Contains("InProcess", StringComparison.Ordinal));
        foreach (var benchmark in benchmarks)
        {
            var stretch = Regex.Match(output, Regex.Escape(Text(benchmark, "DisplayInfo")) + @": .*, from (\S+) to (\S+)");
            Assert.True(stretch.Success, output);
            var metrics = benchmark.GetProperty("Metrics").EnumerateArray().ToDictionary(metric => Text(metric.GetProperty("Descriptor"), "Id"), metric => metric.GetProperty("Value").GetDouble());
            var operations = benchmark.GetProperty("Measurements").EnumerateArray()
                .Where(row => Text(row, "IterationMode") == "Workload" && Text(row, "IterationStage") == "Actual")
                .Sum(row => row.GetProperty("Operations").GetInt64());
            var truth = device.NetJoulesBetween(Timestamp(stretch.Groups[1].Value), Timestamp(stretch.Groups[2].Value)) / operations;
            TestContext.Current.TestOutputHelper?.WriteLine($"{stretch.Value}; the truth is {truth:G4} J");
            Assert.Equal(truth, metrics["Energy.Joules"], Math.Max(0.05 * truth, metrics["Energy.Error"]));
        }
    }

    [Fact]
    public void Any_action_can_be_metered()
    {
        var finished = Run("action");

        // One thread draws 6 W if it gets a whole core, and less on a busy machine.
        var watts = Regex.Match(finished.Output, @"^\S+ ± \S+ J a call at (\S+) W above idle \(battery\)");
        Assert.True(watts.Success, finished.ToString());
        Assert.InRange(double.Parse(watts.Groups[1].Value, CultureInfo.InvariantCulture), 0.3, 6.3);
    }

    public void Dispose()
    {
        device.Dispose();
        folder.Dispose();
    }

    private static string Build()
    {
        var built = ChildProcess.Run(Repository.Tool("dotnet"), "build", Project, "--disable-build-servers", "-getProperty:TargetPath", "-t:Build");
        Assert.True(built.ExitCode == 0, built.ToString());
        return built.Output.Trim();
    }

    private static long Timestamp(string wallClock) =>
        Stopwatch.GetTimestamp() - (long)((DateTimeOffset.UtcNow - DateTimeOffset.Parse(wallClock, CultureInfo.InvariantCulture)).TotalSeconds * Stopwatch.Frequency);

    private static string Text(JsonElement element, string name) => element.GetProperty(name).GetString()!;

    private Finished Run(params string[] arguments)
    {
        var environment = new Dictionary<string, string> { ["BENCH_ENERGY_SOURCE"] = $"battery:{folder["BAT0"]}" };
        using var sample = new ChildProcess(Repository.Tool("dotnet"), [Program.Value, .. arguments], environment, Project);
        device.Watch(sample.Process.Id);
        return sample.Wait();
    }
}
