using Bench.App.Output;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

/// <summary>One way to put a figure on a case.</summary>
/// <param name="Unit">Empty where <paramref name="Format"/> writes it.</param>
/// <param name="Kind">The joules that it counts; null for a measure of time.</param>
internal sealed record CaseMetric(
    string Title,
    string Unit,
    Func<CaseResult, Estimate?> Read,
    Func<double, string> Format,
    EnergyKind? Kind = null
)
{
    public static CaseMetric Latency { get; } =
        new("Time per operation", "", result => result.Time?.NsPerOp, Quantity.Time) { ShortTitle = "Time/op" };

    public static CaseMetric Throughput { get; } =
        new("MB/s", "MB/s", result => result.MegabytesPerSecond, Quantity.Number) { IsHigherBetter = true };

    public static CaseMetric Rate { get; } =
        new("Operations per second", "op/s", result => result.Time?.NsPerOp.Reciprocal(1e9), Quantity.Number)
        {
            IsHigherBetter = true,
        };

    /// <summary>For the head of a column.</summary>
    public string ShortTitle { get; init; } = Title;

    public bool IsHigherBetter { get; init; }

    public static CaseMetric Energy(EnergyKind kind) =>
        new("Energy per operation", "", result => result.Energy?.JoulesPerOp, Quantity.Energy, kind)
        {
            ShortTitle = "Energy/op",
        };

    public static CaseMetric Efficiency(EnergyKind kind) =>
        new("MB/J", "MB/J", result => result.MegabytesPerJoule, Quantity.Number, kind) { IsHigherBetter = true };

    /// <summary>Null where the case has no such figure.</summary>
    public Estimate? Of(CaseResult result) => Kind is null || Kind == EnergyKind.Of(result) ? Read(result) : null;

    public bool IsShared(CaseResult result) => Kind is not null && result.Energy?.Basis == EnergyBasis.Shared;

    public string WithUnit(double value) => $"{Format(value)} {Unit}".TrimEnd();
}
