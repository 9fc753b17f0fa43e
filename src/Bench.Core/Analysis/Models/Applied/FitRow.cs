using System.Text.Json.Serialization;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Models.Applied;

/// <summary>An operation's fixed and per-byte cost.</summary>
/// <param name="Fit">Null for a line that a paper prints.</param>
internal sealed record FitRow(
    ImplementationCosts Implementation,
    string Operation,
    CostUnit Unit,
    [property: JsonIgnore] CostLine Line,
    [property: JsonIgnore] LineFit? Fit
) : ImplementationRow(Implementation)
{
    public double Fixed => Line.Fixed;

    public double? FixedLow => Line.Fixed - Fit?.FixedMargin;

    public double? FixedHigh => Line.Fixed + Fit?.FixedMargin;

    public double PerByte => Line.PerByte;

    public double? PerByteLow => Line.PerByte - Fit?.PerByteMargin;

    public double? PerByteHigh => Line.PerByte + Fit?.PerByteMargin;

    public double? RSquared => Fit?.RSquared;

    public bool? Fits => Fit?.Fits;

    public double? WorstMissPercent => Fit?.Fits is null ? null : 100 * Fit.WorstMiss;

    public IReadOnlyList<double> Sizes => Fit is null ? [] : [.. Curve.Points.Select(point => point.Bytes)];

    public IReadOnlyList<string> Marks =>
        Cost.ProvenanceNames(Curve.Points.Aggregate(Provenance.None, (marks, point) => marks | point.Cost.Provenance));

    [JsonIgnore]
    public CostCurve Curve => Implementation.Curve(Operation, Unit)!;

    /// <summary>One for each operation that has two sizes or more.</summary>
    public static IEnumerable<FitRow> Of(IEnumerable<ImplementationCosts> candidates, CostUnit unit) =>
        from candidate in candidates
        from operation in candidate.Operations
        let curve = candidate.Curve(operation, unit)
        where curve is { Points.Count: > 1 }
        let fit = curve.PrintedLine is null
            ? LineFit.Of(curve.Points.Select(point => (point.Bytes, point.Cost.AsEstimate())))
            : null
        select new FitRow(candidate, operation, unit, curve.PrintedLine ?? fit!.Line, fit);
}
