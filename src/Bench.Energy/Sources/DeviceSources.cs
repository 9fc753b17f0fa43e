namespace Bench.Energy.Sources;

/// <summary>The device's own sensors.</summary>
internal static class DeviceSources
{
    public static IReadOnlyList<SourceKind> Kinds { get; } = [];
}
