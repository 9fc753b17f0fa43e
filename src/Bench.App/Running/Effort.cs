using Bench.Core.Primitives;

namespace Bench.App.Running;

/// <summary>How much time is spent on a case.</summary>
/// <param name="Launches">The rounds that every case takes part in. An unsettled or disturbed case gets more.</param>
/// <param name="LongestWarmUpSeconds">A slow operation stops warming up here, with fewer calls than usual.</param>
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
    /// <summary>In a round, one worker times all the cases of an implementation. Otherwise each has its own.</summary>
    public bool SharesWorkers { get; init; }

    /// <summary>The calls of one launch that each follow a rest.</summary>
    public int CallsAfterIdle { get; init; } = 10;

    public static Effort Quick { get; } =
        new(
            "quick",
            Launches: 3,
            Iterations: 50,
            IterationSeconds: 0.001,
            LongestWarmUpSeconds: 1.5,
            SearchSeconds: 0.4
        )
        {
            SharesWorkers = true,
            CallsAfterIdle = 5,
        };

    public static IReadOnlyList<Effort> All { get; } =
    [
        Quick,
        new("normal", Launches: 5, Iterations: 100, IterationSeconds: 0.002, LongestWarmUpSeconds: 4, SearchSeconds: 4),
        new(
            "thorough",
            Launches: 12,
            Iterations: 150,
            IterationSeconds: 0.004,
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
