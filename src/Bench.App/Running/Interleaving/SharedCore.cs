using System.ComponentModel;
using System.Diagnostics;
using Bench.Energy.Platform;

namespace Bench.App.Running.Interleaving;

/// <summary>Keeps workers on one core until it is disposed, since cores differ in kind and in what else they serve. Where the system refuses, they stay free.</summary>
internal sealed class SharedCore : IDisposable
{
    private readonly Dictionary<int, long> masksBefore = [];

    public SharedCore(IEnumerable<int> processIds)
    {
        foreach (var id in processIds)
        {
            ChangeMask(id, mask => OneOf(masksBefore[id] = mask));
        }
    }

    public void Dispose()
    {
        foreach (var (id, mask) in masksBefore)
        {
            ChangeMask(id, _ => mask);
        }
    }

    // The last, because the first cores take most interrupts.
    private static long OneOf(long mask) =>
        Enumerable
            .Range(0, 64)
            .Where(core => ((mask >> core) & 1) == 1)
            .OrderBy(core => ThisDevice.Cores.ClassOf(core) == Bench.Energy.Platform.Core.Performance)
            .Select(core => 1L << core)
            .LastOrDefault(mask);

    private static void ChangeMask(int processId, Func<long, long> change)
    {
        if (!OperatingSystem.IsWindows() && !OperatingSystem.IsLinux())
        {
            return;
        }

        try
        {
            using var process = Process.GetProcessById(processId);
            process.ProcessorAffinity = (nint)change(process.ProcessorAffinity);
        }
        catch (Exception error) when (error is Win32Exception or InvalidOperationException or ArgumentException)
        {
            // The worker has died, which its next turn reports, or may not be pinned, which only widens the interval.
        }
    }
}
