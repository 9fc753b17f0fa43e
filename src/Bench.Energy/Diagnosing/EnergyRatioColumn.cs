using BenchmarkDotNet.Columns;
using BenchmarkDotNet.Reports;
using BenchmarkDotNet.Running;

namespace Bench.Energy.Diagnosing;

/// <summary>A benchmark's joules over its baseline's, in the style of the summary's other ratios.</summary>
internal sealed class EnergyRatioColumn : IColumn
{
    public string Id => nameof(EnergyRatioColumn);

    public string ColumnName => "Energy Ratio";

    public string Legend => "Ratio of J/op ([Current]/[Baseline])";

    public bool AlwaysShow => true;

    public ColumnCategory Category => ColumnCategory.Metric;

    public int PriorityInCategory => 104;

    public bool IsNumeric => true;

    public UnitType UnitType => UnitType.Dimensionless;

    public string GetValue(Summary summary, BenchmarkCase benchmarkCase) =>
        GetValue(summary, benchmarkCase, summary.Style);

    public string GetValue(Summary summary, BenchmarkCase benchmarkCase, SummaryStyle style)
    {
        var baseline = summary.GetBaseline(summary.GetLogicalGroupKey(benchmarkCase));
        if (baseline is null || Joules(benchmarkCase) / Joules(baseline) is not { } ratio)
        {
            return "NA";
        }

        var culture = style.CultureInfo;
        return style.RatioStyle switch
        {
            RatioStyle.Percentage or RatioStyle.Trend when summary.IsBaseline(benchmarkCase) => "baseline",
            RatioStyle.Percentage => (ratio - 1).ToString("+0%;-0%", culture),
            RatioStyle.Trend when ratio >= 1 => string.Create(culture, $"{ratio:N2}x more"),
            RatioStyle.Trend => string.Create(culture, $"{1 / ratio:N2}x less"),
            _ => ratio.ToString(ratio < 0.1 ? "G2" : "N2", culture),
        };

        double? Joules(BenchmarkCase benchmark) => EnergyMetric.Joules.In(summary[benchmark])?.Value;
    }

    public bool IsAvailable(Summary summary) =>
        summary.HasBaselines() && summary.Reports.Any(report => EnergyMetric.Joules.In(report) is not null);

    public bool IsDefault(Summary summary, BenchmarkCase benchmarkCase) => false;
}
