using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Analysis.Studies;

/// <summary>Which cases of a study are metered unless all are asked for: those that a claim needs, in one charge.</summary>
/// <param name="Needed">The most important first, so that any first part of the list serves the claims best.</param>
internal sealed record StudyMetering(IReadOnlyList<BenchCase> Needed)
{
    public const string HowToMeterAll = "Add --meter all to meter every case.";
    public const string NothingNeeded = $"No claim of the study needs these cases' energy. {HowToMeterAll}";

    // Room is left for a battery that is not quite full, for the charge floor, and for a thirsty laptop.
    private const double UsableCharge = 0.7;
    private const double MeteringWatts = 9;

    /// <summary>How long one charge lasts under metering; without a battery, for ever.</summary>
    public static double ChargeSeconds(double? fullJoules) =>
        (fullJoules ?? double.PositiveInfinity) * UsableCharge / MeteringWatts;

    /// <summary>A run that already has an energy source keeps it when it is resumed.</summary>
    public static bool NeedsNothing(SavedRun run) =>
        run.EnergySource is null && Of(run.Plan, run.Plan.Cases) is { Needed.Count: 0 };

    /// <summary>Null for a run that is no study, or that asks for all.</summary>
    /// <param name="cases">Those that this device can run.</param>
    public static StudyMetering? Of(RunPlan plan, IReadOnlyList<BenchCase> cases)
    {
        if (plan.MetersAll || StudyList.Find(plan.Study) is not { } study)
        {
            return null;
        }

        var asked = new CaseCollector(study.CheckedRatios());
        var powers = Study.WithCounterparts(asked.NeedingPower).ToHashSet();
        var ranked =
            from benchCase in Study.WithCounterparts(asked.NeedingEnergy).Intersect(cases)
            group benchCase by PowerGroup.Of(benchCase) into members
            from entry in MostDifferentFirst(members).Select((one, rank) => (Case: one, Rank: rank))
            orderby entry.Rank >= PowerGroup.MinMetered, !powers.Contains(entry.Case), entry.Rank
            select entry.Case;

        // A rerun and a trace need windows of their own.
        var essential = study.Rerun.Concat(study.Traces.Select(trace => trace.Case)).Intersect(cases);
        return new StudyMetering([.. essential.Union(ranked)]);
    }

    /// <param name="room">How many cases one charge has room for.</param>
    public (IReadOnlyList<BenchCase> Metered, string Explanation) Within(double room)
    {
        var count = (int)Math.Min(Needed.Count, Math.Max(1, room));
        var choice =
            count == Needed.Count
                ? $"The study meters the {Needed.Count} cases whose energy a claim needs."
                : $"To fit one charge, the study meters {count} of the {Needed.Count} cases whose energy a claim needs.";
        const string Sharing = "In its tables the others share a power where metered cases of their kind agree on one.";
        return ([.. Needed.Take(count)], Needed.Count == 0 ? NothingNeeded : $"{choice} {Sharing} {HowToMeterAll}");
    }

    // Every algorithm once, then its other operations, and only then further sizes, which can share a power.
    private static IEnumerable<BenchCase> MostDifferentFirst(IEnumerable<BenchCase> cases) =>
        TakingTurns(
            cases
                .GroupBy(one => one.Algorithm)
                .Select(algorithm =>
                    TakingTurns(algorithm.OrderByDescending(one => one.SizeBytes).GroupBy(WithoutSize))
                )
        );

    private static BenchCase WithoutSize(BenchCase benchCase) => benchCase with { SizeBytes = null };

    private static IEnumerable<BenchCase> TakingTurns(IEnumerable<IEnumerable<BenchCase>> queues) =>
        queues
            .SelectMany(queue => queue.Select((one, turn) => (Case: one, Turn: turn)))
            .OrderBy(entry => entry.Turn)
            .Select(entry => entry.Case);
}
