namespace Bench.Core.Analysis.Published;

/// <summary>From the papers' units to seconds, joules, watts and bytes.</summary>
internal static class PublishedUnits
{
    private const double KiB = 1 << 10;
    private const double MiB = 1 << 20;

    /// <summary>A paper's KB and MB are taken as binary, as they are wherever its arithmetic shows which is meant.</summary>
    public static (double Factor, string Common) Of(string unit) =>
        unit switch
        {
            "s" or "B" or "B/s" or "1/s" => (1, unit),
            "ms" => (1e-3, "s"),
            "us" => (1e-6, "s"),
            "10 ms ticks per 32 calls" => (0.01 / 32, "s"),
            "10 ms ticks per 1024 calls" => (0.01 / 1024, "s"),
            "mJ" => (1e-3, "J"),
            "uJ" => (1e-6, "J"),
            "mW" => (1e-3, "W"),
            "us/B" => (1e-6, "s/B"),
            "ms/KiB" => (1e-3 / KiB, "s/B"),
            "uJ/B" => (1e-6, "J/B"),
            "uJ/bit" => (8e-6, "J/B"),
            "mJ/KiB" => (1e-3 / KiB, "J/B"),
            "KiB/s" or "KB/s" => (KiB, "B/s"),
            "MiB/s" => (MiB, "B/s"),
            "MiB/J" or "MB/J" => (MiB, "B/J"),
            "MiB/s per KiB" => (MiB / KiB, "B/s per B"),
            "MiB/J per KiB" => (MiB / KiB, "B/J per B"),
            "KiB" or "KB" => (KiB, "B"),
            "bit" => (1.0 / 8, "B"),
            "32-bit words" => (4, "B"),
            "%" => (0.01, ""),
            "x" => (1, ""),
            _ => throw new InvalidDataException($"The published unit '{unit}' has no conversion."),
        };
}
