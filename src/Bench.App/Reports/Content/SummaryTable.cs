using Bench.App.Output;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

/// <summary>The few cases that a terminal's summary has room for.</summary>
internal static class SummaryTable
{
    private const int LongestName = 42;

    /// <summary>Most telling first: each family's fastest choice, then the runners-up, then the rest.</summary>
    public static IReadOnlyList<CaseResult> Cases(IReadOnlyList<FamilyResults> families) =>
        [
            .. Shortlist
                .Of(families)
                .SelectMany(list => list.Choices.Select((result, place) => (Result: result, Place: place)))
                .OrderBy(entry => entry.Place)
                .Select(entry => entry.Result)
                .Concat(families.SelectMany(family => family.All))
                .DistinctBy(result => result.Case),
        ];

    /// <param name="chosen">At least one. They are shown in the order of the report.</param>
    public static Table Of(IReadOnlyList<FamilyResults> families, IReadOnlyList<CaseResult> chosen)
    {
        var rows = families
            .SelectMany(family => family.All)
            .IntersectBy(chosen.Select(one => one.Case), one => one.Case)
            .ToList();
        var inBulk = families
            .SelectMany(family => family.All.Where(result => family.IsBulk(SizedOperation.Of(result))))
            .Select(result => result.Case)
            .ToHashSet();
        return Table.Of<CaseResult>(
            "Summary",
            rows,
            [
                new("Algorithm", false, result => Name(families[0].Names, result)),
                new("Operation", false, result => new Cell(Work(result))) { IsKey = true },
                new("Speed", true, result => CellOf(result, CaseMetric.Throughput, CaseMetric.Latency)),
                CaseTable.Error(CaseMetric.Latency, rows),
                .. EnergyKind
                    .In(rows)
                    .Select(kind => new Column<CaseResult>(
                        "Energy",
                        true,
                        result => CellOf(result, CaseMetric.Efficiency(kind), CaseMetric.Energy(kind)),
                        kind.Tag
                    )),
            ]
        );

        Cell CellOf(CaseResult result, CaseMetric perByte, CaseMetric perOperation)
        {
            var measure = inBulk.Contains(result.Case) ? perByte : perOperation;
            var cell = CaseTable.FigureCell(measure, result);
            return cell.Value is { } value ? cell with { Text = measure.WithUnit(value) } : cell;
        }
    }

    private static Cell Name(DisplayNames names, CaseResult result) =>
        new($"{PlainText.Truncate(DisplayNames.Algorithm(result), LongestName)} ({names.Library(result)})")
        {
            Marks = CaseLabels.Marks(result),
        };

    private static string Work(CaseResult result) =>
        SizedOperation.Of(result).Title + (result.Case.Threads > 1 ? $", {result.Case.Threads} threads" : "");
}
