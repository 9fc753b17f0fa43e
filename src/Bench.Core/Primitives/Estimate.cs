using System.Text.Json.Serialization;

namespace Bench.Core.Primitives;

/// <summary>A positive figure with its 95 % interval.</summary>
internal sealed record Estimate(double Value, double Low, double High)
{
    /// <summary>The longer arm of the interval, as a fraction of the value.</summary>
    [JsonIgnore]
    public double RelativeError => Math.Max(Value - Low, High - Value) / Value;

    public Estimate Times(double factor) => new(Value * factor, Low * factor, High * factor);

    /// <summary><paramref name="numerator"/> divided by this figure.</summary>
    public Estimate Into(double numerator) => new(numerator / Value, numerator / High, numerator / Low);

    /// <summary>Adds an independent source of error, given as a fraction of the value.</summary>
    public Estimate Widened(double relativeError)
    {
        double Arm(double end) => Math.Exp(double.Hypot(Math.Log(end / Value), Math.Log(1 + relativeError)));
        return new Estimate(Value, Value / Arm(Low), Value * Arm(High));
    }

    public bool Overlaps(Estimate other) => Low <= other.High && other.Low <= High;
}
