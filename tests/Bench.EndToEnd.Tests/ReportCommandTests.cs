using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.EndToEnd.Tests;

public sealed class ReportCommandTests : IDisposable
{
    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void A_saved_run_is_rendered_elsewhere_with_no_catalogue_entry_and_no_installed_font()
    {
        var saved = Save("run", DateTimeOffset.UnixEpoch);
        var noFonts = new Dictionary<string, string>
        {
            ["FONTCONFIG_FILE"] = folder.Write("fonts.conf", "<fontconfig/>"),
        };

        using var child = new ChildProcess(Cli.Program, ["report", saved, "--out", folder["bare"]], noFonts);
        var bare = child.Wait();

        Assert.Equal(0, bare.ExitCode);
        Assert.Matches(@"retired-hash \(broken\) +hash +bc +1 KB +2.00 µs +±5.0 % +500", bare.Output);
        Assert.DoesNotContain('\u001b', bare.Output);
        Assert.Equal([saved], Directory.GetFileSystemEntries(folder["run"]));

        Assert.Equal(0, Cli.Run("report", folder["run"]).ExitCode);
        Assert.All(["report.html", "report.md", "plots/hash-latency.png", "plots/hash-latency.svg"], name =>
            Assert.Equal(File.ReadAllBytes(folder[$"run/{name}"]), File.ReadAllBytes(folder[$"bare/{name}"]))
        );
    }

    [Fact]
    public void A_papers_files_are_listed_and_leave_the_page_alone()
    {
        Save("run", DateTimeOffset.UnixEpoch);

        var finished = Cli.Run("report", folder["run"], "--format", "latex", "--only", "hash", "--bare");

        Assert.Equal(0, finished.ExitCode);
        Assert.Matches(@"(?s)hash-every-case\.tex.*hash-latency\.pdf.*report\.tex", finished.Output);
        Assert.False(File.Exists(folder["run/report.html"]));
        Assert.Contains("Use html or latex", Cli.Run("report", folder["run"], "--format", "word").Error);
    }

    [Theory]
    [InlineData("missing", "out", "no saved run")]
    [InlineData("run", "other", "holds another run")]
    [InlineData("run", "run/run.json", "must name a folder")]
    public void Bad_paths_are_refused_with_the_cause(string run, string output, string cause)
    {
        Save("run", DateTimeOffset.UnixEpoch);
        Save("other", DateTimeOffset.UnixEpoch.AddDays(1));

        var finished = Cli.Run("report", folder[run], "--out", folder[output]);

        Assert.Equal(2, finished.ExitCode);
        Assert.Contains(cause, finished.Error);
        Assert.Empty(Directory.GetFiles(folder.Path, "report.*", SearchOption.AllDirectories));
    }

    private string Save(string name, DateTimeOffset started)
    {
        var benchCase = new BenchCase("retired-hash", "", "hash", Provider.BouncyCastle, 1000);
        var facts = new CaseFacts(Family.Hash, new Security(20, "made up"), new Dictionary<string, int>());
        var path = Path.Combine(folder[name], RunFile.Name);
        RunFile.Save(
            new SavedRun
            {
                FormatVersion = SavedRun.CurrentFormat,
                Started = started,
                Device = new DeviceRecord(null, "Made-up Processor", 2, "Linux", "arm64", "arm64"),
                Runtime = ".NET 8.0.11",
                Libraries = new Dictionary<string, string>(),
                Conditions = new Dictionary<string, string>(),
                Plan = new RunPlan([benchCase], "quick", "none"),
                Results =
                [
                    new CaseResult(benchCase, facts, CaseStatus.Ok)
                    {
                        Time = new Timing(new Estimate(2000, 1900, 2100), 0, [new Launch(1, [2000], 0)]),
                    },
                ],
                Windows = [],
                Warnings = [],
            },
            path
        );
        return path;
    }
}
