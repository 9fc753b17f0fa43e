using System.Text.Json;
using Bench.App.Reports.Comparison;
using Bench.App.Tests.Reports;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Results;

namespace Bench.App.Tests.Comparing;

public sealed class CommandTests : IDisposable
{
    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void A_large_regression_fails_the_threshold_and_is_in_the_JSON()
    {
        MadeUp.Save(MadeUp.Run(RunComparisonTests.Quick("a", 1000)), folder["old"]);
        MadeUp.Save(MadeUp.Run(RunComparisonTests.Quick("a", 3000)), folder["new"]);

        var finished = Cli.Run("compare", folder["old"], folder["new/run.json"], "--fail-above", "7,5%", "--json");

        Assert.Equal(1, finished.ExitCode);
        Assert.Contains("7.5 % is exceeded by a hash bc 1 KiB", finished.Error);
        using var json = JsonDocument.Parse(finished.Output);
        Assert.Equal(
            200,
            json.RootElement.GetProperty("cases")[0].GetProperty("time").GetProperty("percent").GetDouble(),
            precision: 6
        );
    }

    [Theory]
    [InlineData(1000, 0.01, "passed", 0, 0)]
    [InlineData(1000, 0.2, "inconclusive", 0, 1)]
    [InlineData(1250, 0.08, "failed", 1, 1)]
    public void A_threshold_that_the_interval_cannot_exclude_fails_only_when_strict(
        double nanoseconds,
        double error,
        string outcome,
        int exitCode,
        int strictExitCode
    )
    {
        MadeUp.Save(MadeUp.Run(MadeUp.Result("a", 1000, error: error, launches: 3)), folder["old"]);
        MadeUp.Save(MadeUp.Run(MadeUp.Result("a", nanoseconds, error: error, launches: 3)), folder["new"]);
        string[] command = ["compare", folder["old"], folder["new"], "--fail-above", "5"];

        var (plain, strict) = (Cli.Run(command), Cli.Run([.. command, "--strict", "--json"]));

        Assert.Equal((exitCode, strictExitCode), (plain.ExitCode, strict.ExitCode));
        Assert.Contains(outcome, plain.Output, StringComparison.OrdinalIgnoreCase);
        using var json = JsonDocument.Parse(strict.Output);
        Assert.Equal(outcome, json.RootElement.GetProperty("outcome").GetString());
    }

    [Fact]
    public void Hostile_names_stay_text_in_a_comparisons_Markdown()
    {
        MadeUp.Save(MadeUp.Awkward(), folder.Path);

        var finished = Cli.Run("compare", folder.Path, folder.Path, "--fail-above", "0", "--markdown");

        Assert.Equal(0, finished.ExitCode);
        Assert.Contains("&lt;script", finished.Output);
        Assert.DoesNotMatch(@"<|(?<!\\)\[red|\e", finished.Output);
    }

    [Fact]
    public void A_matrix_of_parts_and_devices_gives_one_report_and_never_overwrites_a_run()
    {
        MadeUp.Save(ShardTests.Part(1, "sha1"), folder["in/a"]);
        MadeUp.Save(ShardTests.Part(3, "sha256"), folder["in/b/deeper"]);
        MadeUp.Save(MadeUp.Run(MadeUp.Result("sha256", 5000)), folder["in/c"]);

        var finished = Cli.Run(
            "report",
            folder["in"],
            "--out",
            folder["in/site"],
            "--label",
            "=1+1",
            "--label",
            "<script>x</script>"
        );

        Assert.Equal(0, finished.ExitCode);
        Assert.Contains("part 2 is missing", finished.Output);
        Assert.Equal(
            ["run", "'=1+1", "'=1+1", "<script>x</script>"],
            File.ReadLines(folder["in/site/results.csv"]).Select(line => line.Split(',')[0])
        );
        Assert.DoesNotContain(
            "<script>x",
            File.ReadAllText(folder["in/site/report.html"]) + File.ReadAllText(folder["in/site/report.md"])
        );
        Assert.Contains("&lt;script&gt;x", File.ReadAllText(folder["in/site/report.html"]));
        Assert.Equal(2, RunFile.Load(Assert.Single(Directory.GetDirectories(folder["in/site/joined"]))).Results.Count);
        Assert.Equal(2, Cli.Run("report", folder["in/a"], folder["in/b"], "--out", folder["in/a"]).ExitCode);
        Assert.Single(RunFile.Load(folder["in/a"]).Results);
    }

    [Fact]
    public void Interleaved_builds_are_saved_as_runs_that_pair_up()
    {
        var finished = Cli.Run(
            "compare",
            "--interleave",
            AppContext.BaseDirectory,
            Cli.Program,
            "md5",
            "--provider",
            "bc",
            "--size",
            "64",
            "--pairs",
            "4",
            "--out",
            folder.Path
        );

        Assert.Equal(0, finished.ExitCode);
        var again = RunComparison.Of(RunFile.Load(folder["old"]), RunFile.Load(folder["new"]));
        Assert.True(again.IsPaired);
        Assert.Equal(4, again.Cases[0].New.Time!.Launches.Count);
        Assert.Contains(ComparisonTables.Interval(again.MeanTime), finished.Output);
    }
}
