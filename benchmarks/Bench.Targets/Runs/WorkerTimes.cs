using Bench.App.Running;
using Bench.App.Running.Workers;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Targets.Runs;

/// <summary>The product's own figure for a case, from a real worker, in turns short enough to interleave with a yardstick.</summary>
internal sealed class WorkerTimes : IDisposable
{
    private static readonly Effort Turn = Effort.Quick with { Iterations = 10 };

    private readonly WorkerProcess worker;

    public WorkerTimes(BenchCase benchCase)
    {
        worker = new WorkerProcess(noIntrinsics: false);

        // As in every round but the first. The known answers have other sizes, which colour the compiler's profile.
        Ask(new Request(WorkerCommand.Gate, benchCase) { Verified = new(CaseStatus.Ok) });
        Ask(new Request(WorkerCommand.Time, benchCase, Turn));
    }

    public static double TurnSeconds => Turn.Iterations * Turn.IterationSeconds;

    public double MostAllocatedBytes { get; private set; }

    public int ProcessId => worker.Id;

    public double? LoopNs { get; private set; }

    public double Nanoseconds()
    {
        var launch = Ask(new Request(WorkerCommand.Turn)).Finished!.Launch;
        LoopNs = launch.LoopNs;
        MostAllocatedBytes = Math.Max(MostAllocatedBytes, launch.AllocatedBytes);
        return TimingStatistics.PerOperation(launch).Average();
    }

    public void Dispose() => worker.Dispose();

    private Reply Ask(Request request) => worker.Ask(request, TimeSpan.FromMinutes(1), CancellationToken.None);
}
