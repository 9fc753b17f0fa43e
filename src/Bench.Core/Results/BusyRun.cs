using MathNet.Numerics.Statistics;

namespace Bench.Core.Results;

/// <summary>
/// A run on a machine that was disturbed most of the time. There a lightly shared core at a high clock can pass as
/// quiet, so a few cases read far too slow and have no note.
/// </summary>
internal static class BusyRun
{
    private const double MinQuietShare = 0.5;

    /// <summary>False where the launches have no reference times.</summary>
    public static bool Is(SavedRun run)
    {
        var quietShares =
            from result in run.Results
            where result.Time?.Speed is not null
            from launch in result.Time!.Launches
            where launch.ReferenceNs is { Count: > 0 }
            select launch.ReferenceNs!.Average(reference => result.Time!.Speed!.IsUsual(reference) ? 1.0 : 0);
        return quietShares.Mean() < MinQuietShare;
    }
}
