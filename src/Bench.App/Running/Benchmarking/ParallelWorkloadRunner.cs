using System.Diagnostics;
using System.Runtime.CompilerServices;
using Bench.Core.Abstractions;
using Bench.Core.Results;
using Bench.Core.Tls;

namespace Bench.App.Running.Benchmarking;

/// <summary>One workload for each thread of a case. The calling thread is the first of them.</summary>
internal sealed class ParallelWorkloadRunner : IDisposable
{
    private readonly Workload[] workloads;
    private readonly UntimedWork[] untimed;
    private readonly Thread[] others;
    private readonly Barrier barrier;
    private long unclaimed;
    private long claimSize;
    private long allocatedBytes;
    private bool disbanded;
    private Action<Workload>? task;
    private Exception? failure;

    public ParallelWorkloadRunner(Func<Workload> prepare, int threads)
    {
        workloads = [.. Enumerable.Range(0, threads).Select(_ => prepare())];
        untimed = [.. workloads.Select(workload => workload.Untimed).OfType<UntimedWork>()];
        barrier = new Barrier(threads);
        others = [.. workloads.Skip(1).Select(workload => new Thread(() => Follow(workload)) { IsBackground = true })];
        Array.ForEach(others, thread => thread.Start());
    }

    public int Size => workloads.Length;

    /// <summary>That of the calling thread.</summary>
    public Workload OwnWorkload => workloads[0];

    /// <summary>Counted on the working threads alone, which leaves out the compiler and the finaliser.</summary>
    public long AllocatedBytes => allocatedBytes - untimed.Sum(work => work.AllocatedBytes);

    /// <summary>The wall time so far that was no part of the operations, such as a live peer's.</summary>
    public double UntimedNanoseconds => untimed.Length == 0 ? 0 : untimed.Sum(work => work.Nanoseconds) / Size;

    /// <summary>Does <paramref name="callsEach"/> × <see cref="Size"/> operations in all.</summary>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public void Run(long callsEach)
    {
        if (others.Length == 0)
        {
            Repeat(workloads[0], callsEach);
            return;
        }

        unclaimed = callsEach * Size;
        claimSize = Math.Max(1, callsEach / 64);
        OnEachThread(ClaimCalls);
    }

    /// <summary>Returns when every thread has done <paramref name="work"/> with its own workload.</summary>
    public void OnEachThread(Action<Workload> work)
    {
        task = work;
        barrier.SignalAndWait();
        DoTask(workloads[0]);
        if (failure is not null)
        {
            throw failure;
        }
    }

    public void VerifyLastResults()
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

    /// <summary>What the loop takes for a call that does nothing, at its best.</summary>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public double LoopNs()
    {
        const int Calls = 5000;
        using var nothing = new EmptyWorkload();
        var best = double.PositiveInfinity;
        for (var trial = 0; trial < 10; trial++)
        {
            var start = Stopwatch.GetTimestamp();
            Repeat(nothing, Calls);
            best = Math.Min(best, Clock.NanosecondsSince(start) / Calls);
        }

        return Math.Round(best, 1);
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
    public void Repeat(Workload workload, long calls)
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
            DoTask(workload);
        }
    }

    // Threads claim work in small pieces, so that fast cores do not stand idle waiting for slow ones.
    private void ClaimCalls(Workload workload)
    {
        while (Interlocked.Add(ref unclaimed, -claimSize) + claimSize is > 0 and var left)
        {
            Repeat(workload, Math.Min(left, claimSize));
        }
    }

    private void DoTask(Workload workload)
    {
        try
        {
            task!(workload);
        }
        catch (Exception error)
        {
            // Thrown again on the calling thread, once all have reached the barrier.
            failure = error;
        }

        barrier.SignalAndWait();
    }

    private sealed class EmptyWorkload : Workload
    {
        [MethodImpl(MethodImplOptions.AggressiveOptimization)]
        public override void Run() { }
    }
}
