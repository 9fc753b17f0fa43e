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
        if (Repetition.Of(run) is not { } repetition)
        {
            return usual;
        }

        var study = repetition.Study;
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
                            new[] { Gains(repetition, device, Metric.Time), Gains(repetition, device, Metric.Energy) }
                        )
                        .OfType<string>(),
                ]
            ),
            Claims("Claims that hold", Outcome.Holds),
            Claims("Claims reversed", Outcome.Reversed),
            Claims("Too close to call", Outcome.TooClose),
            new("Not measured", [.. NotMeasured(repetition)]),
            new(
                "Guided steps",
                [
                    .. study
                        .Steps.GroupBy(step => repetition.Step(step).IsDone)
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

        Finding Claims(string topic, Outcome outcome) =>
            new(
                topic,
                [
                    .. repetition
                        .Claims.Where(judged => judged.Now.Outcome == outcome)
                        .Select(judged =>
                            $"Claim {judged.Number}{Marks(judged)}: {judged.Claim.Text}{OwnValues(judged)}"
                        ),
                ]
            );
    }

    private static string Marks(JudgedClaim judged) =>
        judged.Provenance == Provenance.None ? "" : $" ({string.Join(", ", Wording.Marks(judged.Provenance))})";

    private static string OwnValues(JudgedClaim judged) =>
        judged.Then.Outcome == Outcome.Reversed ? " The paper's own values contradict it." : "";

    private static IEnumerable<string> NotMeasured(Repetition repetition)
    {
        var missing = repetition.Claims.Where(judged => judged.Now.Outcome == Outcome.NotMeasured).ToList();
        if (missing.Count > 0)
        {
            yield return $"{missing.Count} of the {repetition.Claims.Count} "
                + $"claims{(missing.Count > 10 ? "" : $": {Numbers(missing)}")}.";
        }

        var hints = missing
            .Where(judged => judged.ByTime is not null)
            .GroupBy(judged => judged.ByTime!.Outcome)
            .OrderBy(same => same.Key)
            .Select(same => $"{Wording.Of(same.Key)}, {Numbers([.. same])}")
            .ToList();
        if (hints.Count > 0)
        {
            yield return "With seconds in place of joules, which is a hint and no verdict: "
                + $"{string.Join("; ", hints)}.";
        }

        static string Numbers(List<JudgedClaim> claims)
        {
            var numbers = claims.Select(judged => FormattableString.Invariant($"{judged.Number}"));
            return $"claim{(claims.Count > 1 ? "s" : "")} {Prose.List(numbers, 99)}";
        }
    }

    private static string? Gains(Repetition repetition, PublishedEvidence device, Metric metric)
    {
        List<double> gains =
        [
            .. repetition
                .Run.Results.Select(result =>
                    Wording.Gain(
                        device.Cost(result.Case, metric),
                        repetition.Measured.Cost(result.Case, metric),
                        Unit.Seconds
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
        return metric == Metric.Time
            ? $"The {device.Device.Name} took {Quantity.Number(gains.GeometricMean())} times as long as this "
                + $"device{spread}."
            : $"The {device.Device.Name} took {Quantity.Number(gains.GeometricMean())} times the energy{spread}. "
                + $"{repetition.BoundaryWarning}";
    }
}
