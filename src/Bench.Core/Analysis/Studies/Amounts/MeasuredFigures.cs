using Bench.Core.Analysis.Models;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Analysis.Studies.Amounts;

/// <summary>What a run measured, by a paper's own statistic. Assumed energy is no evidence.</summary>
/// <param name="minFactor">How wide a case's interval must be at least, as a factor each way.</param>
/// <param name="timeForEnergy">Answers with seconds where joules are asked for, and knows no basic load.</param>
internal sealed class MeasuredFigures(
    SavedRun run,
    TimeStatistic statistic,
    Func<CaseResult, double>? minFactor = null,
    bool timeForEnergy = false
) : DeviceFigures
{
    private readonly Dictionary<BenchCase, CaseResult> results = run
        .Results.Where(result => result.Time is not null)
        .ToDictionary(result => result.Case);
    private readonly Dictionary<BenchCase, Estimate> seconds = [];

    public override DeviceFigures? AtLowCharge =>
        Step(GuidedStep.LowBattery)?.Results is { } again
            ? new MeasuredFigures(run with { Results = again, Steps = null }, statistic, minFactor, timeForEnergy)
            : null;

    public override SourcedEstimate? Cost(BenchCase benchCase, CostMetric metric)
    {
        if (!results.TryGetValue(benchCase, out var result))
        {
            return null;
        }

        var provenance = result.Status == CaseStatus.Unverified ? Provenance.Unverified : Provenance.None;
        var factor = minFactor?.Invoke(result) ?? 1;
        if (metric == CostMetric.Time || timeForEnergy)
        {
            return new SourcedEstimate(Seconds(result), provenance).WidenedToFactor(factor);
        }

        if (result.Energy is not { Basis: not EnergyBasis.Assumed } energy)
        {
            return null;
        }

        var sharing = energy.Basis == EnergyBasis.Shared ? Provenance.Shared : Provenance.None;
        return new SourcedEstimate(energy.JoulesPerOp, provenance | sharing).WidenedToFactor(factor);
    }

    public override SourcedEstimate? Cost(ModelledSuite suite, int sizeBytes, CostMetric metric)
    {
        var parts = suite.Needs(TlsSide.Client, sizeBytes).ToList();
        var composed = suite.Compose(run, TlsSide.Client, sizeBytes);
        var cost = metric == CostMetric.Time || timeForEnergy ? composed?.Nanoseconds.Times(1e-9) : composed?.Joules;
        if (cost is null || parts.Exists(part => Cost(part, metric) is null))
        {
            return null;
        }

        var provenance = parts.Aggregate(Provenance.Modelled, (all, part) => all | Cost(part, metric)!.Provenance);
        var factor = parts.Max(part => minFactor?.Invoke(results[part]) ?? 1);
        return new SourcedEstimate(cost, provenance).WidenedToFactor(factor);
    }

    public override CaseFacts? Facts(BenchCase benchCase) => results.GetValueOrDefault(benchCase)?.Facts;

    public override SourcedEstimate? BaseLoadOf(BaseLoad load) =>
        timeForEnergy
            ? null
            : load switch
            {
                BaseLoad.Idle => Step(GuidedStep.Idle)?.Baseline is { } idle ? new SourcedEstimate(idle.Watts) : null,
                BaseLoad.HalfScreen => AboveIdle(GuidedStep.HalfScreen),
                BaseLoad.FullScreen => AboveIdle(GuidedStep.FullScreen),
                BaseLoad.Wifi => AboveIdle(GuidedStep.Wifi),
                _ => Step(GuidedStep.Radio)?.Radio is { IsLoopback: false } radio
                    ? new SourcedEstimate(load == BaseLoad.Send ? radio.SendJoulesPerByte : radio.ReceiveJoulesPerByte)
                    : null,
            };

    private Estimate Seconds(CaseResult result) =>
        seconds.TryGetValue(result.Case, out var known)
            ? known
            : seconds[result.Case] = PaperStatistics.Nanoseconds(result, statistic).Times(1e-9);

    private StepRecord? Step(GuidedStep step) =>
        run.Steps?.FirstOrDefault(record => record.Id == step.Id && record.IsDone);

    private SourcedEstimate? AboveIdle(GuidedStep step) =>
        (Step(step)?.Baseline, Step(GuidedStep.Idle)?.Baseline) is ({ } loaded, { } idle)
        && loaded.IsComparableWith(idle)
        && loaded.Above(idle) is var (watts, halfWidth)
            ? SourcedEstimate.Around(watts, halfWidth)
            : null;
}
