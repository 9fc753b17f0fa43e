using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Results;

namespace Bench.App.Reports.Comparison;

/// <summary>What a comparison shows, in plain words.</summary>
internal static class ComparisonFindings
{
    private const int MaxNamed = 3;

    public static IReadOnlyList<Finding> Of(RunComparison comparison, double? failAbovePercent)
    {
        var differences = comparison.Differences.Select(difference =>
            $"{Prose.Capitalise(difference.Name)}: {difference.Values[0]} in OLD, {difference.Values[1]} in NEW."
        );
        Finding[] findings =
        [
            new("Method", [.. Method(comparison)]),
            new(
                "Differences between the runs",
                [
                    .. differences.DefaultIfEmpty(
                        "None in device, runtime, library versions, power mode or energy boundary."
                    ),
                ]
            ),
            new("Warnings", Warnings(comparison), IsWarning: true),
            new(
                "Time",
                [
                    .. Summary(comparison.Cases, one => one.Time, comparison.MeanTime, "slower", "faster"),
                    .. OneSided(comparison),
                ]
            ),
            new("Energy", [.. EnergySummary(comparison)]),
            .. failAbovePercent is { } percent ? [ThresholdFinding(comparison, percent)] : Array.Empty<Finding>(),
        ];
        return [.. findings.Where(finding => finding.Sentences.Count > 0)];
    }

    public static IReadOnlyList<string> Warnings(RunComparison comparison)
    {
        List<string> warnings = [.. Own("OLD", comparison.Old), .. Own("NEW", comparison.New)];
        if (comparison.Old.Device with { Os = comparison.New.Device.Os } != comparison.New.Device)
        {
            warnings.Add("The runs come from different devices, so a change need not come from the code.");
        }

        var busy = comparison.Cases.Count(one =>
            one.WasBusy && (one.Time.Significant || one.Energy?.Significant == true)
        );
        if (busy > 0)
        {
            warnings.Add(
                $"Other programs may have caused the significant change in {Prose.Count(busy, "case")}, marked busy. "
                    + "Repeat on a quiet machine, or use --interleave."
            );
        }

        if (comparison.IncomparableEnergies > 0)
        {
            warnings.Add(
                $"The joules of {Prose.Count(comparison.IncomparableEnergies, "case")} are not compared, "
                    + "because they are assumed or have different boundaries."
            );
        }

        return warnings;

        static IEnumerable<string> Own(string side, SavedRun run) =>
            Findings
                .Gaps(run)
                .Concat(Findings.Disturbances(run.Results))
                .Concat(Findings.Warnings(run))
                .Distinct()
                .Select(text => $"{side}: {text}");
    }

    public static string Failure(IReadOnlyList<string> offenders, double percent) =>
        $"--fail-above {percent} % is exceeded by {Prose.List(offenders, MaxNamed)}.";

    public static string Doubt(RunComparison comparison, double percent)
    {
        var open = comparison
            .Inconclusive(percent)
            .Select(figure => $"{figure.Label} (up to {ComparisonTables.Percent(figure.HighPercent)})");
        var cure = comparison.IsPaired ? "Raise --pairs." : "Raise --effort, or use --interleave on the two builds.";
        return $"Nothing is shown to be worse by more than {percent} %, but that is not ruled out for "
            + $"{Prose.List(open, MaxNamed)}. {cure}";
    }

    private static Finding ThresholdFinding(RunComparison comparison, double percent) =>
        comparison.Outcome(percent) switch
        {
            ThresholdOutcome.Failed => new("Failed", [Failure(comparison.Regressions(percent), percent)], true),
            ThresholdOutcome.Inconclusive => new("Inconclusive", [Doubt(comparison, percent)], IsWarning: true),
            _ => new("Passed", [$"Every interval rules out a change of more than {percent} % for the worse."]),
        };

    private static IEnumerable<string> Method(RunComparison comparison)
    {
        yield return comparison.IsPaired
            ? $"The builds took turns in {comparison.Cases.Min(one => one.New.Time!.Launches.Count)} pairs of "
                + "workers. A change comes from neighbouring turns, so it may differ from the ratio of the two figures."
            : "The runs were timed apart, so each interval includes the change in the machine's own speed. "
                + "To see smaller changes, use --interleave on the two builds.";
        var allowances = comparison.Cases.Select(one => one.AllowancePercent).Where(percent => percent > 0).ToList();
        if (allowances.Count > 0)
        {
            yield return $"The time of {Prose.Count(allowances.Count, "case")} has an allowance of "
                + $"{string.Join(" or ", allowances.Distinct().Order())} % (--allowance), "
                + "for noise that its launches cannot show.";
        }

        yield return "p is corrected for the number of figures (Holm). ~ means that no change is shown, "
            + "not that there is none.";
    }

    private static IEnumerable<string> EnergySummary(RunComparison comparison)
    {
        var metered = comparison.Cases.Where(one => one.Energy is not null).ToList();
        return comparison.MeanEnergy is { } mean
            ? Summary(metered, one => one.Energy!, mean, "more energy", "less energy")
            : [];
    }

    private static IEnumerable<string> Summary(
        IReadOnlyList<CaseChange> cases,
        Func<CaseChange, Change> changeOf,
        Change mean,
        string worse,
        string better
    )
    {
        var byVerdict = cases
            .OrderByDescending(one => Math.Abs(Math.Log(1 + (changeOf(one).Percent / 100))))
            .ToLookup(one => changeOf(one).Verdict);
        var verdict = mean switch
        {
            { Significant: true } => "significant",
            { Verdict: ChangeVerdict.Unconfirmed } => "unconfirmed",
            _ => "not significant",
        };
        yield return $"Geometric mean over {Prose.Count(cases.Count, "case")}: "
            + $"{ComparisonTables.Percent(mean.Percent)} ({ComparisonTables.Interval(mean)}), {verdict}.";
        (string Opening, ChangeVerdict Verdict)[] groups =
        [
            ($"Significantly {worse}", ChangeVerdict.Worse),
            ($"Significantly {better}", ChangeVerdict.Better),
            ("Unconfirmed, since noise between runs could explain them", ChangeVerdict.Unconfirmed),
        ];
        foreach (var (opening, group) in groups.Where(group => byVerdict.Contains(group.Verdict)))
        {
            var named = byVerdict[group]
                .Select(one => $"{one.New.Case.Label} ({ComparisonTables.Percent(changeOf(one).Percent)})");
            yield return $"{opening}: {Prose.List(named, MaxNamed)}.";
        }

        if (!cases.Any(one => changeOf(one).Significant))
        {
            yield return "No single case changed significantly.";
        }
    }

    private static IEnumerable<string> OneSided(RunComparison comparison) =>
        comparison.OnlyOld.Count + comparison.OnlyNew.Count == 0
            ? []
            :
            [
                $"Not compared: {Prose.Count(comparison.OnlyOld.Count, "case")} only in OLD and "
                    + $"{comparison.OnlyNew.Count} only in NEW.",
            ];
}
