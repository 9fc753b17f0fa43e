namespace Bench.App.Output.Charts;

/// <summary>
/// Any number of power readings in bounded memory. Thinning keeps the highest and lowest reading of each bucket of
/// time, so no peak is lost.
/// </summary>
internal sealed class PowerCurve
{
    private const int BucketCount = 800;

    /// <summary>A pause this many times the usual spacing of the readings is a gap.</summary>
    private const double GapFactor = 8;

    private List<TimeBucket> buckets = [];
    private double bucketSeconds;
    private bool isBroken;

    public bool IsEmpty => buckets.Count == 0;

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
        if (!double.IsFinite(seconds) || !double.IsFinite(watts) || (buckets.Count > 0 && seconds < buckets[^1].End))
        {
            isBroken = true;
            return;
        }

        Append(new TimeBucket(seconds, seconds, (seconds, watts), (seconds, watts), isBroken));
        isBroken = false;
        if (buckets.Count > 2 * BucketCount)
        {
            var crowded = buckets;
            (buckets, bucketSeconds) = ([], (crowded[^1].End - crowded[0].Start) / BucketCount);
            crowded.ForEach(Append);
        }
    }

    /// <summary>The unbroken segments of the curve.</summary>
    public IReadOnlyList<IReadOnlyList<(double Seconds, double Watts)>> Segments()
    {
        var pauses = buckets.Zip(buckets.Skip(1), (earlier, later) => later.Start - earlier.End).Order().ToList();
        var longestPause = pauses.Count == 0 ? 0 : Math.Max(GapFactor * pauses[pauses.Count / 2], bucketSeconds);
        var segments = new List<List<(double, double)>>();
        for (var i = 0; i < buckets.Count; i++)
        {
            var (start, _, lowest, highest, followsGap) = buckets[i];
            if (i == 0 || followsGap || start - buckets[i - 1].End > longestPause)
            {
                segments.Add([]);
            }

            segments[^1].AddRange(new[] { lowest, highest }.Distinct().OrderBy(point => point.Seconds));
        }

        return segments;
    }

    private void Append(TimeBucket next)
    {
        if (buckets.Count == 0 || next.End - buckets[^1].Start > bucketSeconds)
        {
            buckets.Add(next);
            return;
        }

        var last = buckets[^1];
        buckets[^1] = last with
        {
            End = next.End,
            Lowest = next.Lowest.Watts < last.Lowest.Watts ? next.Lowest : last.Lowest,
            Highest = next.Highest.Watts >= last.Highest.Watts ? next.Highest : last.Highest,
        };
    }

    private readonly record struct TimeBucket(
        double Start,
        double End,
        (double Seconds, double Watts) Lowest,
        (double Seconds, double Watts) Highest,
        bool FollowsGap
    );
}
