using Bench.Core.Primitives;
using Bench.Core.Results;
using BenchmarkDotNet.Columns;
using BenchmarkDotNet.Reports;
using BenchmarkDotNet.Running;

namespace Bench.App.Reports.Exporting;

/// <summary>A column of our own in a BenchmarkDotNet summary. By default it is the last.</summary>
/// <param name="Text">Null where it does not apply.</param>
internal sealed record TextColumn(string ColumnName, Func<BenchmarkCase, string?> Text) : IColumn
{
    public string Id => $"{Category}.{ColumnName}";

    public string Legend { get; init; } = "";

    public ColumnCategory Category { get; init; } = ColumnCategory.Metric;

    public int PriorityInCategory => Category == ColumnCategory.Job ? 0 : int.MaxValue;

    // A job's setting stands above the table unless it differs between rows.
    public bool AlwaysShow => Category != ColumnCategory.Job;

    public bool IsNumeric => false;

    public UnitType UnitType => UnitType.Dimensionless;

    /// <summary>As <c>ok (broken)</c>.</summary>
    public static string Status(CaseResult result) =>
        result.Status.ToString().ToLowerInvariant()
        + (SecurityMark.Of(result.Facts.Security) is { } mark ? $" ({mark.Word})" : "");

    public string GetValue(Summary summary, BenchmarkCase benchmarkCase) => Text(benchmarkCase) ?? "NA";

    public string GetValue(Summary summary, BenchmarkCase benchmarkCase, SummaryStyle style) =>
        GetValue(summary, benchmarkCase);

    public bool IsDefault(Summary summary, BenchmarkCase benchmarkCase) => Text(benchmarkCase) is null;

    public bool IsAvailable(Summary summary) => true;
}
