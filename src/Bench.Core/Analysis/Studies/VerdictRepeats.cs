using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Analysis.Studies;

/// <summary>The cases of a study whose further launches could still change a verdict.</summary>
internal static class VerdictRepeats
{
    // Haybittle and Peto's rule: only a far stricter test stops the launches early, so the last test keeps its level.
    private const double EarlyStopNoise = 1.5;

    // About the most that further launches can do. A verdict that even this leaves alone is not pursued.
    private const double BestNoise = 1.0 / 3;

    // Beyond this, launches would decide ties by effects as small as where a build happens to place its code.
    private const double SharpEnough = 1.03;

    // A case that adds less than this share of the largest error in a ratio is not worth launching for it.
    private const double MinErrorShare = 0.5;

    public static IReadOnlySet<BenchCase> Of(Study study, SavedRun run)
    {
        var cautious = new MeasuredInputs(run, study.Statistic) { TimeNoiseFactor = EarlyStopNoise };
        var hopeful = new MeasuredInputs(run, study.Statistic) { TimeNoiseFactor = BestNoise };
        var noisy =
            from verdicts in Verdicts(study, cautious).Zip(Verdicts(study, hopeful))
            where verdicts.First.Outcome != verdicts.Second.Outcome
            from reading in OpenChecks(verdicts.First, verdicts.Second)
            from benchCase in NoisiestCases(reading, cautious)
            select benchCase;
        var disturbed = CasesOfClaims(study).Where(one => cautious.Seconds(one) is { IsDisturbed: true });
        return noisy.Concat(disturbed).ToHashSet();
    }

    // Joules are metered after all the launches, so until then an energy claim goes by time.
    private static IEnumerable<Verdict> Verdicts(Study study, MeasuredInputs inputs) =>
        StudyVerdicts.Of(study, inputs).Select(claim => claim.VerdictOrHint);

    private static IEnumerable<CheckReading> OpenChecks(Verdict cautious, Verdict hopeful) =>
        from checks in cautious.Checks.Zip(hopeful.Checks)
        where
            checks.First.Outcome != checks.Second.Outcome
            || checks.First.HoldsInDirection != checks.Second.HoldsInDirection
        let ratio = checks.First.Reading.Ratio!
        where ratio.High / ratio.Value > Math.Pow(SharpEnough, EarlyStopNoise)
        select checks.First.Reading;

    private static IEnumerable<BenchCase> NoisiestCases(CheckReading reading, MeasuredInputs inputs)
    {
        var largest = reading.ErrorByInput.Values.DefaultIfEmpty().Max();
        return reading.Cases.Where(one =>
            inputs.Seconds(one) is { } seconds
            && reading.ErrorByInput.GetValueOrDefault(seconds) > MinErrorShare * largest
        );
    }

    private static IEnumerable<BenchCase> CasesOfClaims(Study study) =>
        Study.WithCounterparts(new CaseCollector(study.CheckedRatios()).Cases);
}
