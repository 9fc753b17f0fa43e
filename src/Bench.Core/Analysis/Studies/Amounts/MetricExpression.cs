using System.Globalization;
using Bench.Core.Analysis.Models;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Studies.Amounts;

/// <summary>
/// A quantity that can be asked of any device, published or measured. Tables, figures and claims are all made of these.
/// </summary>
internal sealed record MetricExpression(string Label, Func<DeviceFigures, SourcedEstimate?> Read)
{
    public static MetricExpression Unknown { get; } = new("", _ => null);

    /// <summary>Null where it has none, or none is known.</summary>
    public FigureUnit? Unit { get; init; }

    /// <summary>What a quotient is made of.</summary>
    public (MetricExpression Dividend, MetricExpression Divisor)? Sides { get; init; }

    public static implicit operator MetricExpression(double value) =>
        new(value.ToString("G4", CultureInfo.InvariantCulture), _ => SourcedEstimate.Exact(value));

    public static MetricExpression operator +(MetricExpression left, MetricExpression right) =>
        Combine($"{left.Label} + {right.Label}", [left, right], parts => parts[0].Plus(parts[1])).In(left.Unit);

    public static MetricExpression operator -(MetricExpression left, MetricExpression right) =>
        Combine($"{left.Label} − {right.Term}", [left, right], parts => parts[0].Minus(parts[1])).In(left.Unit);

    public static MetricExpression operator *(MetricExpression left, MetricExpression right) =>
        Combine($"{left.Term} × {right.Term}", [left, right], parts => parts[0].Times(parts[1]));

    public static MetricExpression operator /(MetricExpression left, MetricExpression right) =>
        Combine($"{left.Term} ÷ {right.Term}", [left, right], parts => parts[0].DividedBy(parts[1])) with
        {
            Sides = (left, right),
        };

    private string Term => Label.AsSpan().IndexOfAny("+−×÷") >= 0 ? $"({Label})" : Label;

    /// <summary>Unknown where any part is. Every part is read, since that is how a study's cases are found.</summary>
    public static MetricExpression Combine(
        string label,
        IReadOnlyList<MetricExpression> parts,
        Func<SourcedEstimate[], SourcedEstimate?> combine
    ) => new(label, evidence =>
        {
            var known = parts.Select(part => part.Read(evidence)).OfType<SourcedEstimate>().ToArray();
            return known.Length == parts.Count ? combine(known) : null;
        });

    /// <summary>
    /// For a formula that rises or falls steadily with each part: its interval is taken from every corner.
    /// </summary>
    public static MetricExpression Formula(
        string label,
        IReadOnlyList<MetricExpression> parts,
        Func<double[], double?> formula
    ) => Combine(label, parts, known => Evaluate(formula, known)).AsModelled();

    public static MetricExpression Mean(string label, IEnumerable<MetricExpression> parts) =>
        Combine(label, [.. parts], known =>
                known.Aggregate((sum, part) => sum.Plus(part)).DividedBy(SourcedEstimate.Exact(known.Length))
            )
            .In(parts.First().Unit);

    public static MetricExpression OfBaseLoad(string label, BaseLoad load) =>
        new(label, evidence => evidence.BaseLoadOf(load))
        {
            Unit = load is BaseLoad.Send or BaseLoad.Receive ? FigureUnit.JoulesPerByte : FigureUnit.Watts,
        };

    public static MetricExpression Printed(
        string algorithm,
        string operation,
        string variant,
        string metric,
        int? sizeBytes = null
    ) => new("", evidence => evidence.Printed(algorithm, operation, variant, metric, sizeBytes));

    /// <summary>The two terms of the line through the costs that are known.</summary>
    public static (MetricExpression Fixed, MetricExpression PerByte) Line(
        string label,
        IReadOnlyList<int> sizes,
        Func<int, MetricExpression> cost
    )
    {
        var unit = cost(sizes[0]).Unit;
        return (
            Term("fixed cost", fit => (fit.Line.Fixed, fit.FixedMargin)).In(unit),
            Term("cost per byte", fit => (fit.Line.PerByte, fit.PerByteMargin))
                .In(unit == FigureUnit.Seconds ? FigureUnit.SecondsPerByte : FigureUnit.JoulesPerByte)
        );

        MetricExpression Term(string name, Func<LineFit, (double Value, double? Margin)> pick) =>
            new($"{label} {name}", evidence =>
            {
                var points = sizes
                    .Select(size => (Bytes: (double)size, Cost: cost(size).Read(evidence)!))
                    .Where(point => point.Cost is not null)
                    .ToList();
                if (LineFit.Of(points.Select(point => (point.Bytes, point.Cost.Estimate))) is not { } fit)
                {
                    return null;
                }

                // A printed line comes back from its own points, but for rounding in the last bits.
                var (value, margin) = pick(fit);
                var provenance = points.Aggregate(Provenance.None, (all, point) => all | point.Cost.Provenance);
                return evidence.IsPublished
                    ? SourcedEstimate.Exact(Math.Round(value, 15), provenance)
                    : SourcedEstimate.Around(value, margin ?? 0, provenance);
            });
    }

    public MetricExpression Named(string label) => this with { Label = label };

    public MetricExpression In(FigureUnit? unit) => this with { Unit = unit };

    /// <summary>For a run saved before the study took its present cases. No new run plans the earlier ones.</summary>
    public MetricExpression OrInOlderRuns(MetricExpression earlier) =>
        this with
        {
            Read = evidence => Read(evidence) ?? (evidence is MeasuredFigures ? earlier.Read(evidence) : null),
        };

    public MetricExpression WithProvenance(Provenance provenance) =>
        this with
        {
            Read = evidence =>
                Read(evidence) is { } amount ? amount with { Provenance = amount.Provenance | provenance } : null,
        };

    /// <summary>Marked as put together from parts, and so as neither measured nor printed.</summary>
    public MetricExpression AsModelled() =>
        WithProvenance(Provenance.Modelled).OrAsPublished(WithProvenance(Provenance.Derived));

    /// <summary>Asks a published device another way.</summary>
    public MetricExpression OrAsPublished(MetricExpression published) =>
        this with
        {
            Read = evidence => evidence.IsPublished ? published.Read(evidence) : Read(evidence),
        };

    public MetricExpression AtLowCharge() =>
        new($"{Label} at low charge", evidence => evidence.AtLowCharge is { } low ? Read(low) : null) { Unit = Unit };

    private static SourcedEstimate? Evaluate(Func<double[], double?> formula, SourcedEstimate[] parts)
    {
        if (formula([.. parts.Select(part => part.Value)]) is not { } value || !double.IsFinite(value))
        {
            return null;
        }

        var corners = Enumerable.Range(0, 1 << parts.Length).Select(AtCorner).ToList();
        var low = Math.Min(value, corners.Min(corner => corner ?? 0));
        var high = Math.Max(value, corners.Max(corner => corner ?? double.PositiveInfinity));
        var provenance = parts.Aggregate(Provenance.None, (all, part) => all | part.Provenance);
        return new SourcedEstimate(new Estimate(value, low, high), provenance);

        // Each bit of a corner's number picks one part's low or high end.
        double? AtCorner(int corner) =>
            formula([.. parts.Select((part, index) => ((corner >> index) & 1) == 0 ? part.Low : part.High)]);
    }
}
