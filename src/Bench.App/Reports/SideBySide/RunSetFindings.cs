using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.Core.Results;

namespace Bench.App.Reports.SideBySide;

/// <summary>What several runs show together, in plain words. What limits the figures comes first.</summary>
internal static class RunSetFindings
{
    public static IReadOnlyList<Finding> Of(RunSet runSet, IReadOnlyList<FamilyRanking> familyRankings)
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
                    .. familyRankings
                        .Where(familyRanking => familyRanking.Family.Id == family.Id)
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

    private static string Names(IEnumerable<LabelledRun> labelledRuns) =>
        Prose.List(labelledRuns.Select(labelledRun => $"“{labelledRun.Label}”"), most: 3);

    private static List<string> Gathered(RunSet runSet, Func<SavedRun, IEnumerable<string>> sentencesOf) =>
        [
            .. from labelledRun in runSet.Runs
            from sentence in sentencesOf(labelledRun.Run)
            group labelledRun by sentence into same
            select $"{Names(same)}: {same.Key}",
        ];

    private static IEnumerable<string> EnergyLimits(RunSet runSet)
    {
        if (runSet.Kinds.Count > 1)
        {
            var kinds = runSet.Kinds.Select(kind =>
                $"Boundary {kind.Tag}: {Names(runSet.Runs.Where(labelledRun => labelledRun.Kinds.Contains(kind)))}."
            );
            yield return string.Join(' ', kinds.Prepend(RunSet.MixedBoundaries));
        }

        if (runSet.Kinds.Any(kind => kind.IsAssumed))
        {
            var assumed = runSet.Runs.Where(labelledRun => labelledRun.Kinds.Any(kind => kind.IsAssumed));
            yield return $"{Names(assumed)}: {EnergyKind.AssumedWarning}";
        }

        if (runSet.Runs.Where(labelledRun => labelledRun.Kinds.Count == 0).ToList() is { Count: > 0 } without)
        {
            var lack =
                runSet.Kinds.Count == 0
                    ? "No run has energy figures"
                    : $"There are no energy figures for {Names(without)}";
            yield return $"{lack}. Each run's own report says why.";
        }
    }

    private static string Sentence(FamilyRanking familyRanking)
    {
        var last = familyRanking.Costs[^1].Entrant;
        var times = PairwiseComparison.FormatRatio(familyRanking.Costs[^1].Cost.Value);
        var (topic, wins, loses) = familyRanking.Kind is { } kind
            ? ($"Energy ({kind.Tag})", "uses least", $"uses {times} times as much")
            : ("Time", "is fastest", $"takes {times} times as long");
        var lead =
            $"{Names(familyRanking.TiedLeaders)} {(familyRanking.TiedLeaders.Count == 1 ? wins : "are too close to call")}";
        var tail = familyRanking.TiedLeaders.Contains(last) ? "" : $"; {Names([last])} {loses}";
        var cases = Prose.Count(familyRanking.Cases, "case");
        return $"{topic}, over {cases} that {familyRanking.Costs.Count} runs share: {lead}{tail}.";
    }
}
