using System.Diagnostics;

namespace Bench.App.Running.Benchmarking;

/// <summary>
/// Counts this process's time in the kernel from its creation on. The counter that is cheap enough to read between
/// iterations holds user time only.
/// </summary>
internal sealed class KernelLoad
{
    private readonly long start = Stopwatch.GetTimestamp();
    private readonly TimeSpan timeAtStart = KernelTime();

    /// <summary>The mean number of cores kept busy.</summary>
    public double Cores => (KernelTime() - timeAtStart) / Stopwatch.GetElapsedTime(start);

    private static TimeSpan KernelTime()
    {
        using var self = Process.GetCurrentProcess();
        return self.PrivilegedProcessorTime;
    }
}
