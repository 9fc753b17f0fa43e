namespace Bench.App.Running.Workers;

/// <summary>A process that runs the cases of one implementation. Disposing ends it.</summary>
internal interface IWorker : IDisposable
{
    /// <summary>The processor time that it has used, and the memory that it holds now.</summary>
    (double ProcessorSeconds, long Bytes) Usage => default;

    /// <param name="timeout">How long the worker may stay silent before it counts as hung.</param>
    /// <exception cref="WorkerException">The worker crashed, hung or reported an error.</exception>
    Reply Ask(Request request, TimeSpan timeout, CancellationToken interrupted);
}

internal interface IWorkerFactory
{
    IWorker Start();

    /// <summary>One with the runtime's own settings, for a first call.</summary>
    IWorker StartUntuned() => Start();
}
