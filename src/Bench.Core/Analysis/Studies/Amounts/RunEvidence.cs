using Bench.Core.Analysis.Models;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Analysis.Studies.Amounts;

/// <summary>What a run measured, by a paper's own statistic. Assumed energy is no evidence.</summary>
/// <param name="leastFactor">How wide a case's interval must be at least, as a factor each way.</param>
/// <param name="timeForEnergy">Answers with seconds where joules are asked for, and knows no basic load.</param>
internal sealed class RunEvidence(
    SavedRun run,
    Statistic statistic,
    Func<CaseResult, double>? leastFactor = null,
    bool timeForEnergy = false
) : Evidence
{
    private readonly Dictionary<BenchCase, CaseResult> results = run
        .Results.Where(result => result.Time is not null)
        .ToDictionary(result => result.Case);
    private readonly Dictionary<BenchCase, Estimate> seconds = [];

    public override Evidence? AtLowCharge =>
        Step(GuidedStep.LowBattery)?.Results is { } again
            ? new RunEvidence(run with { Results = again, Steps = null }, statistic, leastFactor, timeForEnergy)
            : null;

    public override Amount? Cost(BenchCase benchCase, Metric metric)
    {
        if (!results.TryGetValue(benchCase, out var result))
        {
            return null;
        }

        var origin = result.Status == CaseStatus.Unverified ? Origin.Unverified : Origin.None;
        var amount =
            metric == Metric.Time || timeForEnergy ? Amount.Of(Seconds(result), origin)
            : result.Energy is { Basis: not EnergyBasis.Assumed } energy
                ? Amount.Of(
                    energy.JoulesPerOp,
                    origin | (energy.Basis == EnergyBasis.Shared ? Origin.Shared : Origin.None)
                )
            : null;
        return amount?.AtLeastAsWideAs(leastFactor?.Invoke(result) ?? 1);
    }

    public override Amount? Cost(ModelledSuite suite, int sizeBytes, Metric metric)
    {
        var parts = suite.Needs(TlsSide.Client, sizeBytes).ToList();
        var composed = suite.Compose(run, TlsSide.Client, sizeBytes);
        if (
            parts.Exists(part => Cost(part, metric) is null)
            || (metric == Metric.Time || timeForEnergy ? composed?.Nanoseconds.Times(1e-9) : composed?.Joules)
                is not { } cost
        )
        {
            return null;
        }

        return Amount
            .Of(cost, parts.Aggregate(Origin.Modelled, (origin, part) => origin | Cost(part, metric)!.Origin))
            .AtLeastAsWideAs(parts.Max(part => leastFactor?.Invoke(results[part]) ?? 1));
    }

    public override CaseFacts? Facts(BenchCase benchCase) => results.GetValueOrDefault(benchCase)?.Facts;

    public override Amount? Basic(BasicLoad load) =>
        timeForEnergy
            ? null
            : load switch
            {
                BasicLoad.Idle => Step(GuidedStep.Idle)?.Baseline is { } idle ? Amount.Of(idle.Watts) : null,
                BasicLoad.HalfScreen => AboveIdle(GuidedStep.HalfScreen),
                BasicLoad.FullScreen => AboveIdle(GuidedStep.FullScreen),
                BasicLoad.Wifi => AboveIdle(GuidedStep.Wifi),
                _ => Step(GuidedStep.Radio)?.Radio is { IsLoopback: false } radio
                    ? Amount.Of(load == BasicLoad.Send ? radio.SendJoulesPerByte : radio.ReceiveJoulesPerByte)
                    : null,
            };

    private Estimate Seconds(CaseResult result) =>
        seconds.TryGetValue(result.Case, out var known)
            ? known
            : seconds[result.Case] = PaperStatistics.Nanoseconds(result, statistic).Times(1e-9);

    private StepRecord? Step(GuidedStep step) =>
        run.Steps?.FirstOrDefault(record => record.Id == step.Id && record.IsDone);

    private Amount? AboveIdle(GuidedStep step) =>
        (Step(step)?.Baseline, Step(GuidedStep.Idle)?.Baseline) is ({ } loaded, { } idle)
        && loaded.IsComparableWith(idle)
        && loaded.Above(idle) is var (watts, halfWidth)
            ? Amount.Around(watts, halfWidth)
            : null;
}
