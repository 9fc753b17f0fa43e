using Bench.App.Reports.Content;
using Bench.App.Reports.Figures;
using Bench.Core.Results;
using Bench.Energy.Sources;

namespace Bench.App.Reports.Studies;

/// <summary>Turns the usual report into a study's. A run of no study passes through unchanged.</summary>
internal static class StudyReport
{
    public static string SectionId(string topic) => $"study-{RunFigures.Slug(topic)}";

    /// <summary>
    /// The paper's figures take the place of the families' own. The one of the whole run's power stays.
    /// </summary>
    public static IReadOnlyList<Figure> Figures(
        IReadOnlyList<Figure> usual,
        SavedRun run,
        IEnumerable<LoggedReading> readings
    )
    {
        if (StudyReplication.Of(run) is not { } replication)
        {
            return usual;
        }

        var style = new FigureStyle(run, []);
        return
        [
            .. replication.Study.Figures.SelectMany(paperFigure =>
                new PaperFigurePlots(replication, paperFigure, style).All()
            ),
            .. TraceFigures.Of(replication, style, readings),
            .. usual.Where(figure => figure.Family is null),
        ];
    }

    public static ReportDocument Compose(ReportDocument usual, SavedRun run, IReadOnlyList<RenderedFigure> pictures)
    {
        if (StudyReplication.Of(run) is not { } replication)
        {
            return usual;
        }

        var study = replication.Study;
        var mainName = new PaperFigurePlots(
            replication,
            study.Figures.Single(one => one.IsMain),
            new FigureStyle(run, [])
        ).MainName();
        var isMain = pictures.ToLookup(picture => picture.Name == mainName);
        Section[] sections =
        [
            new(
                "claims",
                "Claims",
                [],
                [ClaimTables.Verdicts(replication), MethodTables.AsTable(Glossary.Of(study))],
                []
            ),
            .. study
                .Figures.Select(paperFigure => paperFigure.Topic)
                .Distinct()
                .Select(topic =>
                    Topic(replication, topic, [.. isMain[false].Where(picture => picture.Family == SectionId(topic))])
                ),
            new("method", "Method", [], [.. MethodTables.Of(replication).Where(table => table.Rows.Count > 0)], []),
            new("checks", "Checks", [], [.. ClaimTables.Checks(replication)], [ClaimTables.ChecksMeaning]),
            new(
                "cases",
                "Every case",
                [],
                [
                    .. usual
                        .Sections.Where(section => section.IsFamily)
                        .SelectMany(family =>
                            family.Tables.Select(table =>
                                table with
                                {
                                    Title = $"{family.Title}: {table.Title.ToLowerInvariant()}",
                                }
                            )
                        ),
                ],
                [
                    "These are the figures of results.csv. "
                        + "The tables above use the paper's own statistic, so a time there may differ a little.",
                ]
            ),
            .. usual.Sections.Where(section => !section.IsFamily),
        ];
        return usual with
        {
            Title = $"{study.Paper.Short}, repeated on {RunFacts.DeviceName(run)}",
            Opening = new("summary", "In short", [.. isMain[true]], [], [StudySummary.Paragraph(replication)]),
            Findings = StudyFindings.Background(replication, Findings.Usual(run, FamilyResults.Of(run))),
            Facts = RunFacts.Of(run, hasRankings: false),
            Sections = sections,
        };
    }

    private static Section Topic(StudyReplication replication, string topic, IReadOnlyList<RenderedFigure> pictures)
    {
        var tables = replication
            .Study.Figures.Where(paperFigure => paperFigure.Topic == topic && paperFigure.HasTable)
            .Select(paperFigure => PaperFigureTable.Of(replication, paperFigure))
            .ToLookup(table => table.Rows.Count > 0);
        var traces = replication.Study.Traces.Where(trace =>
            trace.Topic == topic && !pictures.Any(picture => picture.Name == RunFigures.Slug($"{trace.Label} power"))
        );
        string[] absent = [.. tables[false].Select(table => table.Title), .. traces.Select(trace => trace.Label)];
        return new Section(
            SectionId(topic),
            topic,
            pictures,
            [.. tables[true]],
            absent.Length == 0
                ? []
                : [$"Neither measured in this run nor printed as values, and so left out: {string.Join("; ", absent)}."]
        );
    }
}
