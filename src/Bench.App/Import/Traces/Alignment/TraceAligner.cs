namespace Bench.App.Import.Traces.Alignment;

/// <summary>
/// Finds a run in a recording: a set of markers gives a place, and each further edge tests it and refines the drift.
/// </summary>
/// <param name="bursts">
/// In order, with at least one marker, from one segment: the clock of a resumed run may have been set meanwhile.
/// </param>
internal sealed class TraceAligner(CumulativeEnergy energy, IReadOnlyList<LoadBurst> bursts)
{
    /// <returns>The best place, convincing or not; null when nothing has even the markers' shape.</returns>
    public AlignmentResult? Search(CancellationToken cancellation) =>
        MarkerSets()
            .SelectMany(set => MarkerSearch.Offsets(energy, set, cancellation).Select(offset => Follow(set, offset)))
            .OrderByDescending(placement => placement.InPlace.Count())
            .ThenByDescending(placement => placement.IsMatch)
            .ThenBy(placement => placement.RmsErrorSeconds)
            .FirstOrDefault();

    /// <summary>With the user's offset as it is, which is trusted to within half a marker.</summary>
    public AlignmentResult At(double offset)
    {
        var clock = new ClockMap(offset, 0);
        var finder = new EdgeDetector(energy, bursts, clock);
        return new AlignmentResult(
            clock,
            null,
            [.. bursts.Select(burst => finder.Find(burst, clock, slack: finder.SearchRadius / 2))],
            finder.NoiseWatts
        );
    }

    private List<List<LoadBurst>> MarkerSets()
    {
        var sets = new List<List<LoadBurst>>();
        foreach (var marker in bursts.Where(burst => burst.IsMarker))
        {
            if (sets.Count == 0 || sets[^1][^1].After != marker.Before)
            {
                sets.Add([]);
            }

            sets[^1].Add(marker);
        }

        return sets;
    }

    private AlignmentResult Follow(List<LoadBurst> set, double offset)
    {
        var pivot = (set[0].Busy.Start + set[^1].Busy.End) / 2;
        var fit = new ClockFit(pivot, offset);
        var finder = new EdgeDetector(energy, bursts, fit.Clock);
        set.ForEach(marker => fit.Add(finder.Find(marker, new ClockMap(offset, 0), slack: finder.SearchRadius / 3)));
        foreach (var burst in bursts.Except(set).OrderBy(burst => Math.Abs(burst.Busy.Start - pivot)))
        {
            fit.Add(finder.Find(burst, fit.Clock, slack: 3 * fit.ErrorAt(burst.Busy.End)));
        }

        // The line is drawn again without the edges that only the early slack let in.
        var final = new ClockFit(pivot, offset);
        finder = new EdgeDetector(energy, bursts, fit.Clock);
        foreach (var burst in bursts)
        {
            final.Add(finder.Find(burst, fit.Clock, slack: 0));
        }

        return new AlignmentResult(
            final.Clock,
            final.DriftError,
            [.. bursts.Select(burst => finder.Find(burst, final.Clock, slack: 0))],
            finder.NoiseWatts
        );
    }
}
