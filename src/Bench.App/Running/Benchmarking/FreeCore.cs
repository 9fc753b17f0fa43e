using System.Diagnostics;
using Bench.Core.Results;
using Bench.Energy.Platform;

namespace Bench.App.Running.Benchmarking;

/// <summary>Looks for a core that nothing shares, so that a disturbed case is not launched into the same slow spell.</summary>
internal static class FreeCore
{
    // Some milliseconds on each core, of which nearly all must be quiet.
    private const int Readings = 400;
    private const int MaxSharedReadings = 40;

    /// <summary>Returns when the calling thread has found one, or the time is up.</summary>
    public static void Await(MachineSpeed usual, double maxSeconds, CancellationToken interrupted)
    {
        var start = Stopwatch.GetTimestamp();
        while (IsShared(usual) && Stopwatch.GetElapsedTime(start).TotalSeconds < maxSeconds)
        {
            interrupted.ThrowIfCancellationRequested();
            ThisDevice.LeaveCore();
        }
    }

    private static bool IsShared(MachineSpeed usual) =>
        Enumerable.Range(0, Readings).Count(_ => usual.IsShared(ReferenceLoop.Nanoseconds(), ReferenceLoop.Gigahertz()))
        > MaxSharedReadings;
}
