using Bench.App.Running.Workers;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Verification;

namespace Bench.App.Running;

/// <summary>Takes one case through the gate, its launches and its metered stretch.</summary>
internal sealed class CaseRunner(
    RunPlan plan,
    IMetering metering,
    ConditionMonitor conditions,
    RunContext context,
    CancellationToken interrupted
) : IDisposable
{
    private readonly Effort effort = Effort.Parse(plan.Effort);
    private IWorker? worker;
    private ImplementationId? served;
    private VerificationResult? verification;

    public CaseResult Run(BenchCase benchCase)
    {
        try
        {
            return Measure(benchCase);
        }
        catch (WorkerException error)
        {
            Dispose();
            return CaseResults.WithoutFigures(context.Catalogue, benchCase, new(CaseStatus.Failed, error.Message));
        }
    }

    public void Dispose()
    {
        worker?.Dispose();
        worker = null;
    }

    private CaseResult Measure(BenchCase benchCase)
    {
        var timeout = WorkerLauncher.Timeout(context.Catalogue, benchCase);
        var finished = new List<LaunchResult>();
        while (finished.Count < effort.Launches)
        {
            if (worker is null || effort.Launches > 1 || served != benchCase.ImplementationId)
            {
                Dispose();
                worker = context.Workers.Start();
                served = benchCase.ImplementationId;
                verification = Ask(new Request(WorkerCommand.Gate, benchCase, Cores: plan.Cores)).Verdict;
            }

            if (verification!.Status is CaseStatus.Unavailable or CaseStatus.Failed)
            {
                return CaseResults.WithoutFigures(context.Catalogue, benchCase, verification);
            }

            Ask(new Request(WorkerCommand.Time, benchCase, effort));
            if (finished.Count == effort.Launches - 1 && metering.Meters(benchCase))
            {
                metering.Meter(benchCase, new WorkerLoad(Ask, context.Timeline), interrupted);
            }

            finished.Add(Ask(new Request(WorkerCommand.Finish)).Finished!);
        }

        return metering.Complete(
            conditions.Describe(
                CaseResults
                    .Timed(context.Catalogue, benchCase, verification!, [.. finished.Select(one => one.Launch)])
                    .With(TlsFacts.Mean(finished.Select(one => one.Tls))),
                finished
            )
        );

        Reply Ask(Request request) => worker!.Ask(request, timeout, interrupted);
    }
}
