using System.Diagnostics;

namespace Bench.Core.Abstractions;

/// <summary>
/// A running total of what a workload must do inside an operation, but is no part of it, such as a live peer's work.
/// </summary>
internal sealed class UntimedWork
{
    private long ticks;

    public double Nanoseconds => ticks * 1e9 / Stopwatch.Frequency;

    public long AllocatedBytes { get; private set; }

    /// <summary>Counts what this thread does until the scope is disposed. Scopes must not nest.</summary>
    public Scope Begin()
    {
        ticks -= Stopwatch.GetTimestamp();
        AllocatedBytes -= GC.GetAllocatedBytesForCurrentThread();
        return new Scope(this);
    }

    public readonly struct Scope(UntimedWork total) : IDisposable
    {
        public void Dispose()
        {
            total.AllocatedBytes += GC.GetAllocatedBytesForCurrentThread();
            total.ticks += Stopwatch.GetTimestamp();
        }
    }
}
