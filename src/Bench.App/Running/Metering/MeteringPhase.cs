using Bench.App.Output;
using Bench.App.Running.Workers;
using Bench.Core.Results;

namespace Bench.App.Running.Metering;

/// <summary>Follows the timing: gives each timed case its joules, or the reason why it has none, and finishes it.</summary>
internal sealed class MeteringPhase(
    RunRecorder recorder,
    IMetering metering,
    CaseWorker worker,
    ConditionMonitor conditions,
    RunContext context
)
{
    public void Run(IReadOnlyList<CaseResult> timed, CancellationToken interrupted)
    {
        // The metered cases go first, because the others may share their power.
        var byCase = timed.ToDictionary(result => result.Case);
        var metered = recorder.Run.Plan.Cases.Where(one => byCase.ContainsKey(one) && metering.Meters(one)).ToList();
        for (var done = 0; done < metered.Count; done++)
        {
            conditions.StopAtChargeFloor();
            var left = Quantity.Duration((metered.Count - done) * metering.SecondsPerMeteredCase);
            context.Progress.Show($"[metering {done + 1}/{metered.Count}, {left} left] {metered[done].Label}");
            recorder.Add(Meter(byCase[metered[done]], interrupted));
        }

        recorder.Add([.. timed.Where(result => !metering.Meters(result.Case)).Select(Finish)]);
        metering.End(interrupted);
    }

    private CaseResult Meter(CaseResult timed, CancellationToken interrupted)
    {
        var outcome = worker.Serve(timed.Case, _ => HoldLoad(timed, interrupted));
        worker.Dispose();
        if (outcome.AllowsTiming)
        {
            return Finish(timed);
        }

        context.Progress.Say($"error: {timed.Case.Label} failed: {Privacy.Scrub(outcome.Reason)}");
        return CaseResults.WithoutFigures(context.Catalogue, timed.Case, outcome);
    }

    private void HoldLoad(CaseResult timed, CancellationToken interrupted)
    {
        // Timing it once more is its warm-up.
        worker.Ask(new Request(WorkerCommand.Time, timed.Case, Effort.Quick));
        metering.Meter(timed.Case, new WorkerLoad(worker.Ask, context.Timeline), interrupted);
        worker.Ask(new Request(WorkerCommand.Finish));
    }

    private CaseResult Finish(CaseResult timed) => metering.Complete(timed) with { IsUnfinished = false };
}
