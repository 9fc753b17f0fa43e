using Bench.App.Import.Traces.Alignment;
using Bench.Core.Results;
using Bench.Energy.Estimation;

namespace Bench.App.Running.Attaching;

/// <summary>
/// The markers and loads of one start of the program. A resumed run has several, and its clock may have been set
/// between them.
/// </summary>
/// <param name="Loads">
/// By the index of the load's window in the run, only those that belong to a case with a time.
/// </param>
internal sealed record RunSegment(IReadOnlyList<LoadBurst> Bursts, IReadOnlyDictionary<int, LoadBurst> Loads)
{
    public TimeRange Range => new(Bursts[0].Before.Start, Bursts[^1].After.End);

    /// <summary>Those that have both markers and loads.</summary>
    public static List<RunSegment> Of(SavedRun run)
    {
        var windows = run.Windows;
        var bursts = Enumerable
            .Range(1, Math.Max(0, windows.Count - 2))
            .Where(at =>
                windows[at].Kind != WindowKind.Idle
                && windows[at - 1].Kind == WindowKind.Idle
                && windows[at + 1].Kind == WindowKind.Idle
            )
            .Select(at =>
                (
                    At: at,
                    Burst: new LoadBurst(
                        RangeOf(windows[at - 1]),
                        RangeOf(windows[at]),
                        RangeOf(windows[at + 1]),
                        windows[at].Kind == WindowKind.Marker
                    )
                )
            )
            .ToList();

        // A case that was tried again counts by its last window.
        var timed = run.Results.Where(result => result.Time is not null).Select(result => result.Case).ToHashSet();
        var wanted = bursts
            .Where(one => windows[one.At].Case is { } benchCase && timed.Contains(benchCase))
            .GroupBy(one => windows[one.At].Case)
            .Select(tries => tries.Last().At)
            .ToHashSet();

        // A segment starts with the set of markers that its first load follows.
        var starts = Enumerable
            .Range(1, Math.Max(0, bursts.Count - 1))
            .Where(i => bursts[i - 1].Burst.IsMarker && !bursts[i].Burst.IsMarker)
            .Select(FirstOfSetBefore)
            .ToList();
        return
        [
            .. starts
                .Zip(starts.Skip(1).Append(bursts.Count), (start, end) => bursts[start..end])
                .Select(part => new RunSegment(
                    [.. part.Select(one => one.Burst)],
                    part.Where(one => wanted.Contains(one.At)).ToDictionary(one => one.At, one => one.Burst)
                ))
                .Where(segment => segment.Loads.Count > 0),
        ];

        int FirstOfSetBefore(int load)
        {
            var first = load - 1;
            while (
                first > 0
                && bursts[first - 1].Burst.IsMarker
                && bursts[first - 1].Burst.After == bursts[first].Burst.Before
            )
            {
                first--;
            }

            return first;
        }
    }

    private static TimeRange RangeOf(Window window) => new(window.StartSeconds, window.EndSeconds);
}
