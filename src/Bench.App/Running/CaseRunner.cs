using Bench.App.Running.Workers;
using Bench.Core.Catalog;
using Bench.Core.Results;
using Bench.Energy;
using Bench.Energy.Estimation;

namespace Bench.App.Running;

/// <summary>Takes one case through the gate, its launches and its metered stretch.</summary>
internal sealed class CaseRunner(RunPlan plan, IMetering metering, Timeline timeline, CancellationToken interrupted) : IDisposable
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
        var patience = WorkerLauncher.Patience(benchCase, CaseSelection.Resolve(benchCase).Operation);
        var launches = new List<Launch>();
        while (true)
        {
            if (worker is null || effort.Launches > 1 || !worker.Serves(benchCase))
            {
                Dispose();
                worker = new WorkerProcess(benchCase, plan.NoIntrinsics);
                Ask(new Request(Step.Gate, benchCase, Cores: plan.Cores));
            }

            var verdict = worker.Verdict!;
            if (verdict.Status is CaseStatus.Unavailable or CaseStatus.Failed)
            {
                return CaseResults.WithoutFigures(benchCase, verdict);
            }

            var isLast = launches.Count == effort.Launches - 1;
            Ask(new Request(Step.Time, benchCase, effort));
            if (isLast && metering.Meters(benchCase))
            {
                metering.Meter(benchCase, new WorkerLoad(step => Ask(new Request(step)), timeline), interrupted);
            }

            launches.Add(Ask(new Request(Step.Finish)).Launch!);
            if (isLast)
            {
                return metering.Complete(CaseResults.Timed(benchCase, verdict, launches));
            }
        }

        Reply Ask(Request request) => worker!.Ask(request, patience, interrupted);
    }

    private sealed class WorkerLoad(Func<Step, Reply> ask, Timeline timeline) : ILoad
    {
        public void Start() => ask(Step.Start);

        public LoadSpan Stop()
        {
            var stretch = ask(Step.Stop).Stretch!;
            return new LoadSpan(timeline.At(stretch.Start), timeline.At(stretch.End), stretch.Operations);
        }
    }
}
