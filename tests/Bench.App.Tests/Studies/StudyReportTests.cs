using Bench.App.Reports;
using Bench.App.Reports.Content;
using Bench.App.Reports.Studies;
using Bench.App.Tests.Reports;
using Bench.Core.Analysis.Published;
using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Sources;

namespace Bench.App.Tests.Studies;

public class StudyReportTests
{
    public static TheoryData<string> Studies => [.. StudyList.Names];

    [Fact]
    public void A_device_a_hundred_times_as_fast_as_the_published_one_bears_the_claims_out()
    {
        var replication = StudyReplication.Of(Scaled("hager2005", "ipaq-4150", launches: 5, EnergyBasis.Measured))!;

        Assert.Equal(ClaimOutcome.Holds, Verdict(replication, "AES is the slowest").Measured.Outcome);
        Assert.Equal(ClaimOutcome.Holds, Verdict(replication, "RC2 needs the least energy").Measured.Outcome);
        Assert.Equal(ClaimOutcome.Reversed, Verdict(replication, "XTEA outruns Blowfish").Measured.Outcome);
        var table = PaperFigureTable.Of(
            replication,
            replication.Study.Figures.Single(paperFigure => paperFigure.Label == "Table 4")
        );
        Assert.Equal(
            ["published, iPAQ 4150", "this device", "iPAQ 4150"],
            table.Columns.Skip(2).Take(3).Select(column => column.Subtitle)
        );
        Assert.Equal(
            ["RC2", "1 KiB", "1.95 µs/B", "19.5 ns/B ±1.0 %", "100"],
            table.Rows[0].Take(5).Select(cell => cell.Text)
        );
        Assert.Contains(Findings.Of(replication.Run, []).SelectMany(finding => finding.Sentences), sentence =>
            sentence.StartsWith("The HP iPAQ 4150 took 100 times as long", StringComparison.Ordinal)
        );
    }

    [Fact]
    public void A_table_and_a_figure_name_what_is_broken_in_them()
    {
        var run = Scaled("hager2005", "ipaq-4150", launches: 1);
        run = run with
        {
            Results =
            [
                .. run.Results.Select(result =>
                    result with
                    {
                        Facts = result.Facts with
                        {
                            Security = new(64, result.Case.Algorithm == "xtea-ecb" ? "short blocks" : null),
                        },
                    }
                ),
            ],
        };
        var replication = StudyReplication.Of(run)!;

        const string Warning = "xtea-ecb is broken: short blocks.";
        Assert.Contains(
            Warning,
            PaperFigureTable
                .Of(replication, replication.Study.Figures.Single(paperFigure => paperFigure.Label == "Table 4"))
                .Remarks
        );
        using var canvas = StudyReport.Figures([], run, [])[0].Draw();
        Assert.Contains(Warning, canvas.Heading.Footnotes);
    }

    [Fact]
    public void A_reversed_claim_reads_then_and_now_with_figures_and_leads_to_its_checks()
    {
        var run = Scaled("hager2005", "ipaq-4150", launches: 5);
        run = run.With(
            from result in run.Results
            where result.Case.Algorithm == "aes-256-ecb"
            select MadeUp.Result("", result.Case.SizeBytes!.Value * 2, launches: 5) with
            {
                Case = result.Case,
            }
        );
        using var folder = new TempFolder();

        RunReport.Write(run, folder.Path, folder.Path, TestContext.Current.CancellationToken);

        var markdown = File.ReadAllText(folder["report.md"]);
        var opening = markdown[..markdown.IndexOf("## Findings", StringComparison.Ordinal)];
        Assert.Contains("asked in 2005", opening);
        Assert.Contains("no longer holds. The likely reason: AES", opening);
        Assert.Equal(["tables-3-to-5-throughput"], MarkdownReport.PlotNames(opening));
        Assert.Matches(
            @"\| reversed \| Then: AES is the slowest [^|]+ \| Now: It is no longer so, in 15 of 15 checks[^|]+ 2\.10 ms for AES"
                + @"[^|]+\| \[15 checks\]\(#checks-of-claim-2\)",
            markdown
        );
        Assert.Contains("### Checks of claim 2\n", markdown);
        Assert.Contains("| AES | Advanced Encryption Standard", markdown);
        var page = File.ReadAllText(folder["report.html"]);
        Assert.Contains("href=\"#checks-of-claim-2\"", page);
        Assert.Contains("id=\"checks-of-claim-2\"", page);
    }

    [Fact]
    public void A_claim_that_the_papers_own_values_reverse_is_not_said_to_have_changed()
    {
        var replication = StudyReplication.Of(Scaled("hager2005", "ipaq-4150", launches: 5, EnergyBasis.Measured))!;
        var judged = Verdict(replication, "XTEA outruns Blowfish");

        Assert.StartsWith(
            "It is not so here either",
            new ClaimSentences(replication, judged).Now,
            StringComparison.Ordinal
        );
        Assert.Contains("in the paper too", ClaimTables.Verdicts(replication).Rows[judged.Number - 1][1].Marks);
        Assert.DoesNotContain("no longer", StudySummary.Paragraph(replication));
    }

    [Fact]
    public void The_opening_says_how_many_claims_wait_for_energy()
    {
        var replication = StudyReplication.Of(Scaled("hager2005", "ipaq-4150", launches: 5))!;

        Assert.Matches(@"lacks the energy figures or cases needed to decide \d+ ", StudySummary.Paragraph(replication));
    }

    [Fact]
    public void A_ratio_that_the_paper_states_is_not_shown_beside_sides_that_do_not_give_it()
    {
        var replication = StudyReplication.Of(Scaled("rifa2011", "hx2790", launches: 5))!;

        var then = new ClaimSentences(replication, Verdict(replication, "Signatures draw about 10 %")).Then;

        Assert.EndsWith("signature power ÷ cipher power was 0.900.", then, StringComparison.Ordinal);
    }

    [Fact]
    public void A_check_across_providers_says_so()
    {
        var replication = StudyReplication.Of(Scaled("wong2001", "palm-v", launches: 5))!;

        Assert.Contains(ClaimTables.Checks(replication).First().Rows[0], cell =>
            cell.Marks.Contains("bc against builtin")
        );
        Assert.Contains("own code against a library's", new ClaimSentences(replication, replication.Claims[0]).Now);
        Assert.DoesNotContain("own code", new ClaimSentences(replication, Verdict(replication, "3DES takes")).Now);
    }

    [Theory]
    [InlineData(false)]
    [InlineData(true)]
    public void Energy_claims_are_not_measured_without_a_source_or_on_assumed_power(bool isAssumed)
    {
        var replication = StudyReplication.Of(
            Scaled("hager2005", "ipaq-4150", launches: 5, isAssumed ? EnergyBasis.Assumed : null)
        )!;

        Assert.Equal(
            (ClaimOutcome.NotMeasured, ClaimOutcome.Holds),
            Verdict(replication, "AES needs the most energy") is var judged
                ? (judged.Measured.Outcome, judged.ByTime!.Outcome)
                : default
        );
        Assert.Equal(
            (ClaimOutcome.NotMeasured, null),
            Verdict(replication, "The four ciphers draw") is var power
                ? (power.Measured.Outcome, power.ByTime)
                : default
        );
        var table = PaperFigureTable.Of(
            replication,
            replication.Study.Figures.Single(paperFigure => paperFigure.Label == "Table 6")
        );
        Assert.All(table.Columns.Skip(2), column =>
            Assert.StartsWith("published", column.Subtitle, StringComparison.Ordinal)
        );
        Assert.Contains("Not measured on this device.", table.Remarks);
    }

    [Theory]
    [InlineData(false, "Holds")]
    [InlineData(true, "NotMeasured")]
    public void Guided_steps_decide_claims_but_a_peer_on_loopback_is_no_radio(bool isLoopback, string radioVerdict)
    {
        var run = Scaled("rifa2011", "hx2790", launches: 5, EnergyBasis.Measured);
        var low = run
            .Results.Where(result => StudyList.Get("rifa2011").Rerun.Contains(result.Case))
            .Select(result => result.Metered(watts: 4.7));
        var replication = StudyReplication.Of(
            run with
            {
                Steps =
                [
                    Idle("idle", 2),
                    Idle("screen-half", 3.5),
                    Idle("screen-full", 5),
                    Idle("wifi", 2.5),
                    new("radio", true, "")
                    {
                        Radio = new(
                            new(3e-8, 2.9e-8, 3.1e-8),
                            new(2e-8, 1.9e-8, 2.1e-8),
                            1e7,
                            1e7,
                            Boundary.Battery,
                            isLoopback
                        ),
                    },
                    new("low-battery", true, "") { Results = [.. low] },
                ],
            }
        )!;

        Assert.Equal(ClaimOutcome.Reversed, Verdict(replication, "Idle Wi-Fi draws more").Measured.Outcome);
        Assert.Equal(ClaimOutcome.Holds, Verdict(replication, "The screen's power").Measured.Outcome);
        Assert.Equal(ClaimOutcome.Holds, Verdict(replication, "On a low battery").Measured.Outcome);
        Assert.Equal(radioVerdict, Verdict(replication, "A byte costs more to send").Measured.Outcome.ToString());

        StepRecord Idle(string id, double watts) =>
            new(id, true, "")
            {
                Baseline = new(
                    id,
                    run.Started,
                    new(watts, watts - 0.02, watts + 0.02),
                    "battery",
                    "BAT0",
                    Boundary.Battery,
                    run.Device
                ),
            };
    }

    [Theory]
    [MemberData(nameof(Studies))]
    public void A_run_of_one_case_still_gives_every_section_and_figures_with_names_of_their_own(string name)
    {
        var study = StudyList.Get(name);
        var one = study.Cases()[0];
        var run = Of(
            name,
            MadeUp
                .Result(one.Algorithm, 1000, one.Provider, one.SizeBytes, one.Operation, variant: one.Variant)
                .Metered()
        );

        var markdown = MarkdownReport.Render(
            StudyReport.Compose(ReportDocument.Of(run, FamilyResults.Of(run), []), run, [])
        );

        Assert.Contains($"This run has 1 of the study's {study.Cases().Count} cases.", markdown);
        Assert.All(study.Figures.Where(paperFigure => paperFigure.HasTable), paperFigure =>
            Assert.Contains($"{paperFigure.Label}: {paperFigure.Title}", markdown)
        );
        Assert.All(study.Claims, claim => Assert.Contains(claim.Text, markdown));
        Assert.Equal(study.Departures.Count, markdown.Split("| Departure |").Length - 1);
        Assert.Distinct(StudyReport.Figures([], run, []).Select(figure => figure.Name));
    }

    [Fact]
    public void A_metered_run_draws_the_papers_power_traces()
    {
        var run = Scaled("hager2005", "ipaq-4150", launches: 1, EnergyBasis.Measured);
        var traced = StudyList.Get("hager2005").Traces[1].Case;
        run = run with
        {
            Windows =
            [
                new(WindowKind.Idle, 0, 20) { Watts = 4 },
                new(WindowKind.Load, 20, 40, traced) { Watts = 8 },
                new(WindowKind.Idle, 40, 60) { Watts = 4 },
            ],
        };
        using var folder = new TempFolder();
        MadeUp.Save(run, folder.Path);

        RunReport.Write(RunFile.Load(folder.Path), folder.Path, folder.Path, TestContext.Current.CancellationToken);

        var markdown = File.ReadAllText(folder["report.md"]);
        Assert.Equal(
            ["tables-3-to-5-throughput", "table-6-energy-per-byte", "figure-3-power", "power"],
            MarkdownReport.PlotNames(markdown)
        );
        Assert.Contains("left out: Figure 2; Figure 4; Figure 5.", markdown);
        Assert.Contains("not like for like", markdown);
    }

    [Fact]
    public void A_damaged_step_is_refused()
    {
        using var folder = new TempFolder();
        var run = Of("rifa2011", MadeUp.Result("md5", 1000));
        StepRecord[] damaged =
        [
            null!,
            new("radio", true, "") { Radio = new(new(0, 0, 0), new(1, 1, 1), 1, 1, "", false) },
            new("low-battery", true, "") { Results = [.. run.Results, .. run.Results] },
        ];

        Assert.All(damaged, step =>
        {
            MadeUp.Save(run with { Steps = [step] }, folder.Path);
            Assert.Contains("is damaged", Assert.Throws<BadInputException>(() => RunFile.Load(folder.Path)).Message);
        });
    }

    private static EvaluatedClaim Verdict(StudyReplication replication, string start) =>
        replication.Claims.Single(judged => judged.Claim.Text.StartsWith(start, StringComparison.Ordinal));

    private static SavedRun Of(string study, params CaseResult[] results) =>
        MadeUp.Run(results) is var run ? run with { Plan = run.Plan with { Study = study } } : run;

    private static SavedRun Scaled(string study, string device, int launches, EnergyBasis? basis = null) =>
        Of(
            study,
            [
                .. from one in StudyList.Get(study).Cases()
                let seconds = PublishedCosts.Find(device, one)?.Seconds ?? 1e-3
                let result = MadeUp.Result(
                    one.Algorithm,
                    seconds * 1e7,
                    one.Provider,
                    one.SizeBytes,
                    one.Operation,
                    error: 0.01,
                    launches: launches,
                    variant: one.Variant
                )
                select basis is { } known ? result.Metered(basis: known) : result,
            ]
        );
}
