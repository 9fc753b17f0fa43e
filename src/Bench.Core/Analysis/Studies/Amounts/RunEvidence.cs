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

        var provenance = result.Status == CaseStatus.Unverified ? Provenance.Unverified : Provenance.None;
        var factor = leastFactor?.Invoke(result) ?? 1;
        if (metric == Metric.Time || timeForEnergy)
        {
            return new Amount(Seconds(result), provenance).AtLeastAsWideAs(factor);
        }

        if (result.Energy is not { Basis: not EnergyBasis.Assumed } energy)
        {
            return null;
        }

        var sharing = energy.Basis == EnergyBasis.Shared ? Provenance.Shared : Provenance.None;
        return new Amount(energy.JoulesPerOp, provenance | sharing).AtLeastAsWideAs(factor);
    }

    public override Amount? Cost(ModelledSuite suite, int sizeBytes, Metric metric)
    {
        var parts = suite.Needs(TlsSide.Client, sizeBytes).ToList();
        var composed = suite.Compose(run, TlsSide.Client, sizeBytes);
        var cost = metric == Metric.Time || timeForEnergy ? composed?.Nanoseconds.Times(1e-9) : composed?.Joules;
        if (cost is null || parts.Exists(part => Cost(part, metric) is null))
        {
            return null;
        }

        var provenance = parts.Aggregate(Provenance.Modelled, (all, part) => all | Cost(part, metric)!.Provenance);
        var factor = parts.Max(part => leastFactor?.Invoke(results[part]) ?? 1);
        return new Amount(cost, provenance).AtLeastAsWideAs(factor);
    }

    public override CaseFacts? Facts(BenchCase benchCase) => results.GetValueOrDefault(benchCase)?.Facts;

    public override Amount? Basic(BasicLoad load) =>
        timeForEnergy
            ? null
            : load switch
            {
                BasicLoad.Idle => Step(GuidedStep.Idle)?.Baseline is { } idle ? new Amount(idle.Watts) : null,
                BasicLoad.HalfScreen => AboveIdle(GuidedStep.HalfScreen),
                BasicLoad.FullScreen => AboveIdle(GuidedStep.FullScreen),
                BasicLoad.Wifi => AboveIdle(GuidedStep.Wifi),
                _ => Step(GuidedStep.Radio)?.Radio is { IsLoopback: false } radio
                    ? new Amount(load == BasicLoad.Send ? radio.SendJoulesPerByte : radio.ReceiveJoulesPerByte)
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
