using System.Text.RegularExpressions;
using Bench.App.Reports;
using Bench.App.Reports.Content;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Tests.Reports;

public sealed class RunReportTests : IDisposable
{
    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void Rendering_again_removes_its_own_stale_plots_and_nothing_of_the_users()
    {
        Write(MadeUp.Run(MadeUp.Result("a", 1000).Metered(), MadeUp.Result("b", 50).Metered()));
        Assert.Contains("hash-mb-per-joule.svg", Plots());
        folder.Write("plots/mine.png", "");

        Write(MadeUp.Run(MadeUp.Result("a", 1000)));

        Assert.Equal(["hash-latency.png", "hash-latency.svg", "mine.png"], Plots());
    }

    [Fact]
    public void The_same_run_gives_the_same_bytes()
    {
        var run = MadeUp.Run(MadeUp.Result("a", 1000).Metered(), MadeUp.Result("b", 50).Metered());
        Write(run);
        var first = Files();

        Write(run);

        Assert.Equal(first, Files());

        List<byte[]> Files() =>
            [.. Directory.GetFiles(folder.Path, "*", SearchOption.AllDirectories).Order().Select(File.ReadAllBytes)];
    }

    [Fact]
    public void With_nothing_timed_the_report_says_why()
    {
        var markdown = Write(
            MadeUp.Run(MadeUp.Result("a", 1).Without(CaseStatus.Unavailable, "the system does not offer it"))
        );

        Assert.Contains("Nothing was timed", markdown);
        Assert.Contains("1. unavailable: the system does not offer it.", markdown);
        Assert.DoesNotContain("![", markdown);
    }

    [Fact]
    public void Missing_readings_cost_only_the_power_plot() =>
        Assert.Matches(
            @"(?s)hash-latency\.png.*power\.csv is missing",
            Write(MadeUp.Run(MadeUp.Result("a", 1000).Metered()))
        );

    [Fact]
    public void Thousands_of_cases_are_all_listed_in_tables_that_start_folded()
    {
        var run = MadeUp.Run([
            .. Enumerable
                .Range(0, 2100)
                .Select(number => MadeUp.Result($"hash-{number / 3}", 100, size: 1 + (number % 3))),
        ]);

        var page = HtmlReport.Render(ReportDocument.Of(run, FamilyResults.Of(run), []));

        Assert.Equal(3, Regex.Count(page, @"<details class=""table"">\s*<summary><h3[^>]*>Every case: hash \d B"));
        Assert.Equal(2100, Regex.Count(page, ">100 ns</td>"));
    }

    [Fact]
    public void Labels_cannot_break_out_of_the_Markdown()
    {
        var markdown = Write(MadeUp.Awkward());

        Assert.DoesNotMatch(@"<|(?<!\\)\[red|\e", markdown);
        var tables = markdown.Split("\n\n").Where(block => block.StartsWith('|')).ToList();
        Assert.NotEmpty(tables);
        Assert.All(tables, table =>
            Assert.Single(table.TrimEnd().Split('\n').Select(row => Regex.Count(row, @"(?<!\\)\|")).Distinct())
        );
        Assert.All(MarkdownReport.PlotNames(markdown), name => Assert.Contains($"{name}.png", Plots()));
    }

    [Fact]
    public void Plots_that_cannot_be_written_leave_the_report_and_a_page_that_cannot_is_bad_input()
    {
        var run = MadeUp.Run(MadeUp.Result("a", 1));
        folder.Write("plots", "a file in the way");
        Assert.Contains("Every case", Write(run));

        File.Delete(folder[RunReport.PageName]);
        Directory.CreateDirectory(folder[RunReport.PageName]);
        Assert.Contains("Cannot write", Assert.Throws<BadInputException>(() => Write(run)).Message);
    }

    private string Write(SavedRun run)
    {
        RunReport.Write(run, folder.Path, folder.Path, TestContext.Current.CancellationToken);
        return File.ReadAllText(folder["report.md"]);
    }

    private List<string> Plots() =>
        [.. Directory.GetFiles(folder["plots"]).Select(path => Path.GetFileName(path)).Order(StringComparer.Ordinal)];
}
