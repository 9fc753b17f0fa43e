using System.Diagnostics;
using System.Globalization;
using System.Text.Json;
using System.Text.RegularExpressions;

namespace Bench.Energy.Tests.Diagnosing;

[Trait("Category", "Slow")]
public sealed class DiagnoserSampleTests
{
    [Fact]
    public void The_diagnoser_finds_the_true_joules_in_process_and_out_of_it()
    {
        using var sample = new SampleProject();

        var output = sample
            .Run(
                "--filter",
                "*Sha256*",
                "--warmupCount",
                "1",
                "--iterationTime",
                "250",
                "--iterationCount",
                "8",
                "--exporters",
                "fulljson",
                "--artifacts",
                sample.Folder.Path
            )
            .Output;

        Assert.True(Regex.IsMatch(output, @"\| J/op +\| J/op error +\| Watts +\| Boundary +\|"), output);
        using var report = JsonDocument.Parse(
            File.ReadAllText(Directory.GetFiles(sample.Folder["results"], "*.json").Single())
        );
        var benchmarks = report.RootElement.GetProperty("Benchmarks").EnumerateArray().ToList();
        Assert.Equal(2, benchmarks.Count);
        Assert.Single(benchmarks, benchmark =>
            Text(benchmark, "DisplayInfo").Contains("InProcess", StringComparison.Ordinal)
        );
        foreach (var benchmark in benchmarks)
        {
            var window = Regex.Match(
                output,
                Regex.Escape(Text(benchmark, "DisplayInfo")) + @": .*, from (\S+) to (\S+)"
            );
            Assert.True(window.Success, output);
            var metrics = benchmark
                .GetProperty("Metrics")
                .EnumerateArray()
                .ToDictionary(
                    metric => Text(metric.GetProperty("Descriptor"), "Id"),
                    metric => metric.GetProperty("Value").GetDouble()
                );
            var operations = benchmark
                .GetProperty("Measurements")
                .EnumerateArray()
                .Where(row => Text(row, "IterationMode") == "Workload" && Text(row, "IterationStage") == "Actual")
                .Sum(row => row.GetProperty("Operations").GetInt64());
            var truth =
                sample.Device.NetJoulesBetween(Timestamp(window.Groups[1].Value), Timestamp(window.Groups[2].Value))
                / operations;
            TestContext.Current.TestOutputHelper?.WriteLine($"{window.Value}; the truth is {truth:G4} J");
            Assert.Equal(truth, metrics["Energy.Joules"], Math.Max(0.05 * truth, metrics["Energy.Error"]));
        }
    }

    private static long Timestamp(string wallClock) =>
        Stopwatch.GetTimestamp()
        - (long)(
            (DateTimeOffset.UtcNow - DateTimeOffset.Parse(wallClock, CultureInfo.InvariantCulture)).TotalSeconds
            * Stopwatch.Frequency
        );

    private static string Text(JsonElement element, string name) => element.GetProperty(name).GetString()!;
}
