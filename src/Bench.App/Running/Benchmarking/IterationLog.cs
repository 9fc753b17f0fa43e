using System.Diagnostics;
using System.Runtime.CompilerServices;
using Bench.Core.Results;

namespace Bench.App.Running.Benchmarking;

/// <summary>Consecutive iterations of one length, each between two runs of the <see cref="ReferenceLoop"/>.</summary>
internal sealed class IterationLog(ParallelWorkloadRunner runner, int capacity)
{
    private readonly double[] lengths = new double[capacity];
    private readonly double[] references = new double[capacity];
    private readonly double[] clockRates = new double[capacity];
    private double lastReference;
    private long started;
    private long allocatedAtStart;
    private int collectionsAtStart;
    private TimeSpan processorTimeAtStart;

    /// <summary>On each thread.</summary>
    public long CallsPerIteration { get; private set; }

    public int Count { get; private set; }

    public bool IsFull => Count == lengths.Length;

    public double Seconds => Clock.NanosecondsSince(started) / 1e9;

    /// <summary>The number of cores that this process kept busy, on average.</summary>
    public double BusyCores =>
        (AppDomain.CurrentDomain.MonitoringTotalProcessorTime - processorTimeAtStart).TotalSeconds / Seconds;

    /// <summary>Forgets the iterations so far.</summary>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public void Restart(long callsPerIteration)
    {
        CallsPerIteration = callsPerIteration;
        Count = 0;
        allocatedAtStart = runner.AllocatedBytes;
        collectionsAtStart = GC.CollectionCount(0);
        processorTimeAtStart = AppDomain.CurrentDomain.MonitoringTotalProcessorTime;
        started = Stopwatch.GetTimestamp();
        lastReference = ReferenceLoop.Nanoseconds();
    }

    /// <returns>The iteration's length, the slower of the two reference times around it, and the clock rate.</returns>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public (double Nanoseconds, double ReferenceNs, double Gigahertz) RunIteration()
    {
        var untimedBefore = runner.UntimedNanoseconds;
        var start = Stopwatch.GetTimestamp();
        runner.Run(CallsPerIteration);
        var length = Clock.NanosecondsSince(start);
        length -= runner.UntimedNanoseconds - untimedBefore;
        var before = lastReference;

        // A reading of the clock comes out low on cold caches, as after a long call, or when it is interrupted.
        var firstGigahertz = ReferenceLoop.Gigahertz();
        lastReference = ReferenceLoop.Nanoseconds();
        var gigahertz = Math.Max(firstGigahertz, ReferenceLoop.Gigahertz());
        var reference = Math.Max(before, lastReference);
        lengths[Count] = Math.Round(length);
        references[Count] = Math.Round(reference);
        clockRates[Count] = Math.Round(gigahertz, 3);
        Count++;
        return (length, reference, gigahertz);
    }

    public Launch ToLaunch()
    {
        var busyCores = BusyCores;
        var operations = CallsPerIteration * runner.Size;
        var allocated = (runner.AllocatedBytes - allocatedAtStart) / (double)(operations * Count);
        return new Launch(operations, lengths[..Count], Math.Round(allocated))
        {
            ReferenceNs = references[..Count],
            ClockRates = clockRates[..Count],
            Collections = GC.CollectionCount(0) - collectionsAtStart,
            Gigahertz = clockRates[Array.IndexOf(references, references[..Count].Min())],
            BusyCores = Math.Round(busyCores, 2),
            LoopNs = runner.LoopNs(),
        };
    }
}
