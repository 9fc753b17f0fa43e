namespace Bench.App.Import.Traces.Alignment;

/// <summary>One way to align a run's bursts with a recording, and how well they then agree.</summary>
/// <param name="DriftError">The deviation of the drift; null when the clock was given, not fitted.</param>
/// <param name="NoiseWatts">As <see cref="EdgeDetector.NoiseWatts"/>.</param>
internal sealed record AlignmentResult(
    ClockMap Clock,
    double? DriftError,
    IReadOnlyList<ObservedBurst> Bursts,
    double NoiseWatts
)
{
    private const double MaxDrift = 5e-3;

    public IEnumerable<PowerEdge> Covered =>
        Bursts.SelectMany(burst => burst.Edges).Where(edge => edge.State != EdgeState.Uncovered);

    public IEnumerable<PowerEdge> InPlace => Covered.Where(edge => edge.State == EdgeState.InPlace);

    /// <summary>The root mean square of the edges' distances from their places.</summary>
    public double RmsErrorSeconds =>
        Math.Sqrt(InPlace.Select(edge => Math.Pow(Delay(edge), 2)).DefaultIfEmpty().Average());

    /// <summary>
    /// How much earlier than its work a reading may show it: a step is placed by its middle, and the line is not exact.
    /// </summary>
    public double EarlySeconds =>
        Math.Max(0, InPlace.Select(edge => edge.SmoothingSeconds - Delay(edge)).DefaultIfEmpty().Average())
        + (2 * RmsErrorSeconds / Math.Sqrt(Math.Max(1, InPlace.Count() / 4.0)));

    /// <summary>One edge in six may be spoilt by other work.</summary>
    public bool MarkersAgree
    {
        get
        {
            var markerEdges = Bursts.Where(burst => burst.Burst.IsMarker).SelectMany(burst => burst.Edges);
            var covered = markerEdges.Where(edge => edge.State != EdgeState.Uncovered).ToList();
            var outOfPlace = covered.Count(edge => edge.State != EdgeState.InPlace);
            return covered.Count >= 4 && outOfPlace <= covered.Count / 6;
        }
    }

    public bool HasEveryMarker => Bursts.Where(burst => burst.Burst.IsMarker).All(marker => marker.IsInPlace);

    public bool LoadsAgree =>
        Loads.Any(load => load.Rise.State != EdgeState.Uncovered || load.Fall.State != EdgeState.Uncovered)
        && 2 * Loads.Count(IsElsewhere) <= Loads.Count(load => load.IsInPlace);

    public bool IsMatch => MarkersAgree && LoadsAgree && Math.Abs(Clock.Drift) <= MaxDrift + (2 * DriftError ?? 0);

    private IEnumerable<ObservedBurst> Loads => Bursts.Where(burst => !burst.Burst.IsMarker);

    // Other work beside one edge costs the window its joules, but is no sign of another recording. There, both edges
    // would have moved.
    private static bool IsElsewhere(ObservedBurst load) =>
        load.Edges.Any(edge => edge.State == EdgeState.Misplaced)
        && load.Edges.All(edge => edge.State != EdgeState.InPlace);

    private double Delay(PowerEdge edge) => edge.ObservedSeconds!.Value - Clock.ToRecording(edge.RunSeconds);
}
