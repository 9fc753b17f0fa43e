using System.Globalization;

namespace Bench.Energy.Sources.Meters;

/// <summary>Reads the options that several meters share.</summary>
internal static class MeterOptions
{
    private static readonly string[] Boundaries =
    [
        Boundary.Battery,
        Boundary.DcInput,
        Boundary.Wall,
        Boundary.System,
        Boundary.CpuPackage,
        Boundary.CpuCores,
        Boundary.Rail,
        Boundary.External,
    ];

    public static string RequiredAddress(this SourceSpec spec, string example) =>
        spec.Address?.Trim() is { Length: > 0 } address
            ? address
            : throw new EnergyInputException(
                $"The source '{spec.Name}' needs more than its name. Write it as in {example}."
            );

    public static int? IntegerOption(this SourceSpec spec, string key, int least, int most)
    {
        if (!spec.Options.TryGetValue(key, out var text))
        {
            return null;
        }

        return
            int.TryParse(text, NumberStyles.Integer, CultureInfo.InvariantCulture, out var value)
            && value >= least
            && value <= most
            ? value
            : throw new EnergyInputException($"'{key}=' takes a whole number from {least} to {most}.");
    }

    public static int? Baud(this SourceSpec spec) => spec.IntegerOption("baud", 300, 4_000_000);

    /// <summary>Only the user knows what a meter with loose leads is wired to.</summary>
    public static string WiredBoundary(this SourceSpec spec) =>
        spec.Options.TryGetValue("boundary", out var text)
            ? Array.Find(Boundaries, boundary => boundary.Equals(text.Trim(), StringComparison.OrdinalIgnoreCase))
                ?? throw new EnergyInputException($"'boundary=' takes one of: {string.Join(", ", Boundaries)}.")
            : Boundary.External;
}
