using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.App.Reports.Figures;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Results;

namespace Bench.App.Reports.SideBySide;

/// <summary>Renders several runs side by side, as a page, Markdown, plots and one CSV file.</summary>
internal sealed class RunSetReport(RunSet runSet)
{
    private readonly IReadOnlyList<Standing> standings = Standing.Of(runSet);

    private string Title => $"What cryptography costs: {runSet.Entrants.Count} runs side by side";

    public IReadOnlyList<Figure> Figures() =>
        RunFigures.Named([
            .. RunSetFigures.Overview(runSet, standings),
            .. runSet.Families.SelectMany(family => new RunSetFigures(runSet, family.Plotted()).All()),
        ]);

    public void Write(string folder, CancellationToken interrupted)
    {
        RunReport.Write(Figures(), DocumentOf, folder, interrupted);
        AtomicFile.WriteText(
            Path.Combine(folder, ResultsCsv.Name),
            ResultsCsv.Format(
                runSet.Entrants.SelectMany(entrant =>
                    entrant.Run.Results.Select(result => ((string?)entrant.Label, result))
                )
            )
        );
    }

    public void Print() =>
        TerminalReport.Print(
            Title,
            [RunSetTables.Runs(runSet) with { Title = "Runs" }],
            RunSetFindings.Of(runSet, standings)
        );

    private Document DocumentOf(IReadOnlyList<Picture> pictures)
    {
        var byFamily = pictures.ToLookup(picture => picture.Family);
        var common = Differences
            .Traits([.. runSet.Entrants.Select(entrant => entrant.Run)])
            .Where(trait => trait.Values.Distinct().ToList() is [not Differences.Unknown])
            .Select(trait => new Fact(Prose.Capital(trait.Name), trait.Values[0]));
        Fact[] method =
        [
            new("Intervals", runSet.Spread),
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
        return new Document(
            Title,
            string.Join(" · ", runSet.Entrants.Select(entrant => entrant.Label)),
            RunSetFindings.Of(runSet, standings),
            [new FactList("The same in every run", [.. common]), new FactList("Reading the figures", method)],
            [
                new Section("runs", "Runs", [.. byFamily[null]], [RunSetTables.Runs(runSet)], []),
                .. runSet.Families.Select(family => new Section(
                    $"family-{RunFigures.Slug(family.Id)}",
                    family.Title,
                    [.. byFamily[family.Id]],
                    [
                        .. new[]
                        {
                            RunSetTables.Times(runSet, family),
                            RunSetTables.Energies(runSet, family),
                            SideTables.Footprints(family),
                        }.Where(table => table.Rows.Count > 0),
                    ],
                    []
                )),
            ]
        );
    }
}
