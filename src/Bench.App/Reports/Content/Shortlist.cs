using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

/// <summary>The choices for a family's main job, at the security level that most of them have.</summary>
/// <param name="Field">Fastest first.</param>
internal sealed record Shortlist(FamilyResults Results, SizedOperation Job, IReadOnlyList<CaseResult> Field)
{
    private const int UsualBits = 128;

    // What most programs need comes first.
    private static readonly string[] Order = [Family.Aead, Family.Signature, Family.Hash, Family.KeyExchange];

    /// <summary>Each algorithm in its fastest library.</summary>
    public IReadOnlyList<CaseResult> Algorithms => [.. Field.DistinctBy(result => result.Case.Algorithm)];

    /// <summary>What there is to choose between: algorithms, or the libraries of the only one.</summary>
    public IReadOnlyList<CaseResult> Choices => Algorithms.Count > 1 ? Algorithms : Field;

    /// <summary>Only what may protect data. A password hash is slow on purpose, and has no fastest choice.</summary>
    public static IReadOnlyList<Shortlist> Of(IReadOnlyList<FamilyResults> families) =>
        [
            .. from family in families
            where !family.IsOccasional && family.Id != Family.PasswordHash
            let usable = family.AtFewestThreads.Where(IsUsable).ToList()
            where usable.Count > 0
            orderby (uint)Array.IndexOf(Order, family.Id)
            select Of(family, usable),
        ];

    private static bool IsUsable(CaseResult result) =>
        result is { Status: CaseStatus.Ok, Case.Provider: not Provider.Builtin }
        && CaseLabels.SecurityMarkOf(result) is null;

    private static Shortlist Of(FamilyResults family, List<CaseResult> usable)
    {
        var job = family.LeadingSizedOperations(usable).First();
        var level = usable
            .Where(result => SizedOperation.Of(result) == job)
            .GroupBy(family.SecurityLevelOf)
            .MaxBy(same => (same.Key >= UsualBits, same.Count()))!;
        var ranked = new Leaderboard(family.Speed(job), Leaderboard.OneVariant(level)).Ranked;
        return new Shortlist(family, job, ranked);
    }
}
