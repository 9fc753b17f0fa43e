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
    private const string ParametersNotTaken =
        "no provider here takes its parameters; compare its key length, IV length, hash or curve with its id";

    private readonly Dictionary<string, Algorithm?> named = [];
    private readonly Dictionary<Implementation, UnavailableImplementation?> obstacles = [];
    private readonly HashSet<Implementation> exercised = [];

    /// <summary>Whether an entry for an algorithm that the catalogue lacks gives a result.</summary>
    public bool ReportsUnknown { get; init; }

    /// <summary>The implementations that an entry would have gone to, had this device been able to run them.</summary>
    public IEnumerable<UnavailableImplementation> Obstacles => obstacles.Values.OfType<UnavailableImplementation>();

    /// <summary>How many entries gave no result, since their algorithms were not chosen.</summary>
    public int Skipped { get; private set; }

    /// <summary>
    /// The built-in answers. An implementation that none applies to is a failure too, since it could not be timed.
    /// </summary>
    public IReadOnlyList<VectorResult> CheckBuiltIn()
    {
        var results = Check(chosen.DistinctBy(algorithm => algorithm.KnownAnswersId).SelectMany(KnownAnswers.For));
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
    public IReadOnlyList<VectorResult> Check(IEnumerable<Vector> vectors)
    {
        var results = vectors.Select(Check).ToList();
        Skipped += results.RemoveAll(result => result is null);
        return results!;
    }

    private static string Name(Implementation implementation) =>
        implementation.Variant.Length == 0
            ? implementation.Provider
            : $"{implementation.Provider} ({implementation.Variant})";

    private static Attempt Try(Implementation implementation, List<Vector> rounds)
    {
        try
        {
            if (!implementation.Accepts(rounds[0]))
            {
                return new(implementation, HasRun: false, Reason: null);
            }

            foreach (var round in rounds)
            {
                Run(implementation, round);
            }

            return new(implementation, HasRun: true, Reason: null);
        }
        catch (UnsupportedVectorException refusal)
        {
            return new(implementation, HasRun: false, refusal.Message);
        }
        catch (Exception error) when (error is not BadInputException)
        {
            // Libraries throw all kinds of exception at a wrong input; each is a failed check, not a crash.
            return new(implementation, HasRun: true, error.Message.TrimEnd('.'));
        }
    }

    private static void Run(Implementation implementation, Vector vector)
    {
        if (vector.Has("monteCarlo"))
        {
            implementation.CheckMonteCarlo(vector);
        }
        else if (vector.Expected == ExpectedResult.Invalid)
        {
            WrongAnswerException.ThrowUnless(implementation.Rejects(vector), "it must be rejected, but was accepted");
        }
        else if (vector.Expected == ExpectedResult.Valid || !implementation.Rejects(vector))
        {
            implementation.CheckKnownAnswer(vector);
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

        var result = new VectorResult(vector.Origin, gated[0].Id, gated[0], VectorStatus.Unsupported, []);
        if (vector.UnsupportedReason is not null)
        {
            return result with { Reason = vector.UnsupportedReason };
        }

        var candidates = gated
            .SelectMany(one =>
                one.Implementations.Select(implementation =>
                    (Implementation: implementation, Obstacle: GetUnavailableReason(one, implementation))
                )
            )
            .ToList();
        if (candidates.TrueForAll(candidate => candidate.Obstacle is not null))
        {
            return result with { Reason = $"no provider of it runs on this device: {candidates[^1].Obstacle!.Reason}" };
        }

        List<Vector> rounds = [.. vector.Rounds ?? [vector]];
        var attempts = candidates
            .Where(candidate => candidate.Obstacle is null)
            .Select(candidate => Try(candidate.Implementation, rounds))
            .ToList();
        var runs = attempts.FindAll(attempt => attempt.HasRun);
        if (runs.Count == 0)
        {
            var refusal = attempts.Find(attempt => attempt.Reason is not null);
            return result with { Reason = refusal?.Reason ?? ParametersNotTaken };
        }

        exercised.UnionWith(runs.Select(run => run.By));
        var (status, reason) = Conclude(runs, algorithm, vector);
        return result with
        {
            Status = status,
            Providers = [.. runs.Select(run => run.By.Provider).Distinct()],
            Reason = reason,
        };
    }

    private static (VectorStatus, string? Reason) Conclude(List<Attempt> runs, Algorithm algorithm, Vector vector)
    {
        if (runs.Exists(run => run.Reason is not null))
        {
            return (VectorStatus.Failed, Faults(runs));
        }

        if (KnownAnswers.AreUnconfirmed(algorithm) && !vector.IsPublished)
        {
            return (VectorStatus.Unverified, KnownAnswerTest.NoPublishedVector);
        }

        return vector.IsUnconfirmed
            ? (VectorStatus.Unverified, "the entry is marked unconfirmed")
            : (VectorStatus.Passed, null);
    }

    // A provider stands for its variants where they all fail alike.
    private static string Faults(List<Attempt> attempts) =>
        string.Join(
            "; ",
            from attempt in attempts
            where attempt.Reason is not null
            group attempt.By by attempt.Reason into alike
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
            vector.UnsupportedReason ?? "the catalogue has no such algorithm"
        );

    private Algorithm? Find(string name) =>
        named.TryGetValue(name, out var known) ? known : named[name] = findAlgorithm(name);

    private UnavailableImplementation? GetUnavailableReason(Algorithm algorithm, Implementation implementation) =>
        obstacles.TryGetValue(implementation, out var known)
            ? known
            : obstacles[implementation] = implementation.GetUnavailableReason() is { } reason
                ? new(algorithm, implementation, reason)
                : null;

    /// <param name="Reason">The fault, if it has run; otherwise why it cannot, if it says.</param>
    private sealed record Attempt(Implementation By, bool HasRun, string? Reason);
}
