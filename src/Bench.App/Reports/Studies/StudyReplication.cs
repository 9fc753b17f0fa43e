using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Studies;

/// <param name="ByTime">The same checks on seconds, for an energy claim that was not measured.</param>
/// <param name="Provenance">The provenance of the figures behind <paramref name="Measured"/>.</param>
internal sealed record EvaluatedClaim(
    int Number,
    Claim Claim,
    ClaimResult Published,
    ClaimResult Measured,
    ClaimResult? ByTime,
    Provenance Provenance
);

/// <summary>A run together with the study that it repeats.</summary>
internal sealed class StudyReplication
{
    /// <summary>A neighbour on the same core can halve a case's speed for the whole of its one launch.</summary>
    public const int DisturbedMargin = 2;

    public const int OneLaunchMarginPercent = 15;

    private StudyReplication(SavedRun run, Study study)
    {
        (Run, Study) = (run, study);
        Measured = new MeasuredFigures(run, study.Statistic);
        Conservative = new MeasuredFigures(run, study.Statistic, MinIntervalFactor);
        ByTime = new MeasuredFigures(run, study.Statistic, MinIntervalFactor, timeForEnergy: true);
        Claims = [.. study.Claims.Select(Evaluate)];
        Boundaries = string.Join(
            " and ",
            EnergyKind
                .In(run.Results)
                .Where(kind => !kind.IsAssumed)
                .Select(kind => kind.Tag)
                .DefaultIfEmpty(run.EnergySource?.Boundary ?? "")
        );
    }

    public SavedRun Run { get; }

    public Study Study { get; }

    /// <summary>For tables and figures.</summary>
    public DeviceFigures Measured { get; }

    /// <summary>For verdicts.</summary>
    public DeviceFigures Conservative { get; }

    public DeviceFigures ByTime { get; }

    public IReadOnlyList<EvaluatedClaim> Claims { get; }

    /// <summary>What this device's joules include.</summary>
    public string Boundaries { get; }

    public string BoundaryWarning =>
        $"This device's energy is net of idle power, boundary: {Boundaries}. "
        + "The paper's is the whole device's, by another method, so the two are not like for like.";

    /// <summary>Null for a run of no study that this version knows.</summary>
    public static StudyReplication? Of(SavedRun run) =>
        StudyList.Find(run.Plan.Study) is { } study ? new StudyReplication(run, study) : null;

    public IEnumerable<PublishedFigures> DevicesFor(PaperFigure paperFigure) =>
        Study.Published.Where(device =>
            paperFigure.Devices.Count == 0 || paperFigure.Devices.Contains(device.Device.Id)
        );

    /// <summary>
    /// A table keeps the paper's names, which say nothing of what has been broken since. Empty if nothing in it has.
    /// </summary>
    public string BrokenAlgorithmsNote(PaperFigure paperFigure)
    {
        var cases = Study.CasesNeededBy(paperFigure.Rows.SelectMany(row => row.Cells)).ToHashSet();
        var algorithms = Run
            .Results.Where(result => cases.Contains(result.Case))
            .Select(result => (result.Case.Algorithm, CaseLabels.SecurityMarkOf(result)));
        return string.Join(' ', MarkReasons.Of(algorithms));
    }

    public StepRecord Step(GuidedStep step) =>
        Run.Steps?.FirstOrDefault(record => record.Id == step.Id)
        ?? new StepRecord(step.Id, IsDone: false, "It was not reached.");

    // Two figures that are each widened by the root of a margin overlap until they differ by that margin.
    private static double MinIntervalFactor(CaseResult result) =>
        Math.Sqrt(
            result.Time!.Launches.Count > 1 ? 1
            : IsDisturbed(result) ? DisturbedMargin
            : 1 + (OneLaunchMarginPercent / 100.0)
        );

    private static bool IsDisturbed(CaseResult result) => result.HasNote(Note.OtherLoad, Note.Trend, Note.Noisy);

    private EvaluatedClaim Evaluate(Claim claim, int index)
    {
        var now = claim.Evaluate(Conservative);
        var hint = claim.TimeGivesHint && now.Outcome == ClaimOutcome.NotMeasured ? claim.Evaluate(ByTime) : null;
        var provenance = claim.Checks.Aggregate(Provenance.None, (all, check) =>
            all | (check.Ratio.Read(Conservative)?.Provenance ?? Provenance.None)
        );
        return new EvaluatedClaim(
            index + 1,
            claim,
            claim.EvaluatePublished(Study.Published),
            now,
            hint?.Outcome == ClaimOutcome.NotMeasured ? null : hint,
            provenance
        );
    }
}
