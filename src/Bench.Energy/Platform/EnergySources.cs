using Bench.Energy.Sources;
using Bench.Energy.Sources.Meters;

namespace Bench.Energy.Platform;

/// <summary>Opens a source by name.</summary>
internal static class EnergySources
{
    public static IReadOnlyList<SourceKind> ExternalMeters { get; } =
        MeterSources.KindsOn(timeline => new DeviceMeterHost(timeline));

    public static IReadOnlyList<SourceKind> Kinds { get; } = [.. DeviceSources.Kinds, .. ExternalMeters];

    public static IEnergySource Open(SourceSpec spec, Timeline timeline)
    {
        var kind = Kinds.FirstOrDefault(kind => kind.Name == spec.Name)
            ?? throw new EnergyInputException(
                $"There is no energy source '{spec.Name}'. "
                    + $"Use one of: {string.Join(", ", Kinds.Select(kind => kind.Name))}."
            );
        if (
            spec.Options.Keys.FirstOrDefault(key => !kind.Options.Contains(key, StringComparer.OrdinalIgnoreCase)) is
            { } unknown
        )
        {
            throw new EnergyInputException(
                $"The source '{kind.Name}' has no option '{unknown}'. Write it as {kind.Usage}."
            );
        }

        return kind.Open(spec, timeline);
    }
}
