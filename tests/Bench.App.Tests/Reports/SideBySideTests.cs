using Bench.App.Reports.Content;
using Bench.App.Reports.SideBySide;
using Bench.App.Tests.Output;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Sources;

namespace Bench.App.Tests.Reports;

public sealed class SideBySideTests
{
    [Fact]
    public void Ten_runs_are_legible_in_every_plot()
    {
        var runSet = new RunSet(
            Enumerable
                .Range(0, 10)
                .Select(index =>
                    (
                        index == 3 ? MadeUp.Hostile : $"Made-up Laptop with a long name {index}",
                        MadeUp.Run([
                            .. from size in new[] { 64, 1024 }
                            from threads in new[] { 1, 2 }
                            select MadeUp
                                .Result("sha256", size * (index + 1.0) / threads, size: size, threads: threads)
                                .Metered(boundary: index < 8 ? Boundary.Battery : Boundary.Wall),
                            MadeUp
                                .Result(
                                    "rsa-2048",
                                    1e6 * (index + 1),
                                    size: null,
                                    operation: "sign",
                                    family: Family.Signature
                                )
                                .Metered(),
                        ])
                    )
                )
        );
        var figures = new RunSetReport(runSet).Figures();

        Assert.Superset(
            new HashSet<string>
            {
                "overview-time",
                "hash-throughput",
                "hash-mb-per-joule",
                "hash-combined-hash",
                "hash-throughput-by-size-hash",
                "hash-speed-by-threads-hash",
                "signature-energy",
            },
            figures.Select(figure => figure.Name).ToHashSet()
        );
        foreach (var figure in figures)
        {
            using var canvas = figure.Draw();
            ChartTests.AssertLegible(canvas);
            Assert.Equal(
                figure.Name == "hash-mb-per-joule",
                canvas.Heading.Alarm.Contains(RunSet.MixedBoundaries, StringComparison.Ordinal)
            );
        }
    }

    [Fact]
    public void Joules_are_ranked_only_within_a_boundary()
    {
        var runSet = new RunSet([
            Metered("laptop", 4, Boundary.Battery),
            Metered("tablet", 12, Boundary.Battery),
            Metered("chip", 0.1, Boundary.CpuPackage),
        ]);

        var findings = RunSetFindings.Of(runSet, FamilyRanking.Of(runSet));

        Assert.StartsWith(RunSet.MixedBoundaries, findings.Single(finding => finding.Topic == "Energy").Sentences[0]);
        Assert.Equal(
            [
                "Time, over 1 case that 3 runs share: “laptop”, “tablet” and “chip” are too close to call.",
                "Energy (battery), over 1 case that 2 runs share: “laptop” uses least; “tablet” uses 3.0 times as much.",
            ],
            findings.Single(finding => finding.Topic == "Hashes").Sentences
        );
        Assert.Contains(RunSet.MixedBoundaries, RunSetTables.Energies(runSet, runSet.Families[0]).Remarks);

        static (string, SavedRun) Metered(string label, double watts, string boundary) =>
            (label, MadeUp.Run(MadeUp.Result("a", 1000).Metered(watts, boundary: boundary)));
    }

    [Fact]
    public void Namesakes_are_told_apart_by_what_differs_or_by_folder()
    {
        var run = MadeUp.Run(MadeUp.Result("a", 1));

        Assert.Equal(
            ["Made-up Laptop 13, intrinsics on", "Made-up Laptop 13, intrinsics off"],
            Labels(run, run with { Plan = run.Plan with { NoIntrinsics = true } })
        );
        Assert.Equal(["Made-up Laptop 13, run0", "Made-up Laptop 13, run1"], Labels(run, run));

        static IReadOnlyList<string> Labels(params SavedRun[] runs) =>
            RunLabels.Of(JoinedRun.Of(runs.Select((one, index) => new LocatedRun(one, $"run{index}"))));
    }

    [Fact]
    public void A_busy_machine_and_a_lead_within_process_noise_are_in_the_findings()
    {
        var run = MadeUp.Run(
            MadeUp.Result("a", 1000) with
            {
                Notes = [new Note("other-load", "busy")],
            },
            MadeUp.Result("b", 1300)
        );

        var sentences = Findings.Of(run, FamilyResults.Of(run)).SelectMany(finding => finding.Sentences).ToList();

        Assert.StartsWith("Other programs were busy during 1 of 2 cases", sentences[0]);
        Assert.Contains(sentences, sentence =>
            sentence.EndsWith("1.3 times the speed of b (BouncyCastle) (unconfirmed).", StringComparison.Ordinal)
        );
        Assert.Contains(FamilyFindings.UnconfirmedMeaning, sentences);
    }
}
