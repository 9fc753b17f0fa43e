namespace Bench.Core.Abstractions;

/// <summary>The code that is timed, with its keys and buffers ready. One thread uses one workload.</summary>
internal abstract class Workload : IDisposable
{
    /// <summary>Whoever times <see cref="Run"/> must subtract this. Null where all of a call is the operation.</summary>
    public virtual UntimedWork? Untimed => null;

    /// <summary>Does one whole operation and keeps its result in a field, so that the compiler cannot drop it.</summary>
    public abstract void Run();

    /// <summary>Called after the last timed call: throws if that call's result is wrong.</summary>
    public virtual void VerifyLastResult() { }

    public virtual void Dispose() { }
}
