namespace Bench.Energy.Sources;

/// <summary>All the batteries that run the device, taken together.</summary>
/// <param name="Fraction">The charge left, from 0 to 1.</param>
/// <param name="FullJoules">What they hold when full.</param>
/// <param name="Discharging">They alone power the device.</param>
internal sealed record BatteryState(double? Fraction, double? FullJoules, bool Discharging)
{
    /// <summary>The total, weighted by capacity. One unknown part makes a figure unknown.</summary>
    public static BatteryState? Combine(IReadOnlyList<(double? Fraction, double? FullJoules)> packs, bool discharging)
    {
        if (packs.Count == 0)
        {
            return null;
        }

        var full = packs.All(pack => pack.FullJoules > 0) ? packs.Sum(pack => pack.FullJoules) : null;
        var areAllKnown = packs.All(pack => pack.Fraction is not null);
        var weighted = areAllKnown ? packs.Sum(pack => pack.Fraction * pack.FullJoules) / full : null;
        var fraction = packs.Count == 1 ? packs[0].Fraction : weighted;

        // A confused gauge can report many times its full charge.
        return new BatteryState(fraction is { } known ? Math.Clamp(known, 0, 1) : null, full, discharging);
    }
}
