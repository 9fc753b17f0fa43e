using Bench.App.Running.Metering;
using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Platform;

namespace Bench.App.Running.StudySteps;

/// <summary>Some of a study's cases again on a low battery, as a run of their own inside the study's folder.</summary>
internal sealed class LowBatteryRerun(
    RunRecorder recorder,
    RunEnergy energy,
    IReadOnlyList<BenchCase> cases,
    Action<RunRecorder> measure
)
{
    private const double MaxCharge = 0.3;

    /// <returns>Why it cannot be done now, or null.</returns>
    public string? GetUnavailableReason()
    {
        const string Later = "When the battery is down to 25 %, repeat the command with --resume.";
        return !cases.All(recorder.Run.Plan.Cases.Contains) ? "This run leaves out cases that it would repeat."
            : DeviceBattery.Read(energy.Source) is not { Fraction: { } charge } battery
                ? "No battery reports its charge."
            : RunStart.RemainingCases(recorder.Run).Count > 0
                ? $"It comes after the first run, which must start with {StartingCharge.NearFullPercent} % or more. {Later}"
            : StartingCharge.GetObjection(recorder.Run) is { } objection ? objection
            : !battery.Discharging ? $"The device is not running on its battery. {Later}"
            : charge > MaxCharge ? FormattableString.Invariant($"The battery is at {charge * 100:0} %. {Later}")
            : null;
    }

    public StepRecord Run(GuidedStep step, CancellationToken interrupted)
    {
        var charge = DeviceBattery.Read(energy.Source)?.Fraction;
        var fresh = RunStart.New(recorder.Run.Plan with { Cases = cases, Study = null }) with
        {
            Started = recorder.Run.Started,
            Seed = recorder.Run.Seed,
        };
        using var folder = RunFolder.Open(recorder.Folder[step.Id]);
        var again = new RunRecorder(folder, fresh);
        measure(again);
        interrupted.ThrowIfCancellationRequested();
        return again.Run.Results.Count(result => result.Energy is not null) < cases.Count
                ? new StepRecord(step.Id, IsDone: false, $"Not every case gave joules; {step.Id}/ has the reasons.")
            : again.Run.EnergySource!.Channel != recorder.Run.EnergySource?.Channel
                ? new StepRecord(step.Id, IsDone: false, "The first run was not metered on the same channel.")
            : new StepRecord(
                step.Id,
                IsDone: true,
                FormattableString.Invariant($"It began at {charge * 100:0} % charge. Its own run is in {step.Id}/.")
            )
            {
                Results = again.Run.Results,
            };
    }
}
