namespace Bench.App.Import.Traces.Alignment;

/// <summary>Slides a set of markers along a whole recording, to find the places where power has their shape.</summary>
internal static class MarkerSearch
{
    private const double LeastLikeness = 0.6;
    private const int MostPlaces = 12;

    /// <returns>Offsets, the likeliest first.</returns>
    public static IEnumerable<double> Offsets(
        CumulativeEnergy energy,
        IReadOnlyList<LoadBurst> set,
        CancellationToken cancellation
    )
    {
        var reach = EdgeDetector.SearchRadiusOf(set);
        var (start, end) = (set[0].Busy.Start - (1.8 * reach), set[^1].Busy.End + (1.8 * reach));

        // Each window is looked at in halves, so that one that is not level counts against the place.
        List<double> edges = [start, .. set.SelectMany(marker => new[] { marker.Busy.Start, marker.Busy.End }), end];
        double[] cuts =
        [
            .. edges.Zip(edges.Skip(1)).SelectMany(pair => new[] { pair.First, (pair.First + pair.Second) / 2 }),
            end,
        ];
        var peaks = new List<(double Offset, double Likeness)>();
        foreach (var place in Places(energy, reach / 3, energy.Summary.Seconds - (end - start)))
        {
            cancellation.ThrowIfCancellationRequested();
            if (Likeness(energy, cuts, place - start) is >= LeastLikeness and var likeness)
            {
                if (peaks.Count == 0 || place - start - peaks[^1].Offset > 2 * reach)
                {
                    peaks.Add((place - start, likeness));
                }
                else if (likeness > peaks[^1].Likeness)
                {
                    peaks[^1] = (place - start, likeness);
                }
            }
        }

        return peaks.OrderByDescending(peak => peak.Likeness).Take(MostPlaces).Select(peak => peak.Offset);
    }

    /// <summary>Even steps, but only near readings: a clock that jumped by years must not be walked through.</summary>
    private static IEnumerable<double> Places(CumulativeEnergy energy, double step, double last)
    {
        var place = 0.0;
        foreach (var time in energy.Times)
        {
            for (
                place = Math.Max(place, time - (12 * step));
                place <= Math.Min(time, last) && place + step > place;
                place += step
            )
            {
                yield return place;
            }
        }
    }

    /// <summary>The correlation between being busy and the mean power of the pieces.</summary>
    private static double Likeness(CumulativeEnergy energy, double[] cuts, double offset)
    {
        var (count, busy, sum, busySum, squares) = (cuts.Length - 1, 0, 0.0, 0.0, 0.0);
        var first = energy.MeanWatts(cuts[0] + offset, cuts[1] + offset);
        for (var piece = 1; piece < count; piece++)
        {
            var watts = energy.MeanWatts(cuts[piece] + offset, cuts[piece + 1] + offset) - first;
            (sum, squares) = (sum + watts, squares + (watts * watts));
            (busy, busySum) = piece / 2 % 2 == 1 ? (busy + 1, busySum + watts) : (busy, busySum);
        }

        return (busySum - (sum * busy / count))
            / Math.Sqrt((squares - (sum * sum / count)) * busy * (count - busy) / count);
    }
}
