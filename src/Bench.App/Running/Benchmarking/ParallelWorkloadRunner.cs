using System.Runtime.CompilerServices;
using Bench.Core.Abstractions;
using Bench.Core.Results;
using Bench.Core.Tls;

namespace Bench.App.Running.Benchmarking;

/// <summary>One workload for each thread of a case. The calling thread is the first of them.</summary>
internal sealed class ParallelWorkloadRunner : IDisposable
{
    private readonly Workload[] workloads;
    private readonly Thread[] others;
    private readonly Barrier barrier;
    private long unclaimed;
    private long claimSize;
    private long allocatedBytes;
    private bool disbanded;
    private Exception? failure;

    public ParallelWorkloadRunner(Func<Workload> prepare, int threads)
    {
        workloads = [.. Enumerable.Range(0, threads).Select(_ => prepare())];
        barrier = new Barrier(threads);
        others = [.. workloads.Skip(1).Select(workload => new Thread(() => Follow(workload)) { IsBackground = true })];
        Array.ForEach(others, thread => thread.Start());
    }

    public int Size => workloads.Length;

    /// <summary>Counted on the working threads alone. BenchmarkDotNet's count is the whole process's, so it takes in the compiler and the finaliser.</summary>
    public long AllocatedBytes => allocatedBytes;

    /// <summary>Does <paramref name="callsEach"/> × <see cref="Size"/> operations in all.</summary>
    public void Run(long callsEach)
    {
        if (others.Length == 0)
        {
            Repeat(workloads[0], callsEach);
            return;
        }

        unclaimed = callsEach * Size;
        claimSize = Math.Max(1, callsEach / 64);
        barrier.SignalAndWait();
        WorkShare(workloads[0]);
        if (failure is not null)
        {
            throw failure;
        }
    }

    public void Confirm()
    {
        foreach (var workload in workloads)
        {
            // A thread may have had no share of the last iteration.
            if (others.Length > 0)
            {
                workload.Run();
            }

            workload.VerifyLastResult();
        }
    }

    public TlsFacts? DescribeTls() => (workloads[0] as ITlsWorkload)?.DescribeTls();

    public void Dispose()
    {
        disbanded = true;
        barrier.SignalAndWait();
        Array.ForEach(others, thread => thread.Join());
        barrier.Dispose();
        Array.ForEach(workloads, workload => workload.Dispose());
    }

    // Compiled once and fully, so that the loop is the same for every case and every iteration.
    [MethodImpl(MethodImplOptions.AggressiveOptimization | MethodImplOptions.NoInlining)]
    private void Repeat(Workload workload, long calls)
    {
        var before = GC.GetAllocatedBytesForCurrentThread();
        for (; calls > 0; calls--)
        {
            workload.Run();
        }

        Interlocked.Add(ref allocatedBytes, GC.GetAllocatedBytesForCurrentThread() - before);
    }

    private void Follow(Workload workload)
    {
        for (barrier.SignalAndWait(); !disbanded; barrier.SignalAndWait())
        {
            WorkShare(workload);
        }
    }

    // Threads claim work in small pieces, so that fast cores do not stand idle waiting for slow ones.
    private void WorkShare(Workload workload)
    {
        try
        {
            while (Interlocked.Add(ref unclaimed, -claimSize) + claimSize is > 0 and var left)
            {
                Repeat(workload, Math.Min(left, claimSize));
            }
        }
        catch (Exception error)
        {
            // Rethrown by Run on the calling thread, once all have reached the barrier.
            failure = error;
        }

        barrier.SignalAndWait();
    }
}
