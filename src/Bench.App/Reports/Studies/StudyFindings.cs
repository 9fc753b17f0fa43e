using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;
using Bench.Core.Results;
using MathNet.Numerics.Statistics;

namespace Bench.App.Reports.Studies;

/// <summary>
/// What a study's run shows. It keeps the usual warnings, and puts the paper's claims in place of the rankings.
/// </summary>
internal static class StudyFindings
{
    private const string OneLaunch =
        "The verdicts rest on one launch of each case, and processes differ. "
        + "Confirm with --effort normal any that you will cite.";

    public static IReadOnlyList<Finding> InPlaceOf(IReadOnlyList<Finding> usual, SavedRun run)
    {
        if (StudyReplication.Of(run) is not { } replication)
        {
            return usual;
        }

        var study = replication.Study;
        var all = study.Cases().Count;
        Finding[] findings =
        [
            .. usual.Where(finding => finding.IsWarning),
            new(
                "Part of the study",
                run.Plan.Cases.Count < all
                    ? [$"This run has {run.Plan.Cases.Count} of the study's {Prose.Count(all, "case")}."]
                    : [],
                IsWarning: true
            ),
            new(
                "How sure",
                run.Results.Any(result => result.Time?.Launches.Count == 1) ? [OneLaunch] : [],
                IsWarning: true
            ),
            new("The paper", [study.Paper.Citation]),
            new(
                "Then and now",
                [
                    .. study
                        .Published.SelectMany(device =>
                            new[]
                            {
                                Gains(replication, device, CostMetric.Time),
                                Gains(replication, device, CostMetric.Energy),
                            }
                        )
                        .OfType<string>(),
                ]
            ),
            Claims("Claims that hold", ClaimOutcome.Holds),
            Claims("Claims reversed", ClaimOutcome.Reversed),
            Claims("Too close to call", ClaimOutcome.TooClose),
            new("Not measured", [.. NotMeasured(replication)]),
            new(
                "Guided steps",
                [
                    .. study
                        .Steps.GroupBy(step => replication.Step(step).IsDone)
                        .Select(steps =>
                            $"{(steps.Key ? "Done" : "Skipped")}: "
                            + $"{string.Join("; ", steps.Select(step => step.Title))}."
                        ),
                ]
            ),
            new(
                "Take care",
                [.. Findings.Cautions([.. run.Results.Where(result => result.Time is not null)], areRanked: false)]
            ),
        ];
        return [.. findings.Where(finding => finding.Sentences.Count > 0)];

        Finding Claims(string topic, ClaimOutcome outcome) =>
            new(
                topic,
                [
                    .. replication
                        .Claims.Where(judged => judged.Measured.Outcome == outcome)
                        .Select(judged =>
                            $"Claim {judged.Number}{Marks(judged)}: {judged.Claim.Text}{OwnValues(judged)}"
                        ),
                ]
            );
    }

    private static string Marks(EvaluatedClaim judged) =>
        judged.Provenance == Provenance.None ? "" : $" ({string.Join(", ", StudyFormat.Marks(judged.Provenance))})";

    private static string OwnValues(EvaluatedClaim judged) =>
        judged.Published.Outcome == ClaimOutcome.Reversed ? " The paper's own values contradict it." : "";

    private static IEnumerable<string> NotMeasured(StudyReplication replication)
    {
        var missing = replication.Claims.Where(judged => judged.Measured.Outcome == ClaimOutcome.NotMeasured).ToList();
        if (missing.Count > 0)
        {
            yield return $"{missing.Count} of the {replication.Claims.Count} "
                + $"claims{(missing.Count > 10 ? "" : $": {Numbers(missing)}")}.";
        }

        var hints = missing
            .Where(judged => judged.ByTime is not null)
            .GroupBy(judged => judged.ByTime!.Outcome)
            .OrderBy(same => same.Key)
            .Select(same => $"{StudyFormat.Of(same.Key)}, {Numbers([.. same])}")
            .ToList();
        if (hints.Count > 0)
        {
            yield return "With seconds in place of joules, which is a hint and no verdict: "
                + $"{string.Join("; ", hints)}.";
        }

        static string Numbers(List<EvaluatedClaim> claims)
        {
            var numbers = claims.Select(judged => FormattableString.Invariant($"{judged.Number}"));
            return $"claim{(claims.Count > 1 ? "s" : "")} {Prose.List(numbers, 99)}";
        }
    }

    private static string? Gains(StudyReplication replication, PublishedFigures device, CostMetric metric)
    {
        List<double> gains =
        [
            .. replication
                .Run.Results.Select(result =>
                    StudyFormat.CostRatio(
                        device.Cost(result.Case, metric),
                        replication.Measured.Cost(result.Case, metric),
                        FigureUnit.Seconds
                    )
                )
                .OfType<double>(),
        ];
        if (gains.Count == 0)
        {
            return null;
        }

        var spread =
            gains.Count > 1
                ? $" (geometric mean of {gains.Count} cases, from {Quantity.Number(gains.Min())} to "
                    + $"{Quantity.Number(gains.Max())})"
                : " (one case)";
        return metric == CostMetric.Time
            ? $"The {device.Device.Name} took {Quantity.Number(gains.GeometricMean())} times as long as this "
                + $"device{spread}."
            : $"The {device.Device.Name} took {Quantity.Number(gains.GeometricMean())} times the energy{spread}. "
                + $"{replication.BoundaryWarning}";
    }
}
