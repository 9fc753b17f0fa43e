using Bench.App.Running.Workers;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy;

namespace Bench.App.Running;

/// <summary>Takes one case through the gate, its launches and its metered stretch.</summary>
internal sealed class CaseRunner(
    RunPlan plan,
    IMetering metering,
    ConditionWatch conditions,
    Timeline timeline,
    CancellationToken interrupted
) : IDisposable
{
    private readonly Effort effort = Effort.Parse(plan.Effort);
    private WorkerProcess? worker;

    public CaseResult Run(BenchCase benchCase)
    {
        try
        {
            return Measure(benchCase);
        }
        catch (WorkerException error)
        {
            Dispose();
            return CaseResults.WithoutFigures(benchCase, new(CaseStatus.Failed, error.Message));
        }
    }

    public void Dispose()
    {
        worker?.Dispose();
        worker = null;
    }

    private CaseResult Measure(BenchCase benchCase)
    {
        var timeout = WorkerLauncher.Timeout(benchCase);
        var finished = new List<LaunchResult>();
        while (finished.Count < effort.Launches)
        {
            if (worker is null || effort.Launches > 1 || !worker.Serves(benchCase))
            {
                Dispose();
                worker = new WorkerProcess(benchCase, plan.NoIntrinsics);
                Ask(new Request(WorkerCommand.Gate, benchCase, Cores: plan.Cores));
            }

            if (worker.Verdict!.Status is CaseStatus.Unavailable or CaseStatus.Failed)
            {
                return CaseResults.WithoutFigures(benchCase, worker.Verdict);
            }

            Ask(new Request(WorkerCommand.Time, benchCase, effort));
            if (finished.Count == effort.Launches - 1 && metering.Meters(benchCase))
            {
                metering.Meter(benchCase, new WorkerLoad(Ask, timeline), interrupted);
            }

            finished.Add(Ask(new Request(WorkerCommand.Finish)).Finished!);
        }

        return metering.Complete(
            conditions.Describe(
                CaseResults
                    .Timed(benchCase, worker!.Verdict!, [.. finished.Select(one => one.Launch)])
                    .With(TlsFacts.Mean(finished.Select(one => one.Tls))),
                finished
            )
        );

        Reply Ask(Request request) => worker!.Ask(request, timeout, interrupted);
    }
}
