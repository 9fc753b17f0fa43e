using System.Diagnostics;
using System.Globalization;
using System.Runtime.InteropServices;

namespace Bench.Testing;

/// <summary>
/// The processor time of a process and all its descendants, those that have exited included. Linux only.
/// </summary>
internal sealed class ProcessTreeClock(int root, bool includeRoot)
{
    private const double JiffiesPerSecond = 100;
    private const double RoundingSeconds = 5 / JiffiesPerSecond;

    // Walking /proc costs far more than reading a clock, so the tree is looked at seldom.
    private static readonly TimeSpan ScanEvery = TimeSpan.FromSeconds(0.2);

    private readonly List<int> living = [];
    private double exitedSeconds;
    private double orphanedSeconds;
    private bool wasShort;
    private double highest;
    private long scanned;

    public double Seconds()
    {
        if (Stopwatch.GetElapsedTime(scanned) > ScanEvery || living.Exists(process => OwnSeconds(process) is null))
        {
            living.Clear();
            exitedSeconds = 0;
            Scan(root);
            scanned = Stopwatch.GetTimestamp();
            KeepOrphansTime();
        }

        // A child that exits during a scan is missed until the next one.
        highest = Math.Max(highest, Total());
        return highest;
    }

    private double Total() => orphanedSeconds + exitedSeconds + living.Sum(process => OwnSeconds(process) ?? 0);

    // A descendant that outlives its parent, as a build's nodes do, leaves the tree with its time. The clock would
    // stand still until the others had made that up.
    private void KeepOrphansTime()
    {
        var missing = highest - Total();
        var isShort = missing > RoundingSeconds;
        orphanedSeconds += isShort && wasShort ? missing : 0;
        wasShort = isShort && !wasShort;
    }

    private void Scan(int process)
    {
        // After the name in brackets come the fields from the third on; the 16th and 17th hold the reaped children's
        // time.
        var stat = Text($"/proc/{process}/stat");
        if (
            stat[(stat.LastIndexOf(')') + 1)..].Split(' ', StringSplitOptions.RemoveEmptyEntries)
            is not { Length: > 14 } fields
        )
        {
            return;
        }

        exitedSeconds += (Number(fields[13]) + Number(fields[14])) / JiffiesPerSecond;
        if (includeRoot || process != root)
        {
            living.Add(process);
        }

        foreach (
            var child in Threads(process)
                .SelectMany(thread => Text($"{thread}/children").Split(' ', StringSplitOptions.RemoveEmptyEntries))
                .Distinct()
        )
        {
            Scan(Number(child));
        }
    }

    private static int Number(string text) => int.Parse(text, CultureInfo.InvariantCulture);

    private static string Text(string path) => UnlessGone(() => File.ReadAllText(path), "");

    private static string[] Threads(int process) =>
        UnlessGone(() => Directory.GetDirectories($"/proc/{process}/task"), []);

    private static T UnlessGone<T>(Func<T> read, T gone)
    {
        try
        {
            return read();
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            return gone;
        }
    }

    // The process's CPU clock counts nanoseconds where /proc counts hundredths of a second.
    private static double? OwnSeconds(int process) =>
        ClockOf(process, out var clock) == 0 && ReadClock(clock, out var time) == 0
            ? time.Seconds + (time.Nanoseconds / 1e9)
            : null;

    [DllImport("libc", EntryPoint = "clock_getcpuclockid")]
    private static extern int ClockOf(int process, out int clock);

    [DllImport("libc", EntryPoint = "clock_gettime")]
    private static extern int ReadClock(int clock, out TimeSpec time);

    private readonly record struct TimeSpec(long Seconds, long Nanoseconds);
}
