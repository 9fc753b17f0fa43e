using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Verification;

/// <summary>Holds every provider and variant of the chosen algorithms to known answers, entry by entry.</summary>
/// <param name="findAlgorithm">Looks an entry's algorithm up in the whole catalogue.</param>
internal sealed class Verifier(
    IReadOnlyList<Algorithm> chosen,
    Func<string, Algorithm?> findAlgorithm,
    CancellationToken interrupted
)
{
    private readonly Dictionary<string, Algorithm?> named = [];
    private readonly Dictionary<Implementation, UnavailableImplementation?> obstacles = [];
    private readonly HashSet<Implementation> exercised = [];

    /// <summary>Whether an entry for an algorithm that the catalogue lacks gives a result.</summary>
    public bool ReportsUnknown { get; init; }

    /// <summary>The implementations that an entry would have gone to, had this device been able to run them.</summary>
    public IEnumerable<UnavailableImplementation> Obstacles => obstacles.Values.OfType<UnavailableImplementation>();

    /// <summary>The built-in answers. An implementation that none applies to is a failure too, since the gate would stop it.</summary>
    public IReadOnlyList<VectorResult> CheckBuiltIn()
    {
        var results = Check(
            chosen.Select(algorithm => algorithm.KnownAnswersId).Distinct().SelectMany(KnownAnswers.For)
        );
        return
        [
            .. results,
            .. from algorithm in chosen
            from implementation in algorithm.Implementations
            where !exercised.Contains(implementation) && GetUnavailableReason(algorithm, implementation) is null
            select new VectorResult(
                "the catalogue",
                algorithm.Id,
                algorithm,
                VectorStatus.Failed,
                [],
                $"{Name(implementation)}: {KnownAnswerTest.NoKnownAnswer}"
            ),
        ];
    }

    /// <summary>Entries of algorithms that were not chosen give no result.</summary>
    /// <exception cref="BadInputException">An entry lacks a field, or one is malformed.</exception>
    public IReadOnlyList<VectorResult> Check(IEnumerable<Vector> vectors) =>
        [.. vectors.Select(Check).OfType<VectorResult>()];

    private static string Name(Implementation implementation) =>
        implementation.Variant.Length == 0
            ? implementation.Provider
            : $"{implementation.Provider} ({implementation.Variant})";

    // Null for an implementation that does not offer the entry's parameters; otherwise its fault, if any.
    private static Attempt? Try(Implementation implementation, Vector vector)
    {
        try
        {
            if (!implementation.Accepts(vector))
            {
                return null;
            }

            implementation.CheckKnownAnswer(vector);
            return new(implementation, Fault: null);
        }
        catch (Exception error) when (error is not BadInputException)
        {
            // Libraries throw all kinds of exception at a wrong input; each is a failed check, not a crash.
            return new(implementation, error.Message.TrimEnd('.'));
        }
    }

    private VectorResult? Check(Vector vector)
    {
        interrupted.ThrowIfCancellationRequested();
        if (Find(vector.Algorithm) is not { } algorithm)
        {
            return ReportsUnknown ? Unknown(vector) : null;
        }

        var gated = chosen.Where(one => one.Id == algorithm.Id || one.KnownAnswersId == algorithm.Id).ToList();
        if (gated.Count == 0)
        {
            return null;
        }

        var candidates = gated
            .SelectMany(one =>
                one.Implementations.Select(implementation =>
                    (Implementation: implementation, Obstacle: GetUnavailableReason(one, implementation))
                )
            )
            .ToList();
        var attempts = candidates
            .Where(candidate => candidate.Obstacle is null)
            .Select(candidate => Try(candidate.Implementation, vector))
            .OfType<Attempt>()
            .ToList();
        exercised.UnionWith(attempts.Select(attempt => attempt.By));
        var result = new VectorResult(
            vector.Origin,
            gated[0].Id,
            gated[0],
            VectorStatus.Passed,
            [.. attempts.Select(attempt => attempt.By.Provider).Distinct()]
        );
        if (attempts.Count == 0)
        {
            var reason = candidates.TrueForAll(candidate => candidate.Obstacle is not null)
                ? $"no provider of it runs on this device: {candidates[^1].Obstacle!.Reason}"
                : "no provider here takes its parameters; compare its key length, IV length, hash or curve with its id";
            return result with { Status = VectorStatus.Unsupported, Reason = reason };
        }

        if (attempts.Exists(attempt => attempt.Fault is not null))
        {
            return result with { Status = VectorStatus.Failed, Reason = Faults(attempts) };
        }

        return KnownAnswers.AreUnconfirmed(algorithm) && !vector.IsPublished
                ? result with
                {
                    Status = VectorStatus.Unverified,
                    Reason = KnownAnswerTest.NoPublishedVector,
                }
            : vector.IsUnconfirmed
                ? result with
                {
                    Status = VectorStatus.Unverified,
                    Reason = "the entry is marked unconfirmed",
                }
            : result;
    }

    // A provider stands for its variants where they all fail alike.
    private static string Faults(List<Attempt> attempts) =>
        string.Join(
            "; ",
            from attempt in attempts
            where attempt.Fault is not null
            group attempt.By by attempt.Fault into alike
            let names = alike
                .GroupBy(one => one.Provider)
                .SelectMany(provider =>
                    provider.Count() == attempts.Count(attempt => attempt.By.Provider == provider.Key)
                        ? [provider.Key]
                        : provider.Select(Name)
                )
            select $"{string.Join(", ", names)}: {alike.Key}"
        );

    private static VectorResult Unknown(Vector vector) =>
        new(
            vector.Origin,
            PlainText.Of(vector.Algorithm),
            Algorithm: null,
            VectorStatus.Unsupported,
            [],
            "the catalogue has no such algorithm"
        );

    private Algorithm? Find(string name) =>
        named.TryGetValue(name, out var known) ? known : named[name] = findAlgorithm(name);

    private UnavailableImplementation? GetUnavailableReason(Algorithm algorithm, Implementation implementation) =>
        obstacles.TryGetValue(implementation, out var known)
            ? known
            : obstacles[implementation] = implementation.GetUnavailableReason() is { } reason
                ? new(algorithm, implementation, reason)
                : null;

    private sealed record Attempt(Implementation By, string? Fault);
}
