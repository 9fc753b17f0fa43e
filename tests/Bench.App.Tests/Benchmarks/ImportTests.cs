using System.Text;
using System.Text.Json;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Tests.Benchmarks;

public sealed class ImportTests : IDisposable
{
    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void A_catalogue_benchmark_becomes_its_case_with_its_mean_and_its_marks()
    {
        var result = Load(Export(Benchmark("Bench.Benchmarks", "Case: \"md5/hash/bc/1024\"", "Short", 90, 100, 110)))
            .Results.Single();

        Assert.Equal(new BenchCase("md5", "", "hash", "bc", 1024), result.Case);
        Assert.Equal((CaseStatus.Ok, Family.Hash), (result.Status, result.Facts.Family));
        Assert.True(result.HasNote(Note.Broken));
        Assert.Equal(100, result.Time!.NsPerOp.Value, 1e-9);

        // Student's t for two degrees of freedom, times a standard error of 10 / √3 percent.
        Assert.Equal(4.303 * 0.1 / Math.Sqrt(3), Math.Log(result.Time.NsPerOp.High / 100), 1e-3);
        Assert.False(result.Time.CoversNextRun);
        Assert.True(double.IsNaN(result.Time.AllocatedBytes));
    }

    [Fact]
    public void Other_benchmarks_are_unverified_and_those_without_a_time_have_no_figures()
    {
        var run = Load(
            Export(
                Benchmark("Mine", "N: 1, M: 2", "Dry", 100),
                Benchmark("Mine", "N: 2", "Dry", 0, 0),
                Benchmark("Mine", "N: 3", "Dry")
            )
        );

        Assert.Equal(new BenchCase("Hash", "N=1;M=2", "call", "Hashes", null), run.Results[0].Case);
        Assert.Equal(
            [CaseStatus.Unverified, CaseStatus.Unavailable, CaseStatus.Failed],
            run.Results.Select(result => result.Status)
        );
    }

    [Fact]
    public void Each_job_is_a_run_and_a_folder_joins_its_classes()
    {
        folder.Write(
            "results/A-report-full.json",
            Export(
                Benchmark("Mine", "N: 1", ".NET 8.0(Runtime=.NET 8.0)", 1, 2),
                Benchmark("Mine", "N: 1", "DefaultJob", 1, 2)
            )
        );
        folder.Write("results/B-report-full-compressed.json", Export(Benchmark("Mine", "N: 2", "DefaultJob", 1, 2)));

        var runs = LocatedRun.At([folder.Path]).Select(found => (found.Run.Runtime, found.Run.Results.Count));

        Assert.Equal([(".NET 10.0.1", 2), (".NET 8.0", 1)], runs.OrderBy(run => run.Runtime, StringComparer.Ordinal));
    }

    [Fact]
    public void A_file_that_a_shell_saved_as_UTF_16_reads_the_same()
    {
        File.WriteAllText(folder["saved.json"], Export(Benchmark("Mine", "", "Dry", 7, 9)), Encoding.Unicode);

        Assert.Equal(8, LocatedRun.At([folder["saved.json"]]).Single().Run.Results.Single().Time!.NsPerOp.Value);
    }

    [Theory]
    [InlineData("\"Measurements\"", "\"Other\"", "brief export")]
    [InlineData("\"Benchmarks\"", "\"Other\"", "no benchmarks")]
    [InlineData("\"Operations\":10", "\"Operations\":0", "no operations")]
    [InlineData("\"Nanoseconds\"", "\"Other\"", "no time")]
    [InlineData("\"Measurements\":[", "\"Measurements\":[null,", "no time")]
    [InlineData("\"Type\":\"Hashes\"", "\"Type\":5", "damaged at $.Benchmarks[0].Type")]
    [InlineData("N: 2", "N: 1", "two benchmarks")]
    public void A_faulty_file_is_refused_with_its_cause(string sound, string faulty, string cause)
    {
        var text = Export(Benchmark("Mine", "N: 1", "Dry", 1), Benchmark("Mine", "N: 2", "Dry", 1));

        var error = Assert.Throws<BadInputException>(() => Load(text.Replace(sound, faulty, StringComparison.Ordinal)));

        Assert.Contains(cause, error.Message);
    }

    [Fact]
    public void Compare_finds_a_regression_between_two_exports()
    {
        var old = folder.Write("old.json", Export(Benchmark("Mine", "", "Short", 99, 100, 101)));
        var now = folder.Write("new.json", Export(Benchmark("Mine", "", "Short", 299, 300, 301)));

        var compared = Cli.Run("compare", old, now, "--fail-above", "10");

        Assert.Equal(1, compared.ExitCode);
        Assert.Contains("is exceeded by Hash call Hashes", compared.Error);
    }

    private static object Benchmark(string space, string arguments, string job, params double[] nanoseconds) =>
        new
        {
            DisplayInfo = $"Hashes.Hash: {job} [{arguments}]",
            Namespace = space,
            Type = "Hashes",
            Method = "Hash",
            FullName = $"{space}.Hashes.Hash({arguments})",
            Measurements = nanoseconds.Select(each => Row("Result", each)).Append(Row("Actual", 1e6)),
        };

    private static object Row(string stage, double nanoseconds) =>
        new
        {
            IterationMode = "Workload",
            IterationStage = stage,
            LaunchIndex = 1,
            Operations = 10,
            Nanoseconds = 10 * nanoseconds,
        };

    private static string Export(params object[] benchmarks) =>
        JsonSerializer.Serialize(
            new
            {
                HostEnvironmentInfo = new { RuntimeVersion = ".NET 10.0.1 (10.0.1, 10.0.125)" },
                Benchmarks = benchmarks,
            }
        );

    private SavedRun Load(string text) => LocatedRun.At([folder.Write("export.json", text)]).Single().Run;
}
