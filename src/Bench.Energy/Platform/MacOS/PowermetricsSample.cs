using Bench.Energy.Sources;

namespace Bench.Energy.Platform.MacOS;

/// <summary>The mean power of each part over one interval of <c>powermetrics</c>.</summary>
/// <param name="Ended">To the second, where the output says.</param>
/// <param name="Watts">By the names in <see cref="Channels"/>; only those that this Mac prints.</param>
internal sealed record PowermetricsSample(
    double ElapsedSeconds,
    DateTimeOffset? Ended,
    IReadOnlyDictionary<string, double> Watts
)
{
    /// <summary>Widest first. <c>combined</c> and <c>package</c> contain the others, so no two may be added.</summary>
    public static IReadOnlyList<Channel> Channels { get; } =
    [
        new("combined", Boundary.CpuPackage),
        new("package", Boundary.CpuPackage),
        new("cpu", Boundary.CpuCores),
        new("gpu", Boundary.Rail),
        new("ane", Boundary.Rail),
        new("dram", Boundary.Rail),
    ];

    /// <summary>The share of the time for which the busiest cluster of cores was active.</summary>
    public double BusyShare { get; init; }

    /// <summary>
    /// Whether the channel should include the cores, but they read 0 mW though they are busy, as when macOS has no
    /// power model for the chip.
    /// </summary>
    public bool OmitsBusyCores(string channel) =>
        channel is "combined" or "package" or "cpu" && BusyShare > 0.2 && Watts.GetValueOrDefault("cpu", 1) == 0;
}
