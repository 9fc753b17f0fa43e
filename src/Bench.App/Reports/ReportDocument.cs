using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.App.Reports.Figures;
using Bench.App.Reports.Tls;
using Bench.Core.Results;

namespace Bench.App.Reports;

/// <summary>A figure that has been drawn and saved.</summary>
/// <param name="Svg">The form that goes into a page.</param>
internal sealed record RenderedFigure(string? Family, string Name, string Title, string Svg)
{
    /// <summary>The form for a phone, where there is one.</summary>
    public string? NarrowSvg { get; init; }
}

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

    /// <summary>What its tables' files are named after: as with plots, a family's id.</summary>
    public string Name { get; init; } = Id;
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

    /// <summary>The few findings that stand beside the opening.</summary>
    public IReadOnlyList<Finding> Headlines { get; init; } = [];

    public DisplayNames Names { get; init; } = DisplayNames.Generic;

    /// <summary>A paragraph to paste into a paper; empty for none.</summary>
    public string Method { get; init; } = "";

    public static ReportDocument Of(
        SavedRun run,
        IReadOnlyList<FamilyResults> families,
        IReadOnlyList<RenderedFigure> pictures
    )
    {
        var byFamily = pictures.ToLookup(picture => picture.Family);
        var names = DisplayNames.Of(run);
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
                    TablesOf(run, family)
                ) with
                {
                    IsFamily = true,
                    Name = family.Id,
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
            $"{Prose.Count(families.Sum(family => family.All.Count), "measurement")} · {run.Device.Os} · "
                + $"{run.Runtime} · {RunFacts.Started(run)}",
            Content.Findings.Of(run, families),
            RunFacts.Of(run),
            [.. sections.Where(section => section.Pictures.Count + section.Tables.Count + section.Remarks.Count > 0)]
        )
        {
            Headlines = Content.Headlines.Of(run, families),
            Opening = new Section(
                "summary",
                "In short",
                [.. byFamily[OverviewFigure.Name]],
                [],
                [.. Content.Headlines.MissingEnergy(run)]
            ),
            Names = names,
            Method = MethodParagraph.Of(run),
        };

        Section Section(string id, string title, IEnumerable<RenderedFigure> shown, IEnumerable<Table> tables) =>
            new(id, title, [.. shown], [.. tables.Where(table => table.Rows.Count > 0).Select(names.In)], []);
    }

    private static IEnumerable<Table> TablesOf(SavedRun run, FamilyResults family) =>
        family.IsOccasional
            ? [OccasionalCalls.TableOf(run, family), .. CaseTables(run, family)]
            :
            [
                SupplementaryTables.Signatures(family),
                .. TlsTables.Of(run, family),
                .. CaseTables(run, family),
                SupplementaryTables.Channels(family),
                SupplementaryTables.Footprints(family),
            ];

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
}
