using BenchmarkDotNet.Columns;
using BenchmarkDotNet.Reports;
using BenchmarkDotNet.Running;

namespace Bench.Energy.Diagnosing;

/// <summary>A column of the summary that shows one of the energy metrics.</summary>
internal sealed class EnergyColumn(EnergyMetric source, Func<Metric, Summary, SummaryStyle, string> format) : IColumn
{
    public static IReadOnlyList<IColumn> All { get; } =
    [
        new EnergyColumn(EnergyMetric.Joules, InJoules(EnergyMetric.Joules, digits: 4)) { ShowsReason = true },
        new EnergyColumn(EnergyMetric.Error, InJoules(EnergyMetric.Error, digits: 2)),
        new EnergyColumn(EnergyMetric.Watts, (watts, _, style) => Plain(watts, style)),
        new EnergyColumn(EnergyMetric.Joules, (joules, _, _) => ((EnergyMetric)joules.Descriptor).Boundary)
        {
            ColumnName = "Boundary",
            Legend = "What the joules include",
            PriorityInCategory = 103,
            IsNumeric = false,
        },
        new EnergyRatioColumn(),
    ];

    // With the metric's id, the metric's own hidden column would take this one's place.
    public string Id => $"Energy.{ColumnName}.Column";

    public string ColumnName { get; private init; } = source.DisplayName;

    public string Legend { get; private init; } = source.Legend;

    public int PriorityInCategory { get; private init; } = source.PriorityInCategory;

    public bool IsNumeric { get; private init; } = true;

    public bool AlwaysShow => true;

    public ColumnCategory Category => ColumnCategory.Metric;

    public UnitType UnitType => UnitType.Dimensionless;

    private bool ShowsReason { get; init; }

    public string GetValue(Summary summary, BenchmarkCase benchmarkCase) =>
        GetValue(summary, benchmarkCase, summary.Style);

    public string GetValue(Summary summary, BenchmarkCase benchmarkCase, SummaryStyle style)
    {
        if (source.In(summary[benchmarkCase]) is { } metric)
        {
            return format(metric, summary, style);
        }

        return ShowsReason && BenchmarkEnergy.Of(benchmarkCase)?.Reason is { } reason ? FirstClause(reason) : "NA";
    }

    public bool IsAvailable(Summary summary) =>
        Values(source, summary).Any()
        || (ShowsReason && summary.BenchmarksCases.Any(benchmark => BenchmarkEnergy.Of(benchmark) is not null));

    public bool IsDefault(Summary summary, BenchmarkCase benchmarkCase) => false;

    // As BenchmarkDotNet prints times: one unit for the table, and the same decimals all down a column.
    private static Func<Metric, Summary, SummaryStyle, string> InJoules(EnergyMetric column, int digits) =>
        (metric, summary, style) =>
        {
            var unit = EnergyUnit.For(Values(EnergyMetric.Joules, summary).Min());
            var decimals = unit.Decimals(Values(column, summary).Min(), digits);
            return style.PrintUnitsInContent
                ? unit.Format(metric.Value, decimals, style.CultureInfo)
                : Plain(metric, style);
        };

    private static string Plain(Metric metric, SummaryStyle style) =>
        metric.Value.ToString(metric.Descriptor.NumberFormat, style.CultureInfo);

    private static IEnumerable<double> Values(EnergyMetric metric, Summary summary) =>
        summary.Reports.Select(metric.In).OfType<Metric>().Select(found => found.Value);

    // The whole reason stands below the table.
    private static string FirstClause(string reason) =>
        reason.Split([", so ", "; ", ": ", ". "], 2, StringSplitOptions.None)[0].TrimEnd('.');
}
