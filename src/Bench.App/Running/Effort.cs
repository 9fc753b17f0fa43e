using Bench.Core.Primitives;

namespace Bench.App.Running;

/// <summary>How much time is spent on a case.</summary>
/// <param name="Launches">Worker processes a case. With several, the interval covers the spread between processes.</param>
/// <param name="LongestWarmUpSeconds">A slow operation stops warming up here, even with fewer calls than the runtime counts to.</param>
/// <param name="SearchSeconds">The time given, in each launch, to an operation that scatters.</param>
internal sealed record Effort(
    string Name,
    int Launches,
    int Iterations,
    double IterationSeconds,
    double LongestWarmUpSeconds,
    double SearchSeconds
)
{
    public static Effort Quick { get; } =
        new(
            "quick",
            Launches: 1,
            Iterations: 15,
            IterationSeconds: 0.02,
            LongestWarmUpSeconds: 1.5,
            SearchSeconds: 1.5
        );

    public static IReadOnlyList<Effort> All { get; } =
    [
        Quick,
        new("normal", Launches: 5, Iterations: 15, IterationSeconds: 0.04, LongestWarmUpSeconds: 4, SearchSeconds: 4),
        new(
            "thorough",
            Launches: 12,
            Iterations: 20,
            IterationSeconds: 0.1,
            LongestWarmUpSeconds: 10,
            SearchSeconds: 10
        ),
    ];

    public static Effort Parse(string name) =>
        All.FirstOrDefault(effort => effort.Name.Equals(name, StringComparison.OrdinalIgnoreCase))
        ?? throw new BadInputException(
            $"There is no effort '{name}'. Use {string.Join(", ", All.Select(effort => effort.Name))}."
        );
}
