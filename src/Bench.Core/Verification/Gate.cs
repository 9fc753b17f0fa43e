using Bench.Core.Catalog;
using Bench.Core.Results;

namespace Bench.Core.Verification;

/// <param name="Reason">Null only when the status is <see cref="CaseStatus.Ok"/>.</param>
internal sealed record Verdict(CaseStatus Status, string? Reason = null);

/// <summary>Decides whether an implementation may be timed.</summary>
internal static class Gate
{
    public const string NoKnownAnswer = "no built-in known answer applies to it";
    public const string NoPublishedVector =
        "no published vector exists, so nothing shows that this is the real algorithm";

    public static Verdict Check(Algorithm algorithm, Implementation implementation)
    {
        if (implementation.FindObstacle() is { } obstacle)
        {
            return new Verdict(CaseStatus.Unavailable, obstacle);
        }

        var vectors = KnownAnswers.For(algorithm).Where(implementation.Accepts).ToList();
        if (vectors.Count == 0)
        {
            return new Verdict(CaseStatus.Failed, NoKnownAnswer);
        }

        if (
            vectors.Select(vector => FindFault(implementation, vector)).FirstOrDefault(fault => fault is not null) is
            { } fault
        )
        {
            return new Verdict(CaseStatus.Failed, fault);
        }

        return vectors.TrueForAll(vector => vector.IsUnconfirmed)
            ? new Verdict(CaseStatus.Unverified, NoPublishedVector)
            : new Verdict(CaseStatus.Ok);
    }

    /// <summary>Null when the implementation reproduces the vector.</summary>
    public static string? FindFault(Implementation implementation, Vector vector)
    {
        try
        {
            implementation.Check(vector);
            return null;
        }
        catch (Exception error) when (error is not BadInputException)
        {
            // Libraries throw all kinds of exception at a wrong input; each is a failed check, not a crash.
            return $"{vector.Origin}: {error.Message}";
        }
    }
}
