namespace Bench.App.Output.Charts;

/// <summary>
/// Any number of power readings in bounded memory. Thinning keeps the highest and lowest reading of each bucket of
/// time, so no peak is lost.
/// </summary>
internal sealed class PowerCurve
{
    private const int Slivers = 800;

    /// <summary>A pause this many times the usual spacing of the readings is a gap.</summary>
    private const double GapFactor = 8;

    private List<Sliver> slivers = [];
    private double sliverSeconds;
    private bool isBroken;

    public bool IsEmpty => slivers.Count == 0;

    public static PowerCurve From(IEnumerable<(double Seconds, double Watts)> readings)
    {
        var curve = new PowerCurve();
        foreach (var (seconds, watts) in readings)
        {
            curve.Add(seconds, watts);
        }

        return curve;
    }

    /// <summary>Readings come in the order of time; one that steps back is passed over. NaN watts make a gap.</summary>
    public void Add(double seconds, double watts)
    {
        if (!double.IsFinite(seconds) || !double.IsFinite(watts) || (slivers.Count > 0 && seconds < slivers[^1].End))
        {
            isBroken = true;
            return;
        }

        Append(new Sliver(seconds, seconds, (seconds, watts), (seconds, watts), isBroken));
        isBroken = false;
        if (slivers.Count > 2 * Slivers)
        {
            var crowded = slivers;
            (slivers, sliverSeconds) = ([], (crowded[^1].End - crowded[0].Start) / Slivers);
            crowded.ForEach(Append);
        }
    }

    /// <summary>The unbroken segments of the curve.</summary>
    public IReadOnlyList<IReadOnlyList<(double Seconds, double Watts)>> Windows()
    {
        var pauses = slivers.Zip(slivers.Skip(1), (earlier, later) => later.Start - earlier.End).Order().ToList();
        var longestPause = pauses.Count == 0 ? 0 : Math.Max(GapFactor * pauses[pauses.Count / 2], sliverSeconds);
        var segments = new List<List<(double, double)>>();
        for (var i = 0; i < slivers.Count; i++)
        {
            var (start, _, lowest, highest, followsGap) = slivers[i];
            if (i == 0 || followsGap || start - slivers[i - 1].End > longestPause)
            {
                segments.Add([]);
            }

            segments[^1].AddRange(new[] { lowest, highest }.Distinct().OrderBy(point => point.Seconds));
        }

        return segments;
    }

    private void Append(Sliver next)
    {
        if (slivers.Count == 0 || next.End - slivers[^1].Start > sliverSeconds)
        {
            slivers.Add(next);
            return;
        }

        var last = slivers[^1];
        slivers[^1] = last with
        {
            End = next.End,
            Lowest = next.Lowest.Watts < last.Lowest.Watts ? next.Lowest : last.Lowest,
            Highest = next.Highest.Watts >= last.Highest.Watts ? next.Highest : last.Highest,
        };
    }

    private readonly record struct Sliver(
        double Start,
        double End,
        (double Seconds, double Watts) Lowest,
        (double Seconds, double Watts) Highest,
        bool FollowsGap
    );
}
