using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.App.Reports.Figures;
using Bench.App.Reports.Tls;
using Bench.Core.Results;

namespace Bench.App.Reports;

/// <summary>A figure that has been drawn and saved.</summary>
/// <param name="Svg">The form that goes into a page.</param>
internal sealed record RenderedFigure(string? Family, string Name, string Title, string Svg);

/// <param name="Remarks">What is missing from the section, and why.</param>
internal sealed record Section(
    string Id,
    string Title,
    IReadOnlyList<RenderedFigure> Pictures,
    IReadOnlyList<Table> Tables,
    IReadOnlyList<string> Remarks
)
{
    /// <summary>It shows the cases of one family of algorithms.</summary>
    public bool IsFamily { get; init; }
}

/// <summary>All that the page and the Markdown say, so that the two cannot differ.</summary>
internal sealed record ReportDocument(
    string Title,
    string Subtitle,
    IReadOnlyList<Finding> Findings,
    IReadOnlyList<FactList> Facts,
    IReadOnlyList<Section> Sections
)
{
    private const int MaxRows = 2000;

    /// <summary>A paragraph and a figure that stand before everything else.</summary>
    public Section? Opening { get; init; }

    public static ReportDocument Of(
        SavedRun run,
        IReadOnlyList<FamilyResults> families,
        IReadOnlyList<RenderedFigure> pictures
    )
    {
        var byFamily = pictures.ToLookup(picture => picture.Family);
        var lacksReadings =
            PowerFigures.AppliesTo(run)
            && !byFamily[null].Any()
            && run.Results.Any(result => result.Energy is not null);
        Section[] sections =
        [
            .. families.Select(family =>
                Section(
                    $"family-{RunFigures.Slug(family.Id)}",
                    family.Title,
                    byFamily[family.Id],
                    [
                        SupplementaryTables.Signatures(family),
                        .. TlsTables.Of(run, family),
                        .. CaseTables(run, family),
                        SupplementaryTables.Channels(family),
                        SupplementaryTables.Footprints(family),
                    ]
                ) with
                {
                    IsFamily = true,
                }
            ),
            Section("power", "Power", byFamily[null], [SupplementaryTables.RefusedWindows(run)]) with
            {
                Remarks = lacksReadings
                    ?
                    [
                        "Power against time is not drawn: power.csv is missing or has no usable readings of the "
                            + $"channel {run.EnergySource!.Channel}.",
                    ]
                    : [],
            },
            Section(
                "not-measured",
                "Not measured",
                [],
                [SupplementaryTables.NotMeasured(run) with { Title = "Cases with no figure" }]
            ),
        ];
        return new ReportDocument(
            $"What cryptography costs on {RunFacts.DeviceName(run)}",
            $"{Prose.Count(families.Sum(family => family.All.Count), "case")} timed · {run.Device.Os} · "
                + $"{run.Runtime} · {RunFacts.Started(run)}",
            Content.Findings.Of(run, families),
            RunFacts.Of(run),
            [.. sections.Where(section => section.Pictures.Count + section.Tables.Count + section.Remarks.Count > 0)]
        );
    }

    // A browser stalls on one table of many thousand rows, so a large family gets a table for each job.
    private static IEnumerable<Table> CaseTables(SavedRun run, FamilyResults family) =>
        family.All.Count <= MaxRows
            ? [CaseTable.Of(run, family) with { Title = "Every case" }]
            : family
                .All.GroupBy(SizedOperation.Of)
                .Select(job =>
                    CaseTable.Of(run, new FamilyResults(family.Id, [.. job])) with
                    {
                        Title = $"Every case: {job.Key.Title}",
                    }
                );

    private static Section Section(
        string id,
        string title,
        IEnumerable<RenderedFigure> pictures,
        IEnumerable<Table> tables
    ) => new(id, title, [.. pictures], [.. tables.Where(table => table.Rows.Count > 0)], []);
}
