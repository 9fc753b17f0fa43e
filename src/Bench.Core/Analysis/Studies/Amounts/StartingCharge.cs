using System.Globalization;
using Bench.Core.Results;

namespace Bench.Core.Analysis.Studies.Amounts;

/// <summary>A rerun on a low battery shows something only beside a first run on a nearly full one.</summary>
internal static class StartingCharge
{
    public const int NearFullPercent = 80;

    /// <returns>Why the run cannot stand for a full battery, or null.</returns>
    public static string? GetObjection(SavedRun run)
    {
        var recorded = run.Conditions.GetValueOrDefault("charge", "").TrimEnd('%', ' ');
        var isKnown = double.TryParse(recorded, CultureInfo.InvariantCulture, out var percent);
        var cure = $"Start the study anew with {NearFullPercent} % or more.";
        return !isKnown ? $"The first run's charge was not recorded. {cure}"
            : percent < NearFullPercent ? $"The first run began at {recorded} %, which is not near full. {cure}"
            : null;
    }
}
