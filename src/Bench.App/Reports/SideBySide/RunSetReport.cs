using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.App.Reports.Figures;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Results;

namespace Bench.App.Reports.SideBySide;

/// <summary>Renders several runs side by side, as a page, Markdown, plots and one CSV file.</summary>
internal sealed class RunSetReport(RunSet runSet)
{
    private readonly IReadOnlyList<FamilyRanking> familyRankings = FamilyRanking.Of(runSet);

    private string Title => $"What cryptography costs: {runSet.Runs.Count} runs side by side";

    public IReadOnlyList<Figure> Figures() =>
        RunFigures.Named([
            .. RunSetFigures.Overview(runSet, familyRankings),
            .. runSet.Families.SelectMany(family => new RunSetFigures(runSet, family.Plotted()).All()),
        ]);

    public ReportSource Source() => new(Figures(), DocumentOf);

    public void Write(string folder, CancellationToken interrupted)
    {
        RunReport.Write(Figures(), DocumentOf, folder, interrupted);
        AtomicFile.WriteText(
            Path.Combine(folder, ResultsCsv.Name),
            ResultsCsv.Format(
                runSet.Runs.SelectMany(labelledRun =>
                    labelledRun.Run.Results.Select(result => ((string?)labelledRun.Label, result))
                )
            )
        );
    }

    public void Print() =>
        TerminalReport.Print(
            Title,
            [RunSetTables.Runs(runSet) with { Title = "Runs" }],
            RunSetFindings.Of(runSet, familyRankings)
        );

    private ReportDocument DocumentOf(IReadOnlyList<RenderedFigure> pictures)
    {
        var byFamily = pictures.ToLookup(picture => picture.Family);
        var common = Differences
            .Traits([.. runSet.Runs.Select(labelledRun => labelledRun.Run)])
            .Where(trait => trait.Values.Distinct().ToList() is [not Differences.Unknown])
            .Select(trait => new Fact(Prose.Capitalise(trait.Name), trait.Values[0]));
        Fact[] method =
        [
            new("Intervals", runSet.IntervalDescription),
            new(
                "Rankings",
                "Runs are ranked by the geometric mean over the cases that they all have, "
                    + "broken algorithms included. Joules are ranked only within one boundary."
            ),
            new(
                "Too close to call",
                "The interval of the ratio includes 1. It has the allowance that `cryptobench compare` gives to runs "
                    + "that were timed apart."
            ),
            new("Units", RunFacts.Units),
        ];
        var findings = RunSetFindings.Of(runSet, familyRankings);
        return new ReportDocument(
            Title,
            string.Join(" · ", runSet.Runs.Select(labelledRun => labelledRun.Label)),
            findings,
            [new FactList("The same in every run", [.. common]), new FactList("Reading the figures", method)],
            [
                new Section("runs", "Runs", [.. byFamily[null].Skip(1)], [RunSetTables.Runs(runSet)], []),
                .. runSet.Families.Select(family => new Section(
                    $"family-{RunFigures.Slug(family.Id)}",
                    family.Title,
                    [.. byFamily[family.Id]],
                    [
                        .. new[]
                        {
                            RunSetTables.Times(runSet, family),
                            RunSetTables.Energies(runSet, family),
                            SupplementaryTables.Footprints(family),
                        }
                            .Where(table => table.Rows.Count > 0)
                            .Select(family.Names.In),
                    ],
                    []
                )
                {
                    Name = family.Id,
                }),
            ]
        )
        {
            Names = DisplayNames.Of(runSet.Runs.Select(labelledRun => labelledRun.Run)),
            Headlines = Headlines.Abridge(findings),
            Opening = new Section("summary", "In short", [.. byFamily[null].Take(1)], [], []),
        };
    }
}
