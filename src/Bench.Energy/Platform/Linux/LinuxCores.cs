using System.Globalization;
using System.Runtime.InteropServices;

namespace Bench.Energy.Platform.Linux;

/// <summary>Linux's cores: their classes, and pinning to them.</summary>
internal static partial class LinuxCores
{
    /// <summary>Cores of one design differ by their boost clocks; only a larger gap is another class.</summary>
    private const double SameClassRatio = 0.85;

    private const int NoSuchThread = 3;
    private const int CallingThread = 0;

    public static IReadOnlyList<Core> Read(string root)
    {
        var cpus = Path.Combine(root, "sys/devices/system/cpu");
        var allowed = CoreLayout.ParseList(
            LinuxPlatform.Field(Path.Combine(root, "proc/self/status"), "Cpus_allowed_list")
        );
        var online = CoreLayout.ParseList(SysfsFile.Text(cpus, "online")) ?? allowed ?? [];

        // Intel's hybrid processors list their small cores; ARM's give each core a capacity.
        var small = CoreLayout.ParseList(SysfsFile.Text(Path.Combine(root, "sys/devices/cpu_atom"), "cpus"));
        var capacities = online.ToDictionary(
            index => index,
            index =>
                small is not null
                    ? (small.Contains(index) ? 1 : 2)
                    : SysfsFile.Number(Path.Combine(cpus, $"cpu{index}"), "cpu_capacity") ?? 1
        );

        var cores = new List<Core>();
        var (rank, top) = (0, capacities.Values.DefaultIfEmpty().Max());
        foreach (var (index, capacity) in capacities.OrderByDescending(pair => pair.Value))
        {
            (rank, top) = capacity < top * SameClassRatio ? (rank - 1, capacity) : (rank, top);
            cores.Add(new Core(index, rank, allowed?.Contains(index) ?? true));
        }

        return cores;
    }

    public static bool Pin(IReadOnlyList<int> cores)
    {
        var mask = new ulong[CoreLayout.MaxCores / 64];
        foreach (var core in cores)
        {
            mask[core / 64] |= 1UL << (core % 64);
        }

        // Affinity belongs to a thread, and a new thread inherits its maker's: go round until none is new.
        var pinned = new HashSet<int>();
        while (Threads().Where(pinned.Add).ToList() is { Count: > 0 } threads)
        {
            if (
                !threads.TrueForAll(thread =>
                    SetAffinity(thread, (nuint)(mask.Length * sizeof(ulong)), mask) == 0
                    || Marshal.GetLastPInvokeError() == NoSuchThread
                )
            )
            {
                return false;
            }
        }

        return pinned.Count > 0;
    }

    public static int? Current() => GetCpu() is >= 0 and var index ? index : null;

    public static bool Leave()
    {
        const nuint Bytes = CoreLayout.MaxCores / 8;
        var allowed = new ulong[CoreLayout.MaxCores / 64];
        if (Current() is not { } core || GetAffinity(CallingThread, Bytes, allowed) != 0)
        {
            return false;
        }

        ulong[] others = [.. allowed];
        others[core / 64] &= ~(1UL << (core % 64));
        return SetAffinity(CallingThread, Bytes, others) == 0 && SetAffinity(CallingThread, Bytes, allowed) == 0;
    }

    private static IEnumerable<int> Threads() =>
        SysfsFile
            .Folders("/proc/self/task")
            .Select(task => int.Parse(Path.GetFileName(task), CultureInfo.InvariantCulture));

    [LibraryImport("libc", EntryPoint = "sched_setaffinity", SetLastError = true)]
    private static partial int SetAffinity(int thread, nuint bytes, ReadOnlySpan<ulong> mask);

    [LibraryImport("libc", EntryPoint = "sched_getaffinity")]
    private static partial int GetAffinity(int thread, nuint bytes, Span<ulong> mask);

    [LibraryImport("libc", EntryPoint = "sched_getcpu")]
    private static partial int GetCpu();
}
