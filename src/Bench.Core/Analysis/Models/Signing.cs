namespace Bench.Core.Analysis.Models;

/// <summary>A signature on a whole message: the bare operation after hashing it.</summary>
internal static class Signing
{
    public static CostLine WholeMessage(double operation, CostLine hash) =>
        hash with
        {
            Fixed = hash.Fixed + operation,
        };

    /// <summary>
    /// The model run backwards: the line behind the bytes a second, or a joule, printed for two sizes.
    /// </summary>
    public static CostLine FromThroughputs(
        double smallBytes,
        double smallBytesPerUnit,
        double largeBytes,
        double largeBytesPerUnit
    )
    {
        var (small, large) = (smallBytes / smallBytesPerUnit, largeBytes / largeBytesPerUnit);
        var perByte = (large - small) / (largeBytes - smallBytes);
        return new CostLine(small - (perByte * smallBytes), perByte);
    }

    /// <summary>The mean gain in bytes a second, or a joule, for each byte more between two sizes.</summary>
    public static double Delta(CostLine whole, double smallBytes, double largeBytes) =>
        (whole.BytesPerUnit(largeBytes) - whole.BytesPerUnit(smallBytes)) / (largeBytes - smallBytes);

    /// <summary>
    /// The verifications for each signature at which two schemes cost the same; null where one is always the cheaper.
    /// </summary>
    public static double? BreakEvenVerifies((double Sign, double Verify) first, (double Sign, double Verify) second) =>
        new CostLine(first.Sign, first.Verify).Crossover(new CostLine(second.Sign, second.Verify));
}
