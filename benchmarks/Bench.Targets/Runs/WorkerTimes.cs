using Bench.App.Running;
using Bench.App.Running.Workers;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Targets.Runs;

/// <summary>The product's own figure for a case, from a real worker, in turns short enough to interleave with a yardstick.</summary>
internal sealed class WorkerTimes : IDisposable
{
    private static readonly Effort Turn = Effort.Quick with { Iterations = 6 };

    private readonly BenchCase benchCase;
    private readonly WorkerProcess worker;

    public WorkerTimes(BenchCase benchCase)
    {
        this.benchCase = benchCase;
        worker = new WorkerProcess(noIntrinsics: false);
        Ask(new Request(WorkerCommand.Gate, benchCase));
    }

    public static double TurnSeconds => Turn.Iterations * Turn.IterationSeconds;

    public double MostAllocatedBytes { get; private set; }

    public double Nanoseconds()
    {
        Ask(new Request(WorkerCommand.Time, benchCase, Turn));
        var launch = Ask(new Request(WorkerCommand.Finish)).Finished!.Launch;
        MostAllocatedBytes = Math.Max(MostAllocatedBytes, launch.AllocatedBytes);
        return TimingStatistics.Mean([launch]).Value;
    }

    public void Dispose() => worker.Dispose();

    private Reply Ask(Request request) => worker.Ask(request, TimeSpan.FromMinutes(1), CancellationToken.None);
}
