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
        if (Repetition.Of(run) is not { } repetition)
        {
            return usual;
        }

        var style = new FigureStyle(run, []);
        return
        [
            .. repetition.Study.Exhibits.SelectMany(exhibit => new ExhibitFigures(repetition, exhibit, style).All()),
            .. TraceFigures.Of(repetition, style, readings),
            .. usual.Where(figure => figure.Family is null),
        ];
    }

    public static Document Compose(Document usual, SavedRun run, IReadOnlyList<Picture> pictures)
    {
        if (Repetition.Of(run) is not { } repetition)
        {
            return usual;
        }

        var study = repetition.Study;
        Section[] sections =
        [
            new("claims", "Claims", [], [ClaimTables.Verdicts(repetition)], []),
            .. study
                .Exhibits.Select(exhibit => exhibit.Topic)
                .Distinct()
                .Select(topic =>
                    Topic(repetition, topic, [.. pictures.Where(picture => picture.Family == SectionId(topic))])
                ),
            new("method", "Method", [], [.. MethodTables.Of(repetition).Where(table => table.Rows.Count > 0)], []),
            new("checks", "Checks", [], [ClaimTables.Checks(repetition)], []),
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
            Facts = RunFacts.Of(run, hasRankings: false),
            Sections = sections,
        };
    }

    private static Section Topic(Repetition repetition, string topic, IReadOnlyList<Picture> pictures)
    {
        var tables = repetition
            .Study.Exhibits.Where(exhibit => exhibit.Topic == topic && exhibit.HasTable)
            .Select(exhibit => ExhibitTable.Of(repetition, exhibit))
            .ToLookup(table => table.Rows.Count > 0);
        var traces = repetition.Study.Traces.Where(trace =>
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
