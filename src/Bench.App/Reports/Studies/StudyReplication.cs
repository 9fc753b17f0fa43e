using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Studies;

/// <summary>A run together with the study that it repeats.</summary>
internal sealed class StudyReplication
{
    private readonly Lazy<IReadOnlyList<EvaluatedClaim>> claims;

    private StudyReplication(SavedRun run, Study study)
    {
        (Run, Study) = (run, study);
        var inputs = new MeasuredInputs(run, study.Statistic);
        string[] libraries =
            !run.Results.Any(result => result is { Case.Provider: Provider.System, Time: not null })
                ? [Provider.BouncyCastle]
            : study.PrefersSystem ? [Provider.System, Provider.BouncyCastle]
            : [Provider.BouncyCastle, Provider.System];
        Libraries = [.. libraries.Select(library => new MeasuredFigures(inputs, library))];
        claims = new(() => StudyVerdicts.Of(study, inputs));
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

    /// <summary>This device's figures on each library that ran, the nearest to the authors' first.</summary>
    public IReadOnlyList<MeasuredFigures> Libraries { get; }

    public IReadOnlyList<EvaluatedClaim> Claims => claims.Value;

    public bool HasEnergy => Run.Results.Any(result => result.Energy is { Basis: not EnergyBasis.Assumed });

    /// <summary>What this device's joules include.</summary>
    public string Boundaries { get; }

    public string BoundaryWarning =>
        $"This device's energy is net of idle power, boundary: {Boundaries}. "
        + "The paper's is the whole device's, by another method, so the two are not like for like.";

    /// <summary>Null for a run of no study that this version knows.</summary>
    public static StudyReplication? Of(SavedRun run) =>
        StudyList.Find(run.Plan.Study) is { } study ? new StudyReplication(run, study) : null;

    public string NameOf(MeasuredFigures library) =>
        Libraries.Count == 1 ? "this device"
        : library.Library == Provider.System ? "this device on system"
        : "this device in C#";

    public IEnumerable<PublishedFigures> DevicesFor(PaperFigure paperFigure) =>
        Study.Published.Where(device =>
            paperFigure.Devices.Count == 0 || paperFigure.Devices.Contains(device.Device.Id)
        );

    /// <summary>
    /// A table keeps the paper's names, which say nothing of what has been broken since. Empty if nothing in it has.
    /// </summary>
    public string BrokenAlgorithmsNote(PaperFigure paperFigure)
    {
        var cases = Study
            .WithCounterparts(new CaseCollector(paperFigure.Rows.SelectMany(row => row.Cells)).Cases)
            .ToHashSet();
        var algorithms = Run
            .Results.Where(result => cases.Contains(result.Case))
            .Select(result => (result.Case.Algorithm, CaseLabels.SecurityMarkOf(result)));
        return string.Join(' ', MarkReasons.Of(algorithms));
    }

    public StepRecord Step(GuidedStep step) =>
        Run.Steps?.FirstOrDefault(record => record.Id == step.Id)
        ?? new StepRecord(step.Id, IsDone: false, "It was not reached.");
}
