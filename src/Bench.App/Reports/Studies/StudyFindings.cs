using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Studies;

/// <summary>
/// What a study's run shows. It keeps the usual warnings, and puts the paper's claims in place of the rankings.
/// </summary>
internal static class StudyFindings
{
    /// <summary>For the terminal, which has no table of claims, and ends on what matters most.</summary>
    public static IReadOnlyList<Finding> InPlaceOf(IReadOnlyList<Finding> usual, SavedRun run) =>
        StudyReplication.Of(run) is not { } replication
            ? usual
            :
            [
                .. Background(replication, usual),
                .. Claims(replication),
                new("In short", [StudySummary.Paragraph(replication)]),
            ];

    /// <summary>All but the claims.</summary>
    public static IReadOnlyList<Finding> Background(StudyReplication replication, IEnumerable<Finding> usual)
    {
        var (run, study) = (replication.Run, replication.Study);
        var all = study.Cases();
        var planned = all.Intersect(run.Plan.Cases).Count();
        Finding[] findings =
        [
            .. usual.Where(finding => finding.IsWarning),
            new(
                "Part of the study",
                planned < all.Count ? [$"This run has {planned} of the study's {Prose.Count(all.Count, "case")}."] : [],
                IsWarning: true
            ),
            new("How sure", [.. Caution(run)], IsWarning: true),
            new("The paper", [study.Paper.Citation]),
            new("Then and now", [.. StudySummary.Gains(replication)]),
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
    }

    private static IEnumerable<string> Caution(SavedRun run) =>
        run.Results.Max(result => result.Time is { } time ? NoiseModel.AllowancePercent(time) : (double?)null)
            is > 0
                and var percent
            ?
            [
                FormattableString.Invariant(
                    $"Some intervals do not cover a second run, so a difference of up to {percent} % between those cases "
                ) + "decides nothing. Run the study again, to its end, before you cite a verdict.",
            ]
            : [];

    private static IEnumerable<Finding> Claims(StudyReplication replication) =>
        from judged in replication.Claims
        group judged by judged.Measured.Outcome into same
        orderby same.Key
        select same.Key == ClaimOutcome.NotMeasured
            ? new Finding("Undecided: not measured", [.. NotMeasured([.. same])])
            : new Finding(
                Prose.Capitalise(StudyFormat.Of(same.Key)),
                [
                    .. same.Select(one =>
                        $"Claim {one.Number}{Marks(one)}. {new ClaimSentences(replication, one).ThenAndNow}"
                    ),
                ]
            );

    private static string Marks(EvaluatedClaim judged) =>
        judged.Measured.Provenance is var provenance && provenance != Provenance.None
            ? $" ({string.Join(", ", StudyFormat.Marks(provenance))})"
            : "";

    private static IEnumerable<string> NotMeasured(List<EvaluatedClaim> missing)
    {
        yield return $"{Prose.Capitalise(Numbers(missing))}. The report says what each one lacks.";

        var hints = missing
            .Where(judged => judged.ByTime is not null)
            .GroupBy(judged => judged.ByTime!.Outcome)
            .OrderBy(same => same.Key);
        foreach (var same in hints)
        {
            yield return $"By time, which is a hint and no verdict, “{StudyFormat.Of(same.Key)}”: {Numbers([.. same])}.";
        }

        static string Numbers(List<EvaluatedClaim> claims)
        {
            var numbers = claims.Select(judged => FormattableString.Invariant($"{judged.Number}"));
            return $"claim{(claims.Count > 1 ? "s" : "")} {Prose.List(numbers, 99)}";
        }
    }
}
