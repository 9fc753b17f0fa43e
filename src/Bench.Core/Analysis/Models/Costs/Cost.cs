using System.Text.Json.Serialization;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Primitives;
using Bench.Core.Results;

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
    private const double Rounding = 1e-12;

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

    /// <summary>What the run said against exactly the cases that are in the sum.</summary>
    [JsonIgnore]
    public IEnumerable<(string Label, Note Note)> Notes => NetTerms().SelectMany(term => term.Of.Notes);

    /// <summary>Null if a measurement in the sum came without an interval. A cost is never negative.</summary>
    private Estimate? Interval =>
        Margin is { } margin ? new Estimate(Value, Math.Max(0, Value - margin), Value + margin) : null;

    private double? Margin =>
        NetTerms().Aggregate((double?)0, (sum, term) => sum + (Math.Abs(term.Weight) * term.Of.Margin));

    public static Cost operator +(Cost left, Cost right) =>
        new([.. left.terms, .. right.terms], left.Value + right.Value, left.Provenance | right.Provenance);

    public static Cost operator -(Cost left, Cost right) => left + (right * -1);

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
        new([(new Measurement(value, null, null), 1)], value, Provenance.None);

    /// <param name="margin">Half its 95 % interval.</param>
    public static Cost Measured(double value, double margin, Noise noise, params (string, Note)[] notes) =>
        new([(new Measurement(value, margin, noise) { Notes = notes }, 1)], value, Provenance.None);

    /// <summary>Nothing, give or take <paramref name="margin"/>: the doubt of a figure that had to be extrapolated.</summary>
    public static Cost Doubt(double margin) => Measured(0, margin, new Noise(0, double.MaxValue, 0));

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
    public bool? DiffersFrom(Cost other) =>
        Judge(other) is { } verdict ? verdict != ChangeVerdict.NotSignificant : null;

    /// <summary>Whether the difference is clear here, but rests on so few launches that a run could reverse it.</summary>
    public bool DiffersUnconfirmed(Cost other) => Judge(other) == ChangeVerdict.Unconfirmed;

    // The value and noise of a sum whose measurements err together.
    private static (double Value, Noise Noise) Side(IEnumerable<(Measurement Of, double Weight)> terms, double exact)
    {
        var parts = terms
            .Select(term => (Value: Math.Abs(term.Weight) * term.Of.Value, Noise: term.Of.Noise!))
            .ToList();
        var total = Math.Max(parts.Sum(part => part.Value) + Math.Max(0, exact), double.Epsilon);
        var noise = new Noise(
            parts.Sum(part => part.Value * part.Noise.StandardError) / total,
            parts.Select(part => part.Noise.DegreesOfFreedom).DefaultIfEmpty(double.MaxValue).Min(),
            parts.Sum(part => part.Value * part.Noise.Allowance) / total
        );
        return (total, noise);
    }

    // What this cost has beyond the other is set against what the other has beyond this.
    private ChangeVerdict? Judge(Cost other)
    {
        var difference = this - other;
        var net = difference.NetTerms().ToList();
        if (net.Exists(term => term.Of.Noise is null))
        {
            return null;
        }

        var exact = difference.Value - net.Sum(term => term.Weight * term.Of.Value);
        exact = Math.Abs(exact) > Rounding * Math.Abs(Value) ? exact : 0;
        var mine = Side(net.Where(term => term.Weight > 0), exact);
        var theirs = Side(net.Where(term => term.Weight < 0), -exact);
        var (smaller, larger) = mine.Value < theirs.Value ? (mine, theirs) : (theirs, mine);
        var doubt = net.Where(term => term.Of.Value == 0).Sum(term => Math.Abs(term.Weight) * term.Of.Margin!.Value);
        var atLeast = Math.Max(smaller.Value, larger.Value - doubt);
        return NoiseModel.Judge(LogRatio.Between(smaller.Value, smaller.Noise, atLeast, larger.Noise));
    }

    private IEnumerable<(Measurement Of, double Weight)> NetTerms() =>
        terms
            .GroupBy(term => term.Of, term => term.Weight)
            .Where(weights => Math.Abs(weights.Sum()) > Rounding * weights.Max(Math.Abs))
            .Select(weights => (weights.Key, weights.Sum()));

    // A class, since two measurements with equal errors are still two.
    private sealed class Measurement(double value, double? margin, Noise? noise)
    {
        public double Value => value;

        public double? Margin => margin;

        public Noise? Noise => noise;

        public (string Label, Note Note)[] Notes { get; init; } = [];
    }
}
