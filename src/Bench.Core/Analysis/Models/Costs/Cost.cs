using System.Text.Json.Serialization;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Models.Costs;

/// <summary>What a cost is counted in: seconds or joules.</summary>
internal enum CostUnit
{
    Time,
    Joules,
}

/// <summary>
/// A weighted sum of measurements. It remembers them, so that what two costs have in common cancels, error and all,
/// when they are compared. Errors add linearly: the sizes and operations of one process err together.
/// </summary>
internal sealed class Cost
{
    private readonly (Measurement Of, double Weight)[] terms;

    private Cost((Measurement Of, double Weight)[] terms, double value, Provenance provenance) =>
        (this.terms, Value, Provenance) = (terms, value, provenance);

    public static Cost Zero { get; } = Exact(0);

    public double Value { get; }

    public double? Low => Interval?.Low;

    public double? High => Interval?.High;

    public IReadOnlyList<string> Marks => ProvenanceNames(Provenance);

    [JsonIgnore]
    public Provenance Provenance { get; }

    /// <summary>Null if a measurement in the sum came without an interval. A cost is never negative.</summary>
    private Estimate? Interval =>
        Spread(measurement => measurement.Margin) is { } margin
            ? new Estimate(Value, Math.Max(0, Value - margin), Value + margin)
            : null;

    public static Cost operator +(Cost left, Cost right) =>
        new([.. left.terms, .. right.terms], left.Value + right.Value, left.Provenance | right.Provenance);

    public static Cost operator *(Cost cost, double factor) =>
        factor == 0
            ? Zero
            : new(
                Array.ConvertAll(cost.terms, term => (term.Of, term.Weight * factor)),
                cost.Value * factor,
                cost.Provenance
            );

    /// <summary>An input that is taken as given.</summary>
    public static Cost Exact(double value) => new([], value, Provenance.None);

    /// <summary>A figure that came without an interval.</summary>
    public static Cost WithoutInterval(double value) =>
        new([(new Measurement(null, null, null), 1)], value, Provenance.None);

    /// <param name="margin">Half its 95 % interval.</param>
    /// <param name="noise">How far a repeat may differ, which the interval of a single process understates.</param>
    /// <param name="swing">How far a neighbour on a shared machine may have moved a single process.</param>
    public static Cost Measured(double value, double margin, double noise, double swing = 0) =>
        new([(new Measurement(margin, noise, Math.Max(noise, swing)), 1)], value, Provenance.None);

    /// <summary>Null if any is unknown.</summary>
    public static Cost? Sum(IEnumerable<Cost?> costs) =>
        costs.Aggregate((Cost?)Zero, (sum, cost) => sum is null || cost is null ? null : sum + cost);

    public static IReadOnlyList<string> ProvenanceNames(Provenance marks) =>
        [
            .. Enum.GetValues<Provenance>()
                .Where(provenance => (marks & provenance) != 0)
                .Select(provenance => provenance.ToString().ToLowerInvariant()),
        ];

    /// <summary>With an interval of no width where it has none.</summary>
    public Estimate AsEstimate() => Interval ?? Estimate.Exact(Value);

    public Cost WithProvenance(Provenance provenance) => new(terms, Value, Provenance | provenance);

    /// <summary>Whether the difference is beyond the noise; null where a figure that differs has no interval.</summary>
    public bool? DiffersFrom(Cost other) => DiffersBeyond(other, measurement => measurement.Noise);

    /// <summary>
    /// Whether the difference is beyond the noise, but a second run on a shared machine could reverse it.
    /// </summary>
    public bool DiffersUnconfirmed(Cost other) =>
        DiffersFrom(other) == true && DiffersBeyond(other, measurement => measurement.Swing) == false;

    private bool? DiffersBeyond(Cost other, Func<Measurement, double?> error) =>
        (this + (other * -1)).Spread(error) is { } spread ? Math.Abs(Value - other.Value) > spread : null;

    private double? Spread(Func<Measurement, double?> error) =>
        terms
            .GroupBy(term => term.Of, term => term.Weight)
            .Where(weights => Math.Abs(weights.Sum()) > 1e-12 * weights.Max(Math.Abs))
            .Aggregate((double?)0, (sum, weights) => sum + (Math.Abs(weights.Sum()) * error(weights.Key)));

    // A class, since two measurements with equal errors are still two.
    private sealed class Measurement(double? margin, double? noise, double? swing)
    {
        public double? Margin => margin;

        public double? Noise => noise;

        public double? Swing => swing;
    }
}
