using System.Text.Json.Serialization;

namespace Bench.Core.Primitives;

/// <summary>
/// A figure with its 95 % interval. Arithmetic between two estimates takes their worst ends together, so a result is
/// never surer than its parts.
/// </summary>
internal sealed record Estimate(double Value, double Low, double High)
{
    /// <summary>The longer arm of the interval.</summary>
    [JsonIgnore]
    public double Margin => Math.Max(Value - Low, High - Value);

    /// <summary>The longer arm of the interval, as a fraction of a positive value.</summary>
    [JsonIgnore]
    public double RelativeError => Margin / Value;

    [JsonIgnore]
    public bool IsExact => High <= Low;

    public static Estimate Exact(double value) => new(value, value, value);

    public static Estimate Around(double value, double margin) => new(value, value - margin, value + margin);

    public Estimate Plus(Estimate other) => new(Value + other.Value, Low + other.Low, High + other.High);

    public Estimate Minus(Estimate other) => new(Value - other.Value, Low - other.High, High - other.Low);

    public Estimate Times(Estimate other)
    {
        double[] products = [Low * other.Low, Low * other.High, High * other.Low, High * other.High];

        // Zero times an unbounded end is NaN, and counts as zero.
        var ends = Array.ConvertAll(products, end => double.IsNaN(end) ? 0 : end);
        return new Estimate(Value * other.Value, ends.Min(), ends.Max());
    }

    /// <summary>Null unless the divisor is positive. The result is unbounded if its interval reaches zero.</summary>
    public Estimate? DividedBy(Estimate divisor)
    {
        var highestInverse = divisor.Low > 0 ? 1 / divisor.Low : double.PositiveInfinity;
        return divisor.Value > 0 ? Times(new Estimate(1 / divisor.Value, 1 / divisor.High, highestInverse)) : null;
    }

    /// <summary>With each end at least this factor away from the value.</summary>
    public Estimate WidenedToFactor(double factor) =>
        new(Value, Math.Min(Low, Value / factor), Math.Max(High, Value * factor));

    /// <summary>Scaled by a factor that is not negative.</summary>
    public Estimate Times(double factor) => new(Value * factor, Low * factor, High * factor);

    /// <summary><paramref name="numerator"/> divided by this figure.</summary>
    public Estimate Reciprocal(double numerator) => new(numerator / Value, numerator / High, numerator / Low);

    /// <summary>Adds an independent source of error, given as a fraction of the value.</summary>
    public Estimate Widened(double relativeError)
    {
        double Arm(double end) => Math.Exp(double.Hypot(Math.Log(end / Value), Math.Log(1 + relativeError)));
        return new Estimate(Value, Value / Arm(Low), Value * Arm(High));
    }

    public bool Overlaps(Estimate other) => Low <= other.High && other.Low <= High;
}
