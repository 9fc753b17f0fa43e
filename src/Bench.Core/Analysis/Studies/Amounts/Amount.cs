using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Studies.Amounts;

/// <summary>What a reader must know of a figure's making. A sum or a ratio inherits the marks of its parts.</summary>
[Flags]
internal enum Origin
{
    None = 0,

    /// <summary>The power was measured on another size.</summary>
    Shared = 1,

    /// <summary>Worked out from printed values, and not itself printed.</summary>
    Derived = 2,

    /// <summary>Composed of parts by a formula, and not measured as a whole.</summary>
    Modelled = 4,

    /// <summary>Printed, but at odds with its neighbours.</summary>
    Doubtful = 8,
    Unverified = 16,
}

/// <summary>
/// A figure with its interval. Unlike an <see cref="Estimate"/> it may be zero or below, as a difference can.
/// The arithmetic takes the worst ends together, so a result is never surer than its parts.
/// </summary>
internal sealed record Amount(double Value, double Low, double High, Origin Origin = Origin.None)
{
    public bool IsExact => High <= Low;

    public static Amount Exact(double value, Origin origin = Origin.None) => new(value, value, value, origin);

    public static Amount Of(Estimate estimate, Origin origin = Origin.None) =>
        new(estimate.Value, estimate.Low, estimate.High, origin);

    public static Amount Around(double value, double halfWidth, Origin origin = Origin.None) =>
        new(value, value - halfWidth, value + halfWidth, origin);

    public Amount Plus(Amount other) =>
        new(Value + other.Value, Low + other.Low, High + other.High, Origin | other.Origin);

    public Amount Minus(Amount other) =>
        new(Value - other.Value, Low - other.High, High - other.Low, Origin | other.Origin);

    public Amount Times(Amount other)
    {
        double[] ends =
        [
            .. new[] { Low * other.Low, Low * other.High, High * other.Low, High * other.High }.Select(end =>
                double.IsNaN(end) ? 0 : end
            ),
        ];
        return new(Value * other.Value, ends.Min(), ends.Max(), Origin | other.Origin);
    }

    /// <summary>Null unless the divisor is above zero. One whose interval reaches zero leaves the result unbounded.</summary>
    public Amount? Over(Amount other) =>
        other.Value > 0
            ? Times(
                new(
                    1 / other.Value,
                    1 / other.High,
                    other.Low > 0 ? 1 / other.Low : double.PositiveInfinity,
                    other.Origin
                )
            )
            : null;

    /// <summary>With each arm at least this factor long.</summary>
    public Amount AtLeastAsWideAs(double factor) =>
        this with
        {
            Low = Math.Min(Low, Value / factor),
            High = Math.Max(High, Value * factor),
        };
}
