using Bench.Core.Results;

namespace Bench.EndToEnd.Tests;

public sealed class StudyRunTests : IDisposable
{
    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void A_narrowed_study_runs_and_stays_a_study_when_resumed()
    {
        var first = Cli.Run(
            "run",
            "--study",
            "rifa-letter",
            "rsa-512",
            "--op",
            "sign",
            "--provider",
            "bc",
            "--energy",
            "none",
            "--out",
            folder["run"]
        );
        Assert.True(first.ExitCode == 0, first.Error);
        Assert.Contains("The HP iPAQ 2790b took", first.Output);
        var time = Assert.Single(RunFile.Load(folder["run"]).Results).Time!.NsPerOp;

        File.Delete(folder["run/report.md"]);
        Assert.Equal(0, Cli.Run("run", "--resume", "--out", folder["run"]).ExitCode);

        var report = File.ReadAllText(folder["run/report.md"]);
        Assert.Equal(time, Assert.Single(RunFile.Load(folder["run"]).Results).Time!.NsPerOp);
        Assert.Contains("| Wi-Fi idle | skipped | The run has no energy source. |", report);
        Assert.Matches(@"\| RSA-512 \| 6\.46 ms \| [\d.]+ .s ±", report);
    }

    [Theory]
    [InlineData("--study hager", 2, "The studies are hager2005, rifa2011")]
    [InlineData("--study wong2001 --threads 2", 2, "runs on one thread")]
    [InlineData("--study wong2001 --peer 127.0.0.1", 2, "--peer serves the studies that measure a radio")]
    [InlineData("--study wong2001 --meter some", 2, "--meter takes needed or all")]
    [InlineData("md5 --meter all", 2, "Name one with --study")]
    [InlineData("--study rifa-letter --provider system", 0, "rsa-512 e=3 sign system")]
    [InlineData("--study hager2005", 0, "40 cases at effort quick")]
    public void A_dry_run_plans_a_study_or_says_what_is_wrong(string arguments, int exitCode, string message)
    {
        var run = Cli.Run(["run", .. arguments.Split(' '), "--energy", "none", "--dry-run"]);

        Assert.Equal(exitCode, run.ExitCode);
        Assert.Contains(message, run.Output + run.Error);
    }
}
