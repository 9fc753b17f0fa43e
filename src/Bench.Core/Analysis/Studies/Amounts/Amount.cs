using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Studies.Amounts;

/// <summary>An estimate together with how it was obtained. It may be zero or below, as a difference can.</summary>
internal sealed record Amount(Estimate Estimate, Provenance Provenance = Provenance.None)
{
    public double Value => Estimate.Value;

    public double Low => Estimate.Low;

    public double High => Estimate.High;

    public static Amount Exact(double value, Provenance provenance = Provenance.None) =>
        new(Estimate.Exact(value), provenance);

    public static Amount Around(double value, double margin, Provenance provenance = Provenance.None) =>
        new(Estimate.Around(value, margin), provenance);

    public Amount Plus(Amount other) => new(Estimate.Plus(other.Estimate), Provenance | other.Provenance);

    public Amount Minus(Amount other) => new(Estimate.Minus(other.Estimate), Provenance | other.Provenance);

    public Amount Times(Amount other) => new(Estimate.Times(other.Estimate), Provenance | other.Provenance);

    /// <summary>Null unless the divisor is positive.</summary>
    public Amount? Over(Amount other) =>
        Estimate.DividedBy(other.Estimate) is { } ratio ? new(ratio, Provenance | other.Provenance) : null;

    public Amount AtLeastAsWideAs(double factor) => this with { Estimate = Estimate.AtLeastAsWideAs(factor) };
}
