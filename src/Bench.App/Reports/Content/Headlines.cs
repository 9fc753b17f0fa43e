using Bench.App.Output;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

/// <summary>The few findings that a reader meets first, in words that need no explaining.</summary>
internal static class Headlines
{
    private const int Max = 5;

    // A few disturbed cases are their own rows' business. This many put the whole run in doubt.
    private const double DisturbedShare = 0.2;

    private const int MaxWarnings = 2;

    public static IReadOnlyList<Finding> Of(SavedRun run, IReadOnlyList<FamilyResults> families)
    {
        // A study's run is there for the paper's claims, and its cases are no choices.
        families = run.Plan.Study is null ? families : [];
        var leaders = Shortlist.Of(families).Where(list => list.Choices.Count > 1).Select(Leader).ToList();
        Finding[] byImportance =
        [
            Doubts(run),
            .. leaders.Take(1),
            .. families
                .Where(family => family.IsOccasional)
                .Select(calls => new Finding(calls.Title, [.. OccasionalCalls.Findings(run, calls)])),
            new(LibraryFindings.Topic, [.. new LibraryFindings(families).Sentences().Take(2)]),
            new("Post-quantum", [.. PostQuantumFindings.InBrief(families)]),
            new("Threads", [.. Findings.Scaling(run, [.. families.SelectMany(family => family.All)]).TakeLast(1)]),
            .. leaders.Skip(1),
        ];
        return [.. byImportance.Where(finding => finding.Sentences.Count > 0).Take(Max)];
    }

    /// <summary>What limits the whole run. It has no sentence if nothing does.</summary>
    private static Finding Doubts(SavedRun run)
    {
        var timed = run.Results.Where(result => result.Time is not null).ToList();
        List<string> doubts = [.. Findings.Gaps(run), .. Findings.Warnings(run).Distinct()];
        if (timed.Count(Findings.IsDisturbed) is var disturbed && disturbed > DisturbedShare * timed.Count)
        {
            doubts.Add($"{disturbed} of {Prose.Count(timed.Count, "timing")} were disturbed, and may read too slow.");
        }

        if (EnergyKind.In(timed).Any(kind => kind.IsAssumed))
        {
            doubts.Insert(0, EnergyKind.AssumedWarning);
        }

        var rest = doubts.Count - MaxWarnings;
        string[] more = rest > 0 ? [$"The full findings have {Prose.Count(rest, "more warning")}."] : [];
        return new Finding("Take care", [.. doubts.Take(MaxWarnings), .. more], IsWarning: true);
    }

    /// <summary>For a report of several runs: its first warning, and how its other findings start.</summary>
    public static IReadOnlyList<Finding> Abridge(IReadOnlyList<Finding> findings) =>
        [
            .. findings
                .Where(finding => finding.IsWarning)
                .Take(1)
                .Concat(findings.Where(finding => !finding.IsWarning))
                .Take(Max)
                .Select(finding => finding with { Sentences = [.. finding.Sentences.Take(2)] }),
        ];

    /// <summary>Why the run has no joules; nothing if it has some.</summary>
    public static IEnumerable<string> MissingEnergy(SavedRun run) =>
        run.Results.Any(result => result.Energy is not null)
            ? []
            : Findings.EnergyLimits(run, [.. run.Results.Where(result => result.Time is not null)]);

    private static Finding Leader(Shortlist list)
    {
        var (family, job, _) = list;
        var speed = new Leaderboard(family.Speed(job), list.Choices);
        var level = family.SecurityLevelOf(speed.Leader) is { } bits ? $", {bits}-bit security" : "";
        var verdict =
            speed.TiedLeaders.Count > 1
                ? $"{Names(family, speed.TiedLeaders)} are about as fast as each other, at up to {speed.BestFigure}"
                : $"{family.Names.InProse(speed.Leader)} is the fastest up-to-date choice, at {speed.BestFigure}: "
                    + $"{PairwiseComparison.FormatRatio(speed.Lead.Ratio)} times as fast as "
                    + $"{family.Names.InProse(speed.Ranked[1])}{Reservation(speed)}";
        return new Finding($"{family.Title} ({job.Title}{level})", [$"{verdict}.", .. OnEnergy(list, speed)]);
    }

    // All must have joules, or "least" would not be known.
    private static IEnumerable<string> OnEnergy(Shortlist list, Leaderboard speed) =>
        from kind in EnergyKind.In(list.Field)
        let energy = new Leaderboard(list.Results.EnergyEfficiency(list.Job, kind), list.Field)
        where !kind.IsAssumed && energy.Ranked.Count == list.Field.Count && energy.TiedLeaders.Count == 1
        let isFastest = speed.TiedLeaders.Count == 1 && speed.Leader == energy.Leader
        select $"{(isFastest ? "It also" : list.Results.Names.InProse(energy.Leader))} needs least energy"
            + $"{Reservation(energy)}.";

    private static string Names(FamilyResults family, IEnumerable<CaseResult> results) =>
        Prose.List(results.Select(family.Names.InProse), most: 2);

    private static string Reservation(Leaderboard board) =>
        board.Lead.IsUnconfirmed ? ", though another run could reverse that" : "";
}
