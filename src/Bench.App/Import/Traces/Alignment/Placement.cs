namespace Bench.App.Import.Traces.Alignment;

/// <summary>One way to align a run's bursts with a recording, and how well they then agree.</summary>
/// <param name="DriftError">The deviation of the drift; null when the clock was given, not fitted.</param>
/// <param name="NoiseWatts">As <see cref="EdgeFinder.NoiseWatts"/>.</param>
internal sealed record Placement(ClockMap Clock, double? DriftError, IReadOnlyList<SeenBurst> Bursts, double NoiseWatts)
{
    private const double MostDrift = 5e-3;

    public IEnumerable<Edge> Covered =>
        Bursts.SelectMany(burst => burst.Edges).Where(edge => edge.State != EdgeState.Uncovered);

    public IEnumerable<Edge> InPlace => Covered.Where(edge => edge.State == EdgeState.InPlace);

    /// <summary>The root mean square of the edges' distances from their places.</summary>
    public double ScatterSeconds =>
        Math.Sqrt(InPlace.Select(edge => Math.Pow(Late(edge), 2)).DefaultIfEmpty().Average());

    /// <summary>
    /// How much earlier than its work a reading may show it: a step is placed by its middle, and the line is not exact.
    /// </summary>
    public double EarlySeconds =>
        Math.Max(0, InPlace.Select(edge => edge.Blur - Late(edge)).DefaultIfEmpty().Average())
        + (2 * ScatterSeconds / Math.Sqrt(Math.Max(1, InPlace.Count() / 4.0)));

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

    public bool LoadsAgree =>
        Loads.Any(load => load.Rise.State != EdgeState.Uncovered || load.Fall.State != EdgeState.Uncovered)
        && 2 * Loads.Count(load => load.IsContradicted && !IsNearMiss(load)) <= Loads.Count(load => load.IsInPlace);

    public bool IsConvincing =>
        MarkersAgree && LoadsAgree && Math.Abs(Clock.Drift) <= MostDrift + (2 * DriftError ?? 0);

    private IEnumerable<SeenBurst> Loads => Bursts.Where(burst => !burst.Burst.IsMarker);

    // A window that ran a moment over loses its joules, but is no sign of another recording.
    private bool IsNearMiss(SeenBurst load) =>
        load.Edges.Any(edge => edge.State == EdgeState.InPlace)
        && load.Edges.All(edge => edge.Seen is not null && Math.Abs(Late(edge)) <= 2 * edge.Tolerance);

    private double Late(Edge edge) => edge.Seen!.Value - Clock.ToRecording(edge.RunSeconds);
}
