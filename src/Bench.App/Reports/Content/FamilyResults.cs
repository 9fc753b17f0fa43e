using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

/// <summary>The timed cases of one family, in the order of the plan.</summary>
internal sealed record FamilyResults(string Id, IReadOnlyList<CaseResult> All)
{
    private const int MaxPlotted = 128;

    private static readonly string[] MainOperations =
    [
        "exchange",
        "keygen",
        "sign",
        "verify",
        "agree",
        "encapsulate",
        "decapsulate",
        "pairing",
        "client-handshake",
        "server-handshake",
    ];

    public string Title => IsOccasional ? OccasionalCalls.Title : Family.Title(Id);

    public DisplayNames Names { get; init; } = DisplayNames.Generic;

    /// <summary>Single calls of any family. They have no throughput, and stay out of its rankings.</summary>
    public bool IsOccasional => Id == OccasionalCalls.Id;

    /// <summary>Says what was left out, where this is only part of a family.</summary>
    public string Selection { get; private init; } = "";

    /// <summary>Its cost is per operation whatever the message, and is compared only within a security level.</summary>
    public bool IsPublicKey =>
        Id is Family.Signature or Family.KeyExchange or Family.Pairing or Family.Arithmetic or Family.Tls;

    /// <summary>The cases on the fewest threads, which are the ones ranked; the others show scaling.</summary>
    public IReadOnlyList<CaseResult> AtFewestThreads { get; } =
    [.. All.GroupBy(result => result.Case.Threads).MinBy(threads => threads.Key)!];

    public static IReadOnlyList<FamilyResults> Of(SavedRun run)
    {
        var cases = run.Plan.Cases.Concat(run.Results.Select(result => result.Case)).ToList();
        var algorithmRank = RankBy(one => one.Algorithm);
        var variantRank = RankBy(one => $"{one.Algorithm} {one.Variant}");
        var operationRank = RankBy(one => $"{one.Algorithm} {one.Operation}");
        var (families, providers) = (Family.All.ToList(), Provider.All.ToList());
        var ordered = run
            .Results.Where(result => result is { Status: CaseStatus.Ok or CaseStatus.Unverified, Time: not null })
            .OrderBy(result => (uint)families.IndexOf(GroupOf(result))) // An unknown family comes last.
            .ThenBy(result => algorithmRank(result.Case))
            .ThenBy(result => variantRank(result.Case))
            .ThenBy(result => operationRank(result.Case))
            .ThenBy(result => providers.IndexOf(result.Case.Provider))
            .ThenBy(result => result.Case.SizeBytes)
            .ThenBy(result => result.Case.Threads);
        var names = DisplayNames.Of(run);
        return [.. ordered.GroupBy(GroupOf, (id, results) => new FamilyResults(id, [.. results]) { Names = names })];

        static string GroupOf(CaseResult result) =>
            OccasionalCalls.KindOf(result) is null ? result.Facts.Family : OccasionalCalls.Id;

        // Ranks a case by where its key first appears in the plan.
        Func<BenchCase, int> RankBy(Func<BenchCase, string> key)
        {
            var ranks = cases.Select(key).Distinct().Select(KeyValuePair.Create).ToDictionary();
            return one => ranks[key(one)];
        }
    }

    /// <summary>
    /// The part that is plotted. A whole catalogue would fill hundreds of plots, which nobody could read or open.
    /// </summary>
    public FamilyResults Plotted()
    {
        var kept = All.GroupBy(result => result.Case.ImplementationId)
            .OrderBy(cases =>
                (
                    cases.All(result => result.Energy is null),
                    cases.Key.Variant.Length > 0,
                    CaseLabels.SecurityMarkOf(cases.First()) is not null
                )
            )
            .Take(MaxPlotted)
            .Select(cases => cases.Key)
            .ToHashSet();
        var count = All.DistinctBy(result => result.Case.ImplementationId).Count();
        return count == kept.Count
            ? this
            : new FamilyResults(Id, [.. All.Where(result => kept.Contains(result.Case.ImplementationId))])
            {
                Names = Names,
                Selection =
                    FormattableString.Invariant(
                        $"Only {kept.Count} of the family's {count:N0} implementations are plotted: "
                    ) + "metered ones first, then default variants. The tables hold them all.",
            };
    }

    /// <summary>
    /// The security level within which a case is compared; null where the family is compared as a whole.
    /// </summary>
    public int? SecurityLevelOf(CaseResult result) => IsPublicKey ? result.Facts.Security.Bits : null;

    /// <summary>Whether the job is judged by the megabyte.</summary>
    public bool IsBulk(SizedOperation job) => !IsPublicKey && !IsOccasional && job.SizeBytes is not null;

    public CaseMetric Speed(SizedOperation job) => IsBulk(job) ? CaseMetric.Throughput : CaseMetric.Latency;

    public CaseMetric EnergyEfficiency(SizedOperation job, EnergyKind kind) =>
        IsBulk(job) ? CaseMetric.Efficiency(kind) : CaseMetric.Energy(kind);

    /// <summary>What a reader asks about first. Keys are made seldom, and a whole exchange says most.</summary>
    public IEnumerable<SizedOperation> LeadingSizedOperations(IEnumerable<CaseResult> results)
    {
        var jobs = MainSizedOperations(results);
        return jobs.Where(job => job.Operation != "keygen" || jobs.Count == 1)
            .OrderBy(job => job.Operation != "exchange")
            .Take(IsPublicKey ? 2 : 1);
    }

    /// <summary>The jobs that the family is known for, or failing those its first.</summary>
    public IReadOnlyList<SizedOperation> MainSizedOperations(IEnumerable<CaseResult> results)
    {
        var jobs = SizedOperation.Typical(results, preferLarge: true);
        var main = jobs.Where(job => IsBulk(job) || MainOperations.Contains(job.Operation)).ToList();
        return main.Count > 0 ? main : [.. jobs.Take(1)];
    }
}
