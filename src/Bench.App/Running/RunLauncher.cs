using Bench.App.Running.Benchmarking;
using Bench.App.Running.Scheduling;
using Bench.App.Running.Workers;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Verification;

namespace Bench.App.Running;

/// <summary>Launches a run's cases, one worker at a time.</summary>
internal sealed class RunLauncher(
    LaunchBook book,
    CaseWorker worker,
    Effort effort,
    ConditionMonitor conditions,
    RunContext context,
    CancellationToken interrupted
) : ILauncher
{
    public int? LaunchesOf(BenchCase benchCase) => book.LaunchesOf(benchCase);

    public bool IsUnsettled(BenchCase benchCase) => book.IsUnsettled(benchCase);

    public bool IsDisturbed(BenchCase benchCase) => book.IsDisturbed(benchCase);

    public void AwaitQuiet(BenchCase benchCase, double maxSeconds)
    {
        if (book.SpeedFor(benchCase) is { } usual)
        {
            FreeCore.Await(usual, maxSeconds, interrupted);
        }
    }

    public void Launch(BenchCase benchCase)
    {
        conditions.StopAtChargeFloor();
        var outcome = OccasionalCalls.GetUnavailableReason(context.Catalogue, benchCase) is { } reason
            ? new VerificationResult(CaseStatus.Unavailable, reason)
            : worker.Serve(benchCase, verification => Time(benchCase, verification));
        if (!outcome.AllowsTiming)
        {
            book.Reject(benchCase, outcome);
        }

        if (outcome.Status == CaseStatus.Failed)
        {
            context.Progress.Say($"error: {benchCase.Label} failed: {Privacy.Scrub(outcome.Reason)}");
        }
    }

    public void EndWorkers() => worker.Dispose();

    // What seemed quiet early in the run may prove slow, once the machine's usual speed is known.
    public void EndRound() => book.Reassess();

    private void Time(BenchCase benchCase, VerificationResult verification)
    {
        worker.Ask(
            new Request(WorkerCommand.Time, benchCase, effort)
            {
                UsualSpeed = book.SpeedFor(benchCase),
                FirstCallInput = OccasionalCalls.FirstCallInput(context.Catalogue, benchCase),
                DescribesTls = book.LaunchesOf(benchCase) == 0 && benchCase.Calls == CallPattern.Hot,
            }
        );
        var finished = worker.Ask(new Request(WorkerCommand.Finish)).Finished!;
        var launch = finished.Launch with { AtSeconds = Math.Round(context.Timeline.Now, 2) };
        book.Add(benchCase, verification, launch, finished.Tls);
    }
}
