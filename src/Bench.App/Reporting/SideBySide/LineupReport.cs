using Bench.App.Reporting.Content;
using Bench.App.Reporting.Figures;
using Bench.Core.Comparison;
using Bench.Core.Results;

namespace Bench.App.Reporting.SideBySide;

/// <summary>Renders several runs side by side, as a page, Markdown, plots and one CSV file.</summary>
internal sealed class LineupReport(Lineup lineup)
{
    private readonly IReadOnlyList<Standing> standings = Standing.Of(lineup);

    private string Title => $"What cryptography costs: {lineup.Entrants.Count} runs side by side";

    public IReadOnlyList<Figure> Figures() =>
        RunFigures.Named([
            .. LineupFigures.Overview(lineup, standings),
            .. lineup.Families.SelectMany(family => new LineupFigures(lineup, family.Plotted()).All()),
        ]);

    public void Write(string folder, CancellationToken interrupted)
    {
        RunReport.Write(Figures(), DocumentOf, folder, interrupted);
        AtomicFile.WriteText(
            Path.Combine(folder, ResultsCsv.Name),
            ResultsCsv.Format(
                lineup.Entrants.SelectMany(entrant =>
                    entrant.Run.Results.Select(result => ((string?)entrant.Label, result))
                )
            )
        );
    }

    public void Print() =>
        TerminalReport.Print(
            Title,
            [LineupTables.Runs(lineup) with { Title = "Runs" }],
            LineupFindings.Of(lineup, standings)
        );

    private Document DocumentOf(IReadOnlyList<Picture> pictures)
    {
        var byFamily = pictures.ToLookup(picture => picture.Family);
        var common = Differences
            .Traits([.. lineup.Entrants.Select(entrant => entrant.Run)])
            .Where(trait => trait.Values.Distinct().ToList() is [not Differences.Unknown])
            .Select(trait => new Fact(Prose.Capital(trait.Name), trait.Values[0]));
        Fact[] method =
        [
            new("Intervals", lineup.Spread),
            new(
                "Rankings",
                "Runs are ranked by the geometric mean over the cases that they all have, broken algorithms included. Joules are ranked only within one boundary."
            ),
            new(
                "Too close to call",
                "The interval of the ratio includes 1. It has the allowance that `cryptobench compare` gives to runs that were timed apart."
            ),
            new("Units", RunFacts.Units),
        ];
        return new Document(
            Title,
            string.Join(" · ", lineup.Entrants.Select(entrant => entrant.Label)),
            LineupFindings.Of(lineup, standings),
            [new FactList("The same in every run", [.. common]), new FactList("Reading the figures", method)],
            [
                new Section("runs", "Runs", [.. byFamily[null]], [LineupTables.Runs(lineup)], []),
                .. lineup.Families.Select(family => new Section(
                    $"family-{RunFigures.Slug(family.Id)}",
                    family.Title,
                    [.. byFamily[family.Id]],
                    [
                        .. new[]
                        {
                            LineupTables.Times(lineup, family),
                            LineupTables.Energies(lineup, family),
                            SideTables.Footprints(family),
                        }.Where(table => table.Rows.Count > 0),
                    ],
                    []
                )),
            ]
        );
    }
}
