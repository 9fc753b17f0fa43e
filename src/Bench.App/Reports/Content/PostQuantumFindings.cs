using Bench.App.Output;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

/// <summary>What resisting a quantum computer costs: each such scheme beside the fastest classical one.</summary>
internal static class PostQuantumFindings
{
    public const string Topic = "Post-quantum against classical";

    private const int MaxNamed = 4;

    private static readonly (string Operation, string Title)[] Jobs =
    [
        ("exchange", "A whole key exchange"),
        ("sign", "Signing"),
        ("verify", "Verifying"),
    ];

    public static IEnumerable<string> Of(IReadOnlyList<FamilyResults> families) =>
        Rivals(families).Select(rivals => Sentence(families[0].Names, rivals.Title, rivals.Pairs));

    /// <summary>The fastest such scheme of the first two jobs, in a few words.</summary>
    public static IEnumerable<string> InBrief(IReadOnlyList<FamilyResults> families) =>
        from rivals in Rivals(families).DistinctBy(rivals => rivals.Title).Take(2)
        let names = families[0].Names
        let pair = rivals.Pairs[0]
        let time = Ratio(new PairwiseComparison(CaseMetric.Latency, pair.Classical, pair.PostQuantum), "time")
        let growth = (double?)BytesSent(pair.PostQuantum) / BytesSent(pair.Classical)
        let bytes = growth is null ? "" : $" and {PairwiseComparison.FormatRatio(growth.Value)} times the bytes"
        let isOneLibrary = pair.PostQuantum.Case.Provider == pair.Classical.Case.Provider
        select $"{rivals.Title} with {names.InProse(pair.PostQuantum)} takes {time}{bytes}, against "
            + $"{(isOneLibrary ? DisplayNames.Algorithm(pair.Classical) : names.InProse(pair.Classical))}.";

    private static IEnumerable<(string Title, List<(CaseResult PostQuantum, CaseResult Classical)> Pairs)> Rivals(
        IReadOnlyList<FamilyResults> families
    )
    {
        var sound = families
            .Where(family => !family.IsOccasional)
            .SelectMany(family => family.AtFewestThreads)
            .Where(result => result.Case.SizeBytes is null && CaseLabels.Marks(result).Count == 0)
            .OrderBy(result => result.Time!.NsPerOp.Value)
            .ToList();
        return from job in Jobs
            from field in sound.Where(result => result.Case.Operation == job.Operation).GroupBy(Conditions)
            from rivals in Pairs([.. field]).GroupBy(pair => pair.Classical.Case)
            select (job.Title, rivals.ToList());
    }

    private static (string Variant, int Threads) Conditions(CaseResult result) =>
        (result.Case.Variant, result.Case.Threads);

    // A ratio across libraries says as much about them as about the algorithms, so it is the last resort.
    private static IEnumerable<(CaseResult PostQuantum, CaseResult Classical)> Pairs(List<CaseResult> fastestFirst)
    {
        var classical = fastestFirst.FindAll(result => result.Facts.Security.QuantumSafe == false);
        var libraries = classical.Select(result => result.Case.Provider).ToHashSet();
        var postQuantum = fastestFirst.FindAll(result => result.Facts.Security.QuantumSafe == true);
        var paired = postQuantum.Where(HasRivalInLibrary).Select(result => result.Case.Algorithm).ToHashSet();
        return from result in postQuantum
            where classical.Count > 0 && (HasRivalInLibrary(result) || !paired.Contains(result.Case.Algorithm))
            select (result, classical.Find(rival => rival.Case.Provider == result.Case.Provider) ?? classical[0]);

        bool HasRivalInLibrary(CaseResult result) => libraries.Contains(result.Case.Provider);
    }

    private static string Sentence(
        DisplayNames names,
        string title,
        List<(CaseResult PostQuantum, CaseResult Classical)> pairs
    )
    {
        var classical = pairs[0].Classical;
        var clauses = pairs.Take(MaxNamed).Select(pair => Clause(names, pair.PostQuantum, classical));
        var rest = pairs.Count > MaxNamed ? $"; {pairs.Count - MaxNamed} more, all slower, are in the tables" : "";
        var level = classical.Facts.Security.Bits is { } bits ? $", {bits}-bit," : "";
        return $"{title} with {names.InProse(classical)}{level} takes "
            + $"{Quantity.Time(classical.Time!.NsPerOp.Value)}{Traffic(classical)}. "
            + $"Against it, {string.Join("; ", clauses)}{rest}.";
    }

    private static string Clause(DisplayNames names, CaseResult postQuantum, CaseResult classical)
    {
        var level = postQuantum.Facts.Security.NistCategory is { } category ? $", category {category}," : "";
        var time = Ratio(new PairwiseComparison(CaseMetric.Latency, classical, postQuantum), "time");
        var energy =
            EnergyKind.Of(postQuantum) is { IsAssumed: false } kind && kind == EnergyKind.Of(classical)
                ? $", {Ratio(new PairwiseComparison(CaseMetric.Energy(kind), classical, postQuantum), "energy")} "
                    + $"(boundary: {kind.Tag})"
                : "";
        return $"{names.InProse(postQuantum)}{level} takes {time}{energy}{Traffic(postQuantum)}";
    }

    private static string Ratio(PairwiseComparison comparison, string quantity) =>
        comparison.IsTooClose
            ? $"the same {quantity} within the noise"
            : $"{PairwiseComparison.FormatRatio(comparison.Ratio)} times the {quantity}";

    private static string Traffic(CaseResult result) =>
        BytesSent(result) is { } bytes ? $" and sends {Quantity.Bytes(bytes)}" : "";

    // A KEM answers a public key with a ciphertext, and Diffie-Hellman with another public key.
    private static int? BytesSent(CaseResult result)
    {
        return result.Case.Operation switch
        {
            "exchange" => Size("public-key") + (Size("ciphertext") ?? Size("public-key")),
            "sign" => Size("signature"),
            _ => null,
        };

        int? Size(string part) => result.Facts.Footprint.TryGetValue(part, out var bytes) ? bytes : null;
    }
}
