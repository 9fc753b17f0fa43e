using Bench.App.Running.OwnCode;

namespace Bench.App.Running.Workers;

/// <summary>Starts workers as processes of this build.</summary>
internal sealed class WorkerProcessFactory(bool noIntrinsics, UserCode? code = null) : IWorkerFactory
{
    public IWorker Start()
    {
        var worker = new WorkerProcess(noIntrinsics);
        return code?.Equip(worker) ?? worker;
    }

    // A user's code has no first call, so this one needs none of it.
    public IWorker StartUntuned() => new WorkerProcess(noIntrinsics, isTuned: false);
}
