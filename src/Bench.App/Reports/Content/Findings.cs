using Bench.App.Output;
using Bench.App.Reports.Studies;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

internal sealed record Finding(string Topic, IReadOnlyList<string> Sentences, bool IsWarning = false)
{
    /// <summary>It names a leader that another run could reverse.</summary>
    public bool HasUnconfirmedLead { get; init; }
}

/// <summary>What a run shows, in plain words. What limits the figures comes first.</summary>
internal static class Findings
{
    public static IReadOnlyList<Finding> Of(SavedRun run, IReadOnlyList<FamilyResults> families) =>
        StudyFindings.InPlaceOf(Usual(run, families), run);

    /// <summary>As for a run that is no study.</summary>
    public static IReadOnlyList<Finding> Usual(SavedRun run, IReadOnlyList<FamilyResults> families)
    {
        var timed = families.SelectMany(family => family.All).ToList();
        var leaders = families
            .Select(family =>
                family.IsOccasional
                    ? new Finding(family.Title, [.. OccasionalCalls.Findings(run, family)])
                    : new FamilyFindings(run, family).Find()
            )
            .ToList();
        var cautions = Cautions(timed).ToList();
        if (leaders.Exists(finding => finding.HasUnconfirmedLead))
        {
            cautions.Insert(0, FamilyFindings.UnconfirmedMeaning);
        }

        Finding[] findings =
        [
            new("Incomplete", [.. Gaps(run)], IsWarning: true),
            new("Warnings", [.. Warnings(run).Distinct()], IsWarning: true),
            new("Disturbed", [.. Disturbances(timed)], IsWarning: true),
            new("Energy", [.. EnergyLimits(run, timed)], IsWarning: true),
            .. leaders,
            new(PostQuantumFindings.Topic, [.. PostQuantumFindings.Of(families)]),
            new(LibraryFindings.Topic, [.. new LibraryFindings(families).Sentences()]),
            new("Threads", [.. Scaling(run, timed)]),
            new("Take care", cautions),
        ];
        return [.. findings.Where(finding => finding.Sentences.Count > 0)];
    }

    /// <summary>The run's own warnings. Missing energy is a finding by itself.</summary>
    public static IEnumerable<string> Warnings(SavedRun run) =>
        run.Warnings.Where(note => note.Code != Note.NoEnergy).Select(note => Prose.WithFullStop(note.Text));

    /// <summary>What the run was meant to hold and does not.</summary>
    public static IEnumerable<string> Gaps(SavedRun run)
    {
        if (run.Plan.Shard is { } part && JoinedRun.DescribeMissing([part.Index], part.Count) is { } others)
        {
            yield return $"This is part {part.Index} alone. {others}";
        }

        var finished = run.Results.Where(result => !result.IsUnfinished).Select(result => result.Case);
        if (run.Plan.Cases.Except(finished).Count() is > 0 and var missing)
        {
            yield return $"The run stopped with {missing} of its {Prose.Count(run.Plan.Cases.Count, "case")} still "
                + "to do. Run it again with --resume to finish them.";
        }

        if (run.Results.Where(result => result.Status == CaseStatus.Failed).ToList() is { Count: > 0 } failed)
        {
            yield return $"{Prose.Count(failed.Count, "case")} failed and gave no figure: "
                + $"{Prose.List(failed.Select(DisplayNames.Of(run).InProse))}.";
        }

        if (run.Results.All(result => result.Time is null))
        {
            var unavailable = run.Results.Count(result => result.Status == CaseStatus.Unavailable);
            yield return unavailable > 0
                ? $"Nothing was timed: this device cannot run {Prose.Count(unavailable, "case")}."
                : "Nothing was timed.";
        }
    }

    public static bool IsDisturbed(CaseResult result) =>
        result.HasNote(Note.OtherLoad, Note.Noisy, Note.Trend, Note.Disturbed);

    /// <summary>The notes on single cases that make their times less sure, summed up.</summary>
    public static IEnumerable<string> Disturbances(IReadOnlyList<CaseResult> results)
    {
        var loaded = With(Note.OtherLoad);
        var unsteady = With(Note.Noisy, Note.Trend, Note.Disturbed);
        var timed = results.Count(result => result.Time is not null);
        if (loaded > 0)
        {
            yield return $"Other programs were busy during {loaded} of {Prose.Count(timed, "case")}, "
                + "which may read too slow.";
        }

        if (unsteady > 0)
        {
            yield return $"The time was unsteady in {unsteady} of {Prose.Count(timed, "case")}.";
        }

        int With(params string[] codes) => results.Count(result => result.HasNote(codes));
    }

    public static List<string> EnergyLimits(SavedRun run, IReadOnlyList<CaseResult> timed)
    {
        var kinds = EnergyKind.In(timed);
        var reasons = run
            .Warnings.Where(note => note.Code == Note.NoEnergy)
            .Select(note => Prose.WithFullStop(note.Text))
            .ToList();
        if (kinds.Count == 0 && reasons.Count == 0 && timed.Count > 0)
        {
            var commonest = timed
                .SelectMany(result => result.Notes)
                .Where(note => note.Code == Note.NoEnergy)
                .GroupBy(note => note.Text)
                .MaxBy(text => text.Count());
            reasons.Add(
                $"No case has an energy figure. {Prose.WithFullStop(Prose.Capitalise(commonest?.Key ?? ""))}".TrimEnd()
            );
        }

        if (kinds.Count > 0 && timed.Count(result => result.Energy is null) is > 0 and var without)
        {
            reasons.Add(
                $"Energy is known for {timed.Count - without} of {timed.Count} timed cases. "
                    + "The cells of the others are empty."
            );
        }

        if (kinds.Any(kind => kind.IsAssumed))
        {
            reasons.Add(EnergyKind.AssumedWarning);
        }

        if (kinds.Count > 1)
        {
            reasons.Add(
                "These joules have different boundaries and cannot be ranked together: "
                    + $"{string.Join("; ", kinds.Select(kind => kind.Tag))}."
            );
        }

        return reasons;
    }

    public static IEnumerable<string> Scaling(SavedRun run, IReadOnlyList<CaseResult> timed) =>
        from pairwise in PairwiseComparison.AgainstOneThread(timed)
        group pairwise by pairwise.First.Case.Threads into count
        orderby count.Key
        let range = Prose.Range(count.Select(pairwise => pairwise.Ratio), PairwiseComparison.FormatRatio)
        select count.All(pairwise => pairwise.IsTooClose)
            ? $"{count.Key} threads against one are too close to call."
            : $"{count.Key} threads do {range} times the work of one in the same "
                + $"time{(run.Plan.Cores is { } cores ? $", on cores: {cores}" : "")}.";

    public static IEnumerable<string> Cautions(IReadOnlyList<CaseResult> timed, bool areRanked = true)
    {
        if (Marked(Note.Broken) is { Length: > 0 } broken)
        {
            yield return "Broken, and timed only for comparison: "
                + $"{broken}.{(areRanked ? " The rankings above leave them out." : "")}";
        }

        if (Marked(SecurityMark.Deprecated) is { Length: > 0 } deprecated)
        {
            yield return "Deprecated, and not for new use: "
                + $"{deprecated}.{(areRanked ? " The rankings above leave them out." : "")}";
        }

        if (areRanked && timed.Any(LibraryFindings.KeepsPeerKey))
        {
            yield return "By default, system's agree keeps the peer's key decoded and the other providers' does not. "
                + "Compare them on exchange, or with --variant key=fresh.";
        }

        if (Marked(Note.Unverified) is { Length: > 0 } unverified)
        {
            yield return $"Unverified: {unverified}; {CaseLabels.UnverifiedMeaning}";
        }

        if (timed.Any(result => result.Case.Provider == Provider.Builtin))
        {
            yield return OwnTerms.Builtin;
        }

        if (Marked(CaseLabels.WebAssembly).Length > 0)
        {
            yield return CaseLabels.WebAssemblyMeaning;
        }

        // A variant is named only where the algorithm also ran without the mark.
        string Marked(string mark)
        {
            var marked = timed.ToLookup(result => CaseLabels.Marks(result).Contains(mark));
            var clean = marked[false].Select(result => result.Case.Algorithm).ToHashSet();
            return Prose.List(
                marked[true]
                    .Select(result =>
                        clean.Contains(result.Case.Algorithm)
                            ? DisplayNames.Algorithm(result)
                            : AlgorithmNames.Of(result.Case.Algorithm)
                    ),
                most: 8
            );
        }
    }
}
