using Bench.App.Output;
using Bench.App.Running.Workers;
using Bench.Core.Results;
using Bench.Core.Verification;

namespace Bench.App.Running.Metering;

/// <summary>
/// Follows the timing: gives each timed case its joules, or the reason why it has none, and finishes it. Workers are
/// warmed up in batches beforehand, so that no work falls between two cases and one rest can serve both.
/// </summary>
internal sealed class MeteringPhase(
    RunRecorder recorder,
    IMetering metering,
    ConditionMonitor conditions,
    RunContext context
)
{
    private const int MaxBatchWorkers = 20;
    private const long MaxBatchBytes = 3L << 29;

    // A worker goes on compiling after its warm-up. It is quiet once it uses next to no processor time for a moment.
    private const double QuietSeconds = 0.4;
    private const double QuietShare = 0.05;
    private const double MaxQuietWaitSeconds = 20;

    public void Run(IReadOnlyList<CaseResult> timed, CancellationToken interrupted)
    {
        // The metered cases go first, because the others may share their power.
        var byCase = timed.ToDictionary(result => result.Case);
        var order = metering.InMeteringOrder(recorder.Run.Plan.Cases.Where(byCase.ContainsKey));
        var waiting = new Queue<CaseResult>(order.Select(one => byCase[one]));
        while (waiting.Count > 0)
        {
            MeterBatch(waiting, order.Count, interrupted);
        }

        recorder.Add([.. timed.Where(result => !metering.Meters(result.Case)).Select(Finish)]);
        metering.End(interrupted);
    }

    // Timing it once more is its warm-up.
    private static void WarmUp(CaseWorker worker, CaseResult timed) =>
        worker.Ask(new Request(WorkerCommand.Time, timed.Case, Effort.Quick));

    private void MeterBatch(Queue<CaseResult> waiting, int total, CancellationToken interrupted)
    {
        var batch = new List<(CaseResult Timed, CaseWorker Worker)>();
        try
        {
            context.Progress.Show("Warming up the cases to meter");
            while (
                batch.Count < MaxBatchWorkers
                && batch.Sum(one => one.Worker.Usage.Bytes) < MaxBatchBytes
                && waiting.TryDequeue(out var timed)
            )
            {
                var worker = new CaseWorker(recorder.Run.Plan, context, interrupted);
                batch.Add((timed, worker));
                if (worker.Serve(timed.Case, _ => WarmUp(worker, timed)) is { AllowsTiming: false } failure)
                {
                    worker.Dispose();
                    batch.RemoveAt(batch.Count - 1);
                    recorder.Add(Failed(timed, failure));
                }
            }

            AwaitQuiet(batch.ConvertAll(one => one.Worker), interrupted);
            for (var index = 0; index < batch.Count; index++)
            {
                conditions.StopAtChargeFloor();
                var left = waiting.Count + batch.Count - index;
                var duration = Quantity.Duration(left * metering.SecondsPerMeteredCase);
                context.Progress.Show(
                    $"[metering {total - left + 1}/{total}, {duration} left] {batch[index].Timed.Case.Label}"
                );
                recorder.Add(Meter(batch[index].Timed, batch[index].Worker, interrupted));
            }
        }
        finally
        {
            batch.ForEach(one => one.Worker.Dispose());
        }
    }

    private CaseResult Meter(CaseResult timed, CaseWorker worker, CancellationToken interrupted)
    {
        var attempts = 0;
        var outcome = worker.Serve(timed.Case, _ =>
        {
            // After a pause the worker is a new one.
            if (attempts++ > 0)
            {
                WarmUp(worker, timed);
                AwaitQuiet([worker], interrupted);
            }

            metering.Meter(timed.Case, new WorkerLoad(worker.Ask, context.Timeline), interrupted);
            worker.Ask(new Request(WorkerCommand.Finish));
        });
        worker.Dispose();
        return outcome.AllowsTiming ? Finish(timed) : Failed(timed, outcome);
    }

    private void AwaitQuiet(List<CaseWorker> workers, CancellationToken interrupted)
    {
        var end = context.Timeline.Now + MaxQuietWaitSeconds;
        double before;
        do
        {
            before = workers.Sum(worker => worker.Usage.ProcessorSeconds);
            context.Timeline.Wait(QuietSeconds, interrupted);
        } while (
            workers.Sum(worker => worker.Usage.ProcessorSeconds) - before > QuietShare * QuietSeconds
            && context.Timeline.Now < end
        );
    }

    private CaseResult Failed(CaseResult timed, VerificationResult failure)
    {
        context.Progress.Say($"error: {timed.Case.Label} failed: {Privacy.Scrub(failure.Reason)}");
        return CaseResults.WithoutFigures(context.Catalogue, timed.Case, failure);
    }

    private CaseResult Finish(CaseResult timed) => metering.Complete(timed) with { IsUnfinished = false };
}
