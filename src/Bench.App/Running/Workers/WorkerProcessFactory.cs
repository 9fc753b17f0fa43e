namespace Bench.App.Running.Workers;

/// <summary>Starts workers as processes of this build.</summary>
internal sealed class WorkerProcessFactory(bool noIntrinsics) : IWorkerFactory
{
    public IWorker Start() => new WorkerProcess(noIntrinsics);
}
