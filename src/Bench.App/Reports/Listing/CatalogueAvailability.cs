using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Providers.Mcl;
using Bench.Core.Verification;

namespace Bench.App.Reports.Listing;

/// <summary>Some algorithms, and what this device makes of them.</summary>
internal sealed class CatalogueAvailability
{
    private readonly Dictionary<Implementation, string> reasons;

    public CatalogueAvailability(IReadOnlyList<Algorithm> algorithms)
    {
        Algorithms = algorithms;
        Obstacles =
        [
            .. from algorithm in algorithms
            from implementation in algorithm.Implementations
            let reason = implementation.GetUnavailableReason()
            where reason is not null
            select new UnavailableImplementation(algorithm, implementation, reason),
        ];
        reasons = Obstacles.ToDictionary(obstacle => obstacle.Implementation, obstacle => obstacle.Reason);
        Mcl = algorithms.Any(algorithm => algorithm.Implementations.Any(one => one.Provider == Provider.Mcl))
            ? MclBackend.DescribeAvailability()
            : new Dictionary<string, string>();
    }

    public IReadOnlyList<Algorithm> Algorithms { get; }

    public IReadOnlyList<UnavailableImplementation> Obstacles { get; }

    /// <summary>What was found, by provider; empty where none of the algorithms uses mcl.</summary>
    public IReadOnlyDictionary<string, string> Mcl { get; }

    /// <summary>How many built-in answers there are of each kind.</summary>
    public static Dictionary<string, int> KnownAnswersOf(Algorithm algorithm) =>
        KnownAnswers
            .For(algorithm)
            .GroupBy(vector =>
                vector switch
                {
                    { IsPublished: true } => "published",
                    { IsUnconfirmed: true } => "unconfirmed",
                    _ => "generated",
                }
            )
            .ToDictionary(kind => kind.Key, kind => kind.Count());

    public string? ObstacleOf(Implementation implementation) => reasons.GetValueOrDefault(implementation);
}
