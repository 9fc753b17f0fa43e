namespace Bench.App.Running.Workers;

/// <summary>A worker crashed, hung or reported an error. It costs the case in hand and nothing more.</summary>
internal sealed class WorkerException(string message) : Exception(message)
{
    /// <summary>The worker is sound, but the device slept or the program was stopped while it worked.</summary>
    public bool WasPaused { get; init; }
}
