using Bench.Core.Catalog;

namespace Bench.Core.Verification;

/// <summary>The vectors that ship inside the program.</summary>
internal static class KnownAnswers
{
    private static readonly ILookup<string, Vector> ById = typeof(KnownAnswers).Assembly.GetManifestResourceNames()
        .Where(name => name.StartsWith("KnownAnswers/", StringComparison.Ordinal))
        .SelectMany(Read)
        .ToLookup(vector => vector.Algorithm);

    public static IEnumerable<Vector> For(Algorithm algorithm) => ById[algorithm.KnownAnswersId];

    private static IReadOnlyList<Vector> Read(string resource)
    {
        using var stream = typeof(KnownAnswers).Assembly.GetManifestResourceStream(resource)!;
        return VectorFile.Read(stream, resource);
    }
}
