using System.Runtime.InteropServices;

namespace Bench.Energy.Platform.Windows;

/// <summary>Performance counters with a wildcard for the instance, collected at one moment.</summary>
internal sealed class PerformanceCounterSet(ICounterQuery query, int counters) : IDisposable
{
    private byte[] buffer = [];

    public static PerformanceCounterSet? Open(IWindowsPower windows, params string[] paths) =>
        windows.OpenCounters(paths) is { } query ? new PerformanceCounterSet(query, paths.Length) : null;

    /// <summary>
    /// For each counter, its valid values by instance, without the total. Null when there is no answer.
    /// </summary>
    public Dictionary<string, long>[]? Collect() =>
        query.Collect() ? [.. Enumerable.Range(0, counters).Select(Instances)] : null;

    public void Dispose() => query.Dispose();

    private Dictionary<string, long> Instances(int counter)
    {
        var values = new Dictionary<string, long>(StringComparer.OrdinalIgnoreCase);
        foreach (var item in Items(counter))
        {
            if (
                item.Status <= Win32Constants.NewData
                && Marshal.PtrToStringUni(item.Name) is { } name
                && !name.Equals("_Total", StringComparison.OrdinalIgnoreCase)
            )
            {
                values.TryAdd(name, item.Value);
            }
        }

        return values;
    }

    private ReadOnlySpan<CounterItem> Items(int counter)
    {
        var status = query.ReadArray(counter, buffer, out _, out var count);

        // The size that comes back is to be trusted only when the buffer given was empty.
        if (status != 0 && query.ReadArray(counter, [], out var neededBytes, out _) == Win32Constants.MoreData)
        {
            buffer = GC.AllocateArray<byte>(neededBytes, pinned: true);
            status = query.ReadArray(counter, buffer, out _, out count);
        }

        return status == 0 ? MemoryMarshal.Cast<byte, CounterItem>(buffer)[..count] : [];
    }
}
