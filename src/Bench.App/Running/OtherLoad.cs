using System.Diagnostics;
using Bench.Energy.Platform;

namespace Bench.App.Running;

/// <summary>Counts the processor time that the rest of the system uses from its creation on.</summary>
internal sealed class OtherLoad
{
    private readonly long start = Stopwatch.GetTimestamp();
    private readonly double? secondsAtStart = OtherSeconds();

    /// <summary>The mean number of cores kept busy; null where the system does not tell.</summary>
    public double? Cores =>
        OtherSeconds() - secondsAtStart is { } used
            ? Math.Round(Math.Max(0, used) / Stopwatch.GetElapsedTime(start).TotalSeconds, 2)
            : null;

    private static double? OtherSeconds()
    {
        using var self = Process.GetCurrentProcess();
        return ThisDevice.BusySeconds() - self.TotalProcessorTime.TotalSeconds;
    }
}
