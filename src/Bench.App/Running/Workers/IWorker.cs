namespace Bench.App.Running.Workers;

/// <summary>A process that runs the cases of one implementation. Disposing ends it.</summary>
internal interface IWorker : IDisposable
{
    /// <param name="timeout">How long the worker may stay silent before it counts as hung.</param>
    /// <exception cref="WorkerException">The worker crashed, hung or reported an error.</exception>
    Reply Ask(Request request, TimeSpan timeout, CancellationToken interrupted);
}

internal interface IWorkerFactory
{
    IWorker Start();
}
