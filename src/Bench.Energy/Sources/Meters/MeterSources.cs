namespace Bench.Energy.Sources.Meters;

/// <summary>External meters. The user names them; they are never searched for on the network.</summary>
internal static class MeterSources
{
    public static IReadOnlyList<SourceKind> Kinds { get; } = [];
}
