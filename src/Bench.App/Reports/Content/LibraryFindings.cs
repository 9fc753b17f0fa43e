using Bench.App.Output;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

/// <summary>The system's library against BouncyCastle, on the cases that both ran in a loop.</summary>
internal sealed class LibraryFindings(IReadOnlyList<FamilyResults> families)
{
    public const string Topic = "Libraries";

    // In arithmetic, `system` is .NET's own BigInteger and not the operating system's code.
    private readonly List<PairwiseComparison> pairs =
    [
        .. families
            .Where(family => !family.IsOccasional && family.Id != Family.Arithmetic)
            .SelectMany(family => PairwiseComparison.AgainstBouncyCastle(family.All))
            .Where(pair => pair.First.Case.Provider == Provider.System && !KeepsPeerKey(pair.First)),
    ];

    private string SystemLibrary => families[0].Names.SystemLibrary;

    /// <summary>The one default case in which the providers' work differs. It stays for saved runs.</summary>
    public static bool KeepsPeerKey(CaseResult result) =>
        result.Case is { Provider: Provider.System, Operation: "agree", Variant: "" };

    /// <summary>The count of wins, then each side's largest, the larger first.</summary>
    public IEnumerable<string> Sentences()
    {
        if (pairs.Count == 0)
        {
            yield break;
        }

        var decided = pairs.FindAll(pair => !pair.IsTooClose);
        var (wins, close) = (decided.Count(pair => pair.Ratio > 1), pairs.Count - decided.Count);
        yield return $"Of {Prose.Count(pairs.Count, "job")} that both did, {SystemLibrary} is faster in {wins} and "
            + $"BouncyCastle in {decided.Count - wins}"
            + (close == 0 ? "." : $"; {close} {(close == 1 ? "is" : "are")} too close to call.");
        var largest = decided
            .Where(pair => CaseLabels.Marks(pair.First).Count == 0)
            .OrderByDescending(Factor)
            .DistinctBy(pair => pair.Ratio > 1);
        foreach (var pair in largest)
        {
            var threads = pair.First.Case.Threads > 1 ? $", {pair.First.Case.Threads} threads" : "";
            yield return $"{(pair.Ratio > 1 ? Prose.Capitalise(SystemLibrary) : "BouncyCastle")} is up to "
                + $"{PairwiseComparison.FormatRatio(Factor(pair))} times as fast "
                + $"({DisplayNames.Algorithm(pair.First)}, {SizedOperation.Of(pair.First).Title}{threads}).";
        }
    }

    private static double Factor(PairwiseComparison pair) => Math.Max(pair.Ratio, 1 / pair.Ratio);
}
