using System.Globalization;
using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Results;

namespace Bench.App.Reports.Comparison;

/// <summary>A comparison, case by case.</summary>
internal static class ComparisonTables
{
    public static IReadOnlyList<Table> Of(RunComparison comparison)
    {
        Table[] tables =
        [
            Changes("Time per operation", comparison.Cases, one => one.Time, CaseMetric.Latency),
            .. comparison
                .Cases.Where(one => one.Energy is not null)
                .GroupBy(one => EnergyKind.Of(one.New)!)
                .Select(kind =>
                    Changes(
                        $"Energy per operation ({kind.Key.Tag})",
                        [.. kind],
                        one => one.Energy!,
                        CaseMetric.Energy(kind.Key)
                    )
                ),
            Unmatched("Only in OLD", "In NEW", comparison.OnlyOld),
            Unmatched("Only in NEW", "In OLD", comparison.OnlyNew),
        ];
        return [.. tables.Where(table => table.Rows.Count > 0)];
    }

    public static string Percent(double percent) => FormattableString.Invariant($"{Signed(percent)} %");

    public static string Interval(Change change) => $"{Signed(change.LowPercent)} to {Percent(change.HighPercent)}";

    private static string Signed(double percent) =>
        percent.ToString(Math.Abs(percent) < 99.95 ? "+0.0;-0.0;0.0" : "+#,0;-#,0", CultureInfo.InvariantCulture);

    private static Table Changes(
        string title,
        IReadOnlyList<CaseChange> cases,
        Func<CaseChange, Change> changeOf,
        CaseMetric measure
    ) =>
        Table.Of(
            title,
            cases,
            [
                .. Identity(cases, one => one.New),
                new("OLD", true, one => CaseTable.FigureCell(measure, one.Old)),
                new("NEW", true, one => CaseTable.FigureCell(measure, one.New)),
                new("Change", true, one => Cell.Of(changeOf(one).Percent, Percent)),
                new("95 % CI", true, one => new Cell(Interval(changeOf(one)))),
                new("p", true, one =>
                    Cell.Of(changeOf(one).PValue, p => p < 0.001 ? "<0.001" : FormattableString.Invariant($"{p:0.000}"))
                ),
                new("Verdict", false, one => new Cell(VerdictText(changeOf(one).Verdict))
                {
                    Marks = one.WasBusy && changeOf(one).Verdict != ChangeVerdict.NotSignificant ? ["busy"] : [],
                }),
            ]
        );

    private static string VerdictText(ChangeVerdict outcome) =>
        outcome switch
        {
            ChangeVerdict.Worse => "WORSE",
            ChangeVerdict.Better => "better",
            ChangeVerdict.Unconfirmed => "unconfirmed",
            _ => "~",
        };

    private static string WhyUntimed(CaseResult? result) =>
        result?.Status switch
        {
            null => "not run",
            CaseStatus.Failed => "failed",
            _ => "unavailable",
        };

    private static Table Unmatched(string title, string otherTitle, IReadOnlyList<UnmatchedCase> cases)
    {
        var footnotes = new Footnotes([]);
        var table = Table.Of(
            title,
            cases,
            [
                .. Identity(cases, lone => lone.Timed),
                new("Time/op", true, lone => CaseTable.FigureCell(CaseMetric.Latency, lone.Timed)),
                new(otherTitle, false, lone => new Cell(WhyUntimed(lone.Other))),
                new("Why", false, lone => footnotes.For(lone.Other is null ? [] : [lone.Other])),
            ]
        );
        return table with { Footnotes = footnotes.Texts };
    }

    private static IEnumerable<Column<T>> Identity<T>(IReadOnlyList<T> items, Func<T, CaseResult> resultOf) =>
        CaseTable
            .Identity([.. items.Select(resultOf)])
            .Select(column => new Column<T>(column.Title, column.IsNumeric, item => column.Read(resultOf(item)))
            {
                IsKey = column.IsKey,
            });
}
