using System.Collections.Concurrent;
using Bench.App.Running.Benchmarking;
using Bench.App.Running.Workers;

namespace Bench.App.Running.Interleaving;

/// <summary>A worker's side of interleaving. The workload stays prepared between turns, so that no turn pays for the first use of a key.</summary>
internal static class Turns
{
    /// <summary>Times the job once for each <see cref="WorkerCommand.Turn"/>.</summary>
    /// <returns>The first step that is not one.</returns>
    public static WorkerCommand Serve(BlockingCollection<Request> requests, BenchmarkJob job, Action<Reply> send)
    {
        WorkerCommand step;
        while ((step = requests.Take().Step) == WorkerCommand.Turn)
        {
            send(new Reply { Finished = new LaunchResult(job.Time(), null, null) });
        }

        return step;
    }
}
