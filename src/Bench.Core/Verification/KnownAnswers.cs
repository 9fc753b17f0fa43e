using Bench.Core.Abstractions;

namespace Bench.Core.Verification;

/// <summary>The vectors that ship inside the program.</summary>
internal static class KnownAnswers
{
    private static readonly ILookup<string, Vector> ById = typeof(KnownAnswers)
        .Assembly.GetManifestResourceNames()
        .Where(name => name.StartsWith("KnownAnswers/", StringComparison.Ordinal))
        .SelectMany(Read)
        .ToLookup(vector => vector.Algorithm);

    public static IEnumerable<Vector> All => ById.SelectMany(vectors => vectors);

    public static IEnumerable<Vector> For(Algorithm algorithm) => For(algorithm.KnownAnswersId);

    public static IEnumerable<Vector> For(string id) => ById[id];

    /// <summary>True where no independent source stands behind any of the algorithm's vectors.</summary>
    public static bool AreUnconfirmed(Algorithm algorithm) =>
        For(algorithm).Any() && For(algorithm).All(vector => vector.IsUnconfirmed);

    private static IReadOnlyList<Vector> Read(string resource)
    {
        using var stream = typeof(KnownAnswers).Assembly.GetManifestResourceStream(resource)!;
        return VectorFile.Read(stream, resource);
    }
}
