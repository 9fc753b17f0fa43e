using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Testing;

namespace Bench.Targets.Runs;

/// <summary>Whether five runs of a study give the same verdicts. The runs are kept, under artifacts/studies.</summary>
internal sealed class StudyVerdictTargets : ITargetGroup
{
    private const int Runs = 5;

    // Names a folder whose runs, such as hager2005-1, are judged in place of new ones.
    private const string FolderVariable = "CRYPTOBENCH_STUDY_RUNS";

    public string Name => "study-verdicts";

    public IEnumerable<Target> Measure()
    {
        var kept = Environment.GetEnvironmentVariable(FolderVariable);
        var parent = kept
            ?? Path.Combine(Repository.Root, "artifacts", "studies", $"{DateTime.UtcNow:yyyyMMdd-HHmmss}");
        foreach (var name in StudyList.Names)
        {
            var folders = Enumerable.Range(1, Runs).Select(run => Path.Combine(parent, $"{name}-{run}")).ToList();
            if (kept is null)
            {
                folders.ForEach(folder => Run(name, folder));
            }

            foreach (
                var target in Judge(StudyList.Get(name), folders.FindAll(Directory.Exists).ConvertAll(RunFile.Load))
            )
            {
                yield return target;
            }
        }
    }

    private static void Run(string study, string folder)
    {
        using var program = Cli.Start("run", "--study", study, "--energy", "none", "--out", folder);
        program.Wait(minutes: 30);
    }

    // Without a meter an energy claim counts by its hint. One that no run can judge would always agree, and is left out.
    private static IEnumerable<Target> Judge(Study study, List<SavedRun> runs)
    {
        var verdicts = runs.SelectMany(run => StudyVerdicts.Of(study, new MeasuredInputs(run, study.Statistic)))
            .ToLookup(judged => judged.Number, judged => judged.VerdictOrHint);
        var claims = verdicts
            .SelectMany(claim => claim, (claim, verdict) => (claim.Key, verdict.Outcome))
            .GroupBy(judged => judged.Key, judged => judged.Outcome)
            .Where(outcomes => outcomes.Any(outcome => outcome != ClaimOutcome.NotMeasured))
            .ToList();
        var changing = claims.FindAll(outcomes => outcomes.Distinct().Count() > 1);
        var flipping = changing.Count(one => one.Contains(ClaimOutcome.Holds) && one.Contains(ClaimOutcome.Reversed));
        var undecided = claims.Count(outcomes => outcomes.All(outcome => outcome == ClaimOutcome.Undecided));
        var complete = runs.Count(run => run.Results.Count(result => !result.IsUnfinished) == study.Cases().Count);
        var name = study.Paper.Key;
        return
        [
            new($"{name}: complete runs", complete, AtLeast: Runs),
            new($"{name}: claims that both hold and are reversed", runs.Count > 1 ? flipping : double.NaN, AtMost: 0),
            new(
                $"{name}: percent of claims that keep one verdict",
                runs.Count > 1 ? 100.0 * (claims.Count - changing.Count) / claims.Count : double.NaN,
                AtLeast: 85,
                Detail: $"{claims.Count} claims, {undecided} always undecided; "
                    + string.Join("; ", changing.Select(outcomes => $"{outcomes.Key}: {string.Join(' ', outcomes)}"))
            ),
            new(
                $"{name}: percent of ratios that differ between two runs by more than their intervals allow",
                PercentDiffering(verdicts.SelectMany(claim => claim)),
                AtMost: 5
            ),
        ];
    }

    // A ratio without an error, such as one of two lengths, could never differ and is left out.
    private static double PercentDiffering(IEnumerable<Verdict> verdicts)
    {
        var ratios =
            from reading in verdicts.SelectMany(verdict => verdict.Checks).Select(check => check.Reading)
            where !reading.IsDisturbed && reading.ErrorByInput.Values.Any(error => error > 0)
            group reading.Ratio!.Estimate by (
                reading.Check.Ratio.Label,
                string.Join(' ', reading.Providers)
            ) into ofRuns
            select ofRuns.Distinct().ToList();
        var pairs = ratios.SelectMany(ofRuns =>
            ofRuns.SelectMany((one, at) => ofRuns.Skip(at + 1).Select(other => Differ(one, other)))
        );
        return pairs.Select(differ => differ ? 100 : 0.0).DefaultIfEmpty(double.NaN).Average();

        static bool Differ(Estimate one, Estimate other) =>
            Math.Abs(Math.Log(one.Value / other.Value))
            > double.Hypot(Math.Log(one.High / one.Value), Math.Log(other.High / other.Value));
    }
}
