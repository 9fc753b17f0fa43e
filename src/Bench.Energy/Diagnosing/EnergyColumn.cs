using BenchmarkDotNet.Columns;
using BenchmarkDotNet.Reports;
using BenchmarkDotNet.Running;

namespace Bench.Energy.Diagnosing;

/// <summary>
/// A column of the summary and, if it holds numbers, the metric of the same name in the JSON and XML exports.
/// </summary>
internal sealed record EnergyColumn(
    string MetricId,
    string ColumnName,
    string Legend,
    int PriorityInCategory,
    Func<EnergyResult, object> Cell
) : IColumn
{
    public static IReadOnlyList<EnergyColumn> All { get; } =
    [
        new("Energy.Joules", "J/op", "Joules per operation, above idle", 100, result => result.Joules)
        {
            Unit = "J",
            ShowsReason = true,
        },
        new("Energy.Error", "J/op error", "Half of the 95 % interval of J/op", 101, result => result.ErrorJoules)
        {
            Unit = "J",
            NumberFormat = "G2",
        },
        new("Energy.Watts", "Watts", "Power above idle", 102, result => result.Watts)
        {
            Unit = "W",
            NumberFormat = "G3",
        },
        new("Energy.Boundary", "Boundary", "What the joules include", 103, result => result.Boundary),
    ];

    // With the metric's id, the metric's own hidden column would take this one's place.
    public string Id => MetricId + ".Column";

    public string Unit { get; private init; } = "";

    public string NumberFormat { get; private init; } = "G4";

    public bool AlwaysShow => true;

    public ColumnCategory Category => ColumnCategory.Metric;

    public bool IsNumeric => Unit.Length > 0;

    public UnitType UnitType => UnitType.Dimensionless;

    private bool ShowsReason { get; init; }

    public Metric? MetricOf(EnergyResult result) =>
        Cell(result) is double value ? new Metric(new Descriptor(this), value) : null;

    public string GetValue(Summary summary, BenchmarkCase benchmarkCase) =>
        GetValue(summary, benchmarkCase, summary.Style);

    public string GetValue(Summary summary, BenchmarkCase benchmarkCase, SummaryStyle style) =>
        BenchmarkEnergy.Of(benchmarkCase) switch
        {
            { Result: { } result } => Cell(result) is double value
                ? value.ToString(NumberFormat, style.CultureInfo)
                : (string)Cell(result),
            { Reason: { } reason } when ShowsReason => FirstClause(reason),
            _ => "NA",
        };

    public bool IsAvailable(Summary summary) =>
        ShowsReason || summary.BenchmarksCases.Any(benchmark => BenchmarkEnergy.Of(benchmark)?.Result is not null);

    public bool IsDefault(Summary summary, BenchmarkCase benchmarkCase) => false;

    // The whole reason stands below the table.
    private static string FirstClause(string reason) =>
        reason.Split([", so ", "; ", ": ", ". "], 2, StringSplitOptions.None)[0].TrimEnd('.');

    private sealed class Descriptor(EnergyColumn column) : IMetricDescriptor
    {
        public string Id => column.MetricId;

        public string DisplayName => column.ColumnName;

        public string Legend => column.Legend;

        public string NumberFormat => column.NumberFormat;

        public UnitType UnitType => UnitType.Dimensionless;

        public string Unit => column.Unit;

        public bool TheGreaterTheBetter => false;

        public int PriorityInCategory => column.PriorityInCategory;

        // A metric's own column could not show a reason.
        public bool GetIsAvailable(Metric metric) => false;
    }
}
