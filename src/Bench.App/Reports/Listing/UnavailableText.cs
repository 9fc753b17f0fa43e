using Bench.Core.Verification;

namespace Bench.App.Reports.Listing;

/// <summary>What this device cannot run, with each reason said once.</summary>
internal static class UnavailableText
{
    public static void Add(TextPage page, string heading, IReadOnlyList<UnavailableImplementation> obstacles)
    {
        if (obstacles.Count > 0)
        {
            page.Heading(heading);
        }

        foreach (var alike in obstacles.GroupBy(obstacle => (obstacle.Implementation.Provider, obstacle.Reason)))
        {
            var names = alike.GroupBy(obstacle => obstacle.Algorithm.Id).Select(same => Name([.. same]));
            page.Sentence($"{alike.Key.Provider}: {string.Join(", ", names)}");
            page.Sentence($"Why: {alike.Key.Reason.TrimEnd('.')}.", indent: 4);
        }
    }

    // The variants are named only where the provider's others do run.
    private static string Name(List<UnavailableImplementation> obstacles)
    {
        var (algorithm, provider) = (obstacles[0].Algorithm, obstacles[0].Implementation.Provider);
        var variants = obstacles.Select(obstacle => CatalogueText.VariantName(obstacle.Implementation));
        return obstacles.Count == algorithm.Implementations.Count(implementation => implementation.Provider == provider)
            ? algorithm.Id
            : $"{algorithm.Id} ({string.Join(" | ", variants)})";
    }
}
