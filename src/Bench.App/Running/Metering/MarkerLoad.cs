using Bench.Energy;
using Bench.Energy.Estimation;

namespace Bench.App.Running.Metering;

/// <summary>Keeps some cores busy: enough for a plain step on a meter, too few to heat the device before the first case.</summary>
internal sealed class MarkerLoad(Timeline timeline) : ILoad
{
    private Thread[] threads = [];
    private volatile bool isRunning;
    private double start;
    private ulong sink;

    public void Start()
    {
        isRunning = true;
        threads =
        [
            .. Enumerable
                .Range(0, Math.Clamp(Environment.ProcessorCount / 2, 1, 4))
                .Select(_ => new Thread(Work) { IsBackground = true }),
        ];
        start = timeline.Now;
        Array.ForEach(threads, thread => thread.Start());
    }

    public LoadSpan Stop()
    {
        isRunning = false;
        Array.ForEach(threads, thread => thread.Join());
        return new LoadSpan(start, timeline.Now, Operations: 0);
    }

    // Real arithmetic: a spin-wait's pause instruction is made to draw little.
    private void Work()
    {
        var (first, second) = (1UL, 2UL);
        while (isRunning)
        {
            first = (first * 6364136223846793005) + (second >> 7);
            second = (second * 2862933555777941757) ^ (first >> 11);
        }

        Interlocked.Add(ref sink, first ^ second);
    }
}
