namespace Bench.Core.Analysis.Models;

/// <summary>A cost that has a fixed part and a part per byte, in any one unit: seconds or joules.</summary>
internal readonly record struct CostLine(double Fixed, double PerByte)
{
    public static CostLine operator +(CostLine left, CostLine right) =>
        new(left.Fixed + right.Fixed, left.PerByte + right.PerByte);

    public double At(double bytes) => Fixed + (PerByte * bytes);

    /// <summary>Bytes a second, or a joule, for messages of this size.</summary>
    public double BytesPerUnit(double bytes) => bytes / At(bytes);

    /// <summary>The size at which the two cost the same; null where one is the cheaper at every size.</summary>
    public double? Crossover(CostLine other) =>
        (Fixed - other.Fixed) / (other.PerByte - PerByte) is > 0 and < double.PositiveInfinity and var bytes
            ? bytes
            : null;
}
