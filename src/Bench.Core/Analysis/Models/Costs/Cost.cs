using System.Text.Json.Serialization;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Models.Costs;

/// <summary>What a cost is counted in: seconds or joules.</summary>
internal enum Unit
{
    Time,
    Joules,
}

/// <summary>Why a cost is less than a measurement.</summary>
[Flags]
internal enum Mark
{
    None = 0,
    Assumed = 1,
    Shared = 2,

    /// <summary>Beyond the sizes that were measured.</summary>
    Extrapolated = 4,

    /// <summary>Worked out from another operation's figure.</summary>
    Derived = 8,
}

/// <summary>
/// A weighted sum of measurements. It remembers them, so that what two costs have in common cancels, error and all, when they are compared.
/// Errors add linearly: the sizes and operations of one process err together.
/// </summary>
internal sealed class Cost
{
    private readonly (Measurement Of, double Weight)[] terms;

    private Cost((Measurement Of, double Weight)[] terms, double value, Mark mark) =>
        (this.terms, Value, Mark) = (terms, value, mark);

    public static Cost Zero { get; } = Exact(0);

    public double Value { get; }

    public double? Low => Value - Spread(measurement => measurement.Margin) is { } low ? Math.Max(0, low) : null;

    public double? High => Value + Spread(measurement => measurement.Margin);

    public IReadOnlyList<string> Marks => Names(Mark);

    [JsonIgnore]
    public Mark Mark { get; }

    public static Cost operator +(Cost left, Cost right) =>
        new([.. left.terms, .. right.terms], left.Value + right.Value, left.Mark | right.Mark);

    public static Cost operator *(Cost cost, double factor) =>
        factor == 0
            ? Zero
            : new(
                Array.ConvertAll(cost.terms, term => (term.Of, term.Weight * factor)),
                cost.Value * factor,
                cost.Mark
            );

    /// <summary>An input that is taken as given.</summary>
    public static Cost Exact(double value) => new([], value, Mark.None);

    /// <summary>A figure that came without an interval.</summary>
    public static Cost Printed(double value) => new([(new Measurement(null, null, null), 1)], value, Mark.None);

    /// <param name="margin">Half its 95 % interval.</param>
    /// <param name="noise">How far a repeat may differ, which the interval of a single process understates.</param>
    /// <param name="swing">How far a neighbour on a shared machine may have moved a single process.</param>
    public static Cost Measured(double value, double margin, double noise, double swing = 0) =>
        new([(new Measurement(margin, noise, Math.Max(noise, swing)), 1)], value, Mark.None);

    /// <summary>Null if any is unknown.</summary>
    public static Cost? Sum(IEnumerable<Cost?> costs) =>
        costs.Aggregate((Cost?)Zero, (sum, cost) => sum is null || cost is null ? null : sum + cost);

    public static IReadOnlyList<string> Names(Mark marks) =>
        [
            .. Enum.GetValues<Mark>()
                .Where(mark => (marks & mark) != 0)
                .Select(mark => mark.ToString().ToLowerInvariant()),
        ];

    /// <summary>With an interval of no width where it has none.</summary>
    public Estimate AsEstimate() => new(Value, Low ?? Value, High ?? Value);

    public Cost Marked(Mark mark) => new(terms, Value, Mark | mark);

    /// <summary>Whether the difference is beyond the noise; null where a figure that differs has no interval.</summary>
    public bool? DiffersFrom(Cost other) => DiffersBeyond(other, measurement => measurement.Noise);

    /// <summary>Whether the difference is beyond the noise, but a second run on a shared machine could reverse it.</summary>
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
