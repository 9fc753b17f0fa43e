namespace Bench.Testing;

/// <summary>
/// The processor time of a process and all its descendants. One that has exited counts as it was last seen, so this
/// must be read often.
/// </summary>
internal sealed class WindowsProcessTreeClock(int root, bool includeRoot)
{
    private readonly Dictionary<(int Id, long Created), double> seen = [];
    private long? rootCreated;

    public double Seconds()
    {
        var all = WindowsProcesses.All();
        if (all.Find(process => process.Id == root) is { } top && (rootCreated ??= top.Created) == top.Created)
        {
            Visit(top);
        }

        return seen.Values.Sum();

        void Visit(WindowsProcess parent)
        {
            if (includeRoot || parent.Id != root)
            {
                // Wine leaves out the time of threads that have ended.
                var key = (parent.Id, parent.Created);
                seen[key] = Math.Max(seen.GetValueOrDefault(key), parent.ProcessorSeconds);
            }

            all.FindAll(child => child.ParentId == parent.Id && child.Created > parent.Created).ForEach(Visit);
        }
    }
}
