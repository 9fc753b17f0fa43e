using System.Text.Json.Serialization;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Verification;

/// <param name="Reason">Null only when the status is <see cref="CaseStatus.Ok"/>.</param>
internal sealed record VerificationResult(CaseStatus Status, string? Reason = null)
{
    [JsonIgnore]
    public bool AllowsTiming => Status is CaseStatus.Ok or CaseStatus.Unverified;
}

/// <summary>Decides whether an implementation may be timed.</summary>
internal static class KnownAnswerTest
{
    public const string NoKnownAnswer = "no built-in known answer applies to it";
    public const string NoPublishedVector =
        "no published vector exists, so nothing shows that this is the real algorithm";

    public static VerificationResult Check(Algorithm algorithm, Implementation implementation)
    {
        if (implementation.GetUnavailableReason() is { } unavailableReason)
        {
            return new VerificationResult(CaseStatus.Unavailable, unavailableReason);
        }

        var vectors = KnownAnswers.For(algorithm).Where(implementation.Accepts).ToList();
        if (vectors.Count == 0)
        {
            return new VerificationResult(CaseStatus.Failed, NoKnownAnswer);
        }

        var faults = vectors.Select(vector => GetFailureReason(implementation, vector));
        if (faults.FirstOrDefault(fault => fault is not null) is { } fault)
        {
            return new VerificationResult(CaseStatus.Failed, fault);
        }

        return vectors.TrueForAll(vector => vector.IsUnconfirmed)
            ? new VerificationResult(CaseStatus.Unverified, NoPublishedVector)
            : new VerificationResult(CaseStatus.Ok);
    }

    /// <summary>Null when the implementation reproduces the vector.</summary>
    public static string? GetFailureReason(Implementation implementation, Vector vector)
    {
        try
        {
            implementation.CheckKnownAnswer(vector);
            return null;
        }
        catch (Exception error) when (error is not BadInputException)
        {
            // Libraries throw all kinds of exception at a wrong input; each is a failed check, not a crash.
            return $"{vector.Origin}: {error.Message}";
        }
    }
}
