using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.Core.Results;

namespace Bench.App.Reports.SideBySide;

/// <summary>What several runs show together, in plain words. What limits the figures comes first.</summary>
internal static class RunSetFindings
{
    public static IReadOnlyList<Finding> Of(RunSet runSet, IReadOnlyList<Standing> standings)
    {
        Finding[] findings =
        [
            new("Incomplete", Gathered(runSet, Findings.Gaps), IsWarning: true),
            new("Warnings", Gathered(runSet, Findings.Warnings), IsWarning: true),
            new("Disturbed", Gathered(runSet, run => Findings.Disturbances(run.Results)), IsWarning: true),
            new("Energy", [.. EnergyLimits(runSet)], IsWarning: true),
            .. runSet.Families.Select(family => new Finding(
                family.Title,
                [
                    .. standings
                        .Where(standing => standing.Family.Id == family.Id)
                        .Select(Sentence)
                        .DefaultIfEmpty(
                            "Not ranked: only one run has these, or the runs that do have no case in common."
                        ),
                ]
            )),
            new(
                "Take care",
                [.. Findings.Cautions([.. runSet.Families.SelectMany(family => family.All)], areRanked: false)]
            ),
        ];
        return [.. findings.Where(finding => finding.Sentences.Count > 0)];
    }

    private static string Names(IEnumerable<LabelledRun> entrants) =>
        Prose.List(entrants.Select(entrant => $"“{entrant.Label}”"), most: 3);

    private static List<string> Gathered(RunSet runSet, Func<SavedRun, IEnumerable<string>> sentencesOf) =>
        [
            .. from entrant in runSet.Entrants
            from sentence in sentencesOf(entrant.Run)
            group entrant by sentence into same
            select $"{Names(same)}: {same.Key}",
        ];

    private static IEnumerable<string> EnergyLimits(RunSet runSet)
    {
        if (runSet.Kinds.Count > 1)
        {
            var kinds = runSet.Kinds.Select(kind =>
                $"Boundary {kind.Tag}: {Names(runSet.Entrants.Where(entrant => entrant.Kinds.Contains(kind)))}."
            );
            yield return string.Join(' ', kinds.Prepend(RunSet.MixedBoundaries));
        }

        if (runSet.Kinds.Any(kind => kind.IsAssumed))
        {
            yield return $"{Names(runSet.Entrants.Where(entrant => entrant.Kinds.Any(kind => kind.IsAssumed)))}: {EnergyKind.AssumedWarning}";
        }

        if (runSet.Entrants.Where(entrant => entrant.Kinds.Count == 0).ToList() is { Count: > 0 } without)
        {
            yield return $"{(runSet.Kinds.Count == 0 ? "No run has energy figures" : $"There are no energy figures for {Names(without)}")}. Each run's own report says why.";
        }
    }

    private static string Sentence(Standing standing)
    {
        var (last, times) = (standing.Costs[^1].Entrant, PairwiseComparison.Times(standing.Costs[^1].Cost.Value));
        var lead = standing.Front is [var only]
            ? $"{Names([only])} {(standing.Kind is null ? "is fastest" : "uses least")}"
            : $"{Names(standing.Front)} are too close to call";
        var tail = standing.Front.Contains(last)
            ? ""
            : $"; {Names([last])} {(standing.Kind is null ? $"takes {times} times as long" : $"uses {times} times as much")}";
        return $"{(standing.Kind is { } kind ? $"Energy ({kind.Tag})" : "Time")}, over {Prose.Count(standing.Cases, "case")} that {standing.Costs.Count} runs share: {lead}{tail}.";
    }
}
