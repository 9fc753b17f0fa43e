using Bench.App.Output;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

/// <summary>The tables beside the cases' own. One with nothing to show has no rows.</summary>
internal static class SupplementaryTables
{
    private static readonly string[] SignatureOperations = ["keygen", "sign", "verify"];

    /// <summary>Schemes of one security level side by side, with what they put on the wire.</summary>
    public static Table Signatures(FamilyResults family)
    {
        var jobs =
            family.Id == Family.Signature
                ? SizedOperation.Typical(
                    family.AtFewestThreads.Where(result => SignatureOperations.Contains(result.Case.Operation)),
                    preferLarge: false
                )
                : [];
        var shown = family.AtFewestThreads.Where(result => jobs.Contains(SizedOperation.Of(result))).ToList();
        var schemes = shown
            .GroupBy(result => result.Case.ImplementationId)
            .OrderBy(scheme => scheme.First().Facts.Security.Bits)
            .Select(scheme => scheme.ToList())
            .ToList();
        var measures = EnergyKind.In(shown).Select(CaseMetric.Energy).Prepend(CaseMetric.Latency);
        var table = Table.Of(
            "Signatures by security level",
            schemes,
            [
                .. Scheme(),
                Size("signature"),
                Size("public-key"),
                .. from measure in measures
                from job in jobs
                select new Column<List<CaseResult>>(
                    Prose.Capitalise(job.Title),
                    true,
                    scheme => CaseTable.FigureCell(measure, scheme.Find(result => SizedOperation.Of(result) == job)),
                    measure.Kind?.Tag ?? "time"
                ),
            ]
        );
        return table with { Remarks = [.. CaseTable.EnergyRemarks(shown)] };
    }

    public static Table Footprints(FamilyResults family)
    {
        var implementations = family
            .All.GroupBy(result => result.Case.ImplementationId)
            .Select(implementation => implementation.ToList())
            .ToList();
        var parts = implementations
            .SelectMany(implementation => implementation[0].Facts.Footprint.Keys)
            .Distinct()
            .ToList();
        var known = implementations.FindAll(implementation =>
            implementation[0].Facts is not { Footprint.Count: 0, Security.Bits: null }
        );
        return Table.Of("Security and footprint", known, [.. Scheme(), .. parts.Select(Size)]) with
        {
            Remarks = ["An empty cell does not apply, or is not known for that provider."],
        };
    }

    /// <summary>The source's other channels in the same windows.</summary>
    public static Table Channels(FamilyResults family)
    {
        var metered = family
            .All.Where(result => result.Energy is { Basis: EnergyBasis.Measured, OtherChannelWatts.Count: > 0 })
            .ToList();
        var table = Table.Of(
            "Net power by channel",
            metered,
            [
                .. CaseTable.Identity(family.All),
                .. EnergyKind
                    .In(metered)
                    .Select(kind => new Column<CaseResult>(
                        "Net power",
                        true,
                        result =>
                            Cell.Of(EnergyKind.Of(result) == kind ? result.Energy!.NetWatts : null, Quantity.Power),
                        kind.Tag
                    )),
                .. metered
                    .SelectMany(result => result.Energy!.OtherChannelWatts.Keys)
                    .Distinct()
                    .Select(channel => new Column<CaseResult>(channel, true, result =>
                        result.Energy!.OtherChannelWatts.TryGetValue(channel, out var watts)
                            ? Cell.Of(watts, Quantity.Power)
                            : Cell.Empty
                    )),
            ]
        );
        return table with { Remarks = ["Channels may lie within one another, so they must not be added up."] };
    }

    /// <summary>The cases with no figure, gathered where they have the same reason.</summary>
    public static Table NotMeasured(SavedRun run)
    {
        var footnotes = new Footnotes([]);
        var groups = run
            .Results.Where(result => result.Status is CaseStatus.Failed or CaseStatus.Unavailable)
            .GroupBy(result => (result.Case.ImplementationId, result.Status, string.Join('\n', result.Notes)))
            .OrderBy(group => group.Key.Status != CaseStatus.Failed)
            .Select(group => group.ToList())
            .ToList();
        var table = Table.Of(
            "Not measured",
            groups,
            [
                .. Scheme().Take(2),
                new("Status", false, group => new Cell(
                    group[0].Status == CaseStatus.Failed ? "failed" : "unavailable"
                )),
                new("Operations", false, group => new Cell(
                    string.Join(", ", group.Select(result => result.Case.Operation).Distinct())
                ))
                {
                    IsDetail = true,
                },
                new("Cases", true, group => new Cell($"{group.Count}", group.Count)),
                new("Why", false, footnotes.For),
            ]
        );
        return table with { Footnotes = footnotes.Texts };
    }

    public static Table RefusedWindows(SavedRun run)
    {
        var results = run.Results.ToLookup(result => result.Case);
        return Table.Of(
            "Refused windows",
            [.. run.Windows.Where(window => window.Refusal is not null)],
            new Column<Window>[]
            {
                new("Case", false, window =>
                    window.Case is { } one
                        ? new Cell(one.Label) { Marks = [.. results[one].SelectMany(CaseLabels.Marks)] }
                        : new Cell(window.Kind == WindowKind.Marker ? "marker" : "idle")
                ),
                new("Start", true, window => Cell.Of(window.StartSeconds, Quantity.Duration)),
                new("Length", true, window => Cell.Of(window.EndSeconds - window.StartSeconds, Quantity.Duration)),
                new("Why", false, window => new Cell(window.Refusal!)),
            }
        );
    }

    private static IEnumerable<Column<List<CaseResult>>> Scheme() =>
        [
            new("Algorithm", false, cases => CaseTable.Name(cases[0])),
            new("Provider", false, cases => CaseTable.ProviderName(cases[0])) { IsKey = true },
            new("Security", true, cases => Cell.Of(cases[0].Facts.Security.Bits, bits => $"{(int)bits} bits")),
        ];

    private static Column<List<CaseResult>> Size(string part) =>
        new(Prose.Capitalise(part.Replace('-', ' ')), true, cases =>
            cases[0].Facts.Footprint.TryGetValue(part, out var bytes) ? Cell.Of(bytes, Quantity.Bytes) : Cell.Empty
        );
}
