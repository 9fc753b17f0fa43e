using System.Diagnostics;
using System.Runtime.InteropServices;

namespace Bench.PacedPlugin;

/// <summary>The processor time of a thread that reads it in a tight loop. For Linux and Windows.</summary>
internal struct ThreadStopwatch
{
    private const int ThreadClock = 3;

    // Windows counts a thread's time in steps of 16 ms. There we read the wall clock, and take a longer gap than this
    // between two readings as time in which the thread did not run.
    private const double LongestStepSeconds = 0.0005;

    private double last;
    private double elapsed;

    public static ThreadStopwatch StartNew() => new() { last = Now() };

    public double Seconds()
    {
        var now = Now();
        if (!OperatingSystem.IsWindows() || now - last <= LongestStepSeconds)
        {
            elapsed += now - last;
        }

        last = now;
        return elapsed;
    }

    private static double Now() =>
        OperatingSystem.IsWindows() ? Stopwatch.GetTimestamp() / (double)Stopwatch.Frequency
        : GetTime(ThreadClock, out var time) == 0 ? time.Seconds + (time.Nanoseconds / 1e9)
        : throw new PlatformNotSupportedException();

    [DllImport("libc", EntryPoint = "clock_gettime")]
    private static extern int GetTime(int clock, out Timespec time);

    [StructLayout(LayoutKind.Sequential)]
    private readonly record struct Timespec(nint Seconds, nint Nanoseconds);
}
