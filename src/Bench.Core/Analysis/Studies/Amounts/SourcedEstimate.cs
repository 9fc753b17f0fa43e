using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Studies.Amounts;

/// <summary>An estimate together with how it was obtained. It may be zero or below, as a difference can.</summary>
internal sealed record SourcedEstimate(Estimate Estimate, Provenance Provenance = Provenance.None)
{
    public double Value => Estimate.Value;

    public double Low => Estimate.Low;

    public double High => Estimate.High;

    public static SourcedEstimate Exact(double value, Provenance provenance = Provenance.None) =>
        new(Estimate.Exact(value), provenance);

    public static SourcedEstimate Around(double value, double margin, Provenance provenance = Provenance.None) =>
        new(Estimate.Around(value, margin), provenance);

    public SourcedEstimate Plus(SourcedEstimate other) =>
        new(Estimate.Plus(other.Estimate), Provenance | other.Provenance);

    public SourcedEstimate Minus(SourcedEstimate other) =>
        new(Estimate.Minus(other.Estimate), Provenance | other.Provenance);

    public SourcedEstimate Times(SourcedEstimate other) =>
        new(Estimate.Times(other.Estimate), Provenance | other.Provenance);

    /// <summary>Null unless the divisor is positive.</summary>
    public SourcedEstimate? DividedBy(SourcedEstimate other) =>
        Estimate.DividedBy(other.Estimate) is { } ratio ? new(ratio, Provenance | other.Provenance) : null;

    public SourcedEstimate WidenedToFactor(double factor) => this with { Estimate = Estimate.WidenedToFactor(factor) };
}
