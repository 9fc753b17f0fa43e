namespace Bench.App.Import.Traces.Alignment;

/// <summary>The straight line through the edges seen so far, by weighted least squares.</summary>
/// <param name="pivot">A run time near the first edges, which keeps the sums small.</param>
internal sealed class ClockFit(double pivot, double roughOffset)
{
    // Crystals differ by tens of ppm and ceramic resonators by thousands. Where the edges say little, the drift stays
    // near zero.
    private const double UsualDrift = 2e-3;

    private double weights;
    private double x;
    private double xx = 1 / (UsualDrift * UsualDrift);
    private double y;
    private double xy;

    public ClockMap Clock
    {
        get
        {
            var drift = weights == 0 ? 0 : (xy - (x * y / weights)) / Spread;
            return new ClockMap(
                roughOffset + (weights == 0 ? 0 : (y - (drift * x)) / weights) - (drift * pivot),
                drift
            );
        }
    }

    /// <summary>The deviation of the drift.</summary>
    public double DriftError => Math.Sqrt(1 / Spread);

    private double Spread => weights == 0 ? xx : xx - (x * x / weights);

    /// <summary>The deviation of the line's place at a run time.</summary>
    public double ErrorAt(double runSeconds) =>
        weights == 0
            ? double.PositiveInfinity
            : Math.Sqrt((1 / weights) + (Math.Pow(runSeconds - pivot - (x / weights), 2) / Spread));

    public void Add(ObservedBurst burst)
    {
        foreach (var edge in burst.Edges.Where(edge => edge.State == EdgeState.InPlace))
        {
            var (weight, along, off) = (
                Math.Pow(3 / edge.Tolerance, 2),
                edge.RunSeconds - pivot,
                edge.ObservedSeconds!.Value - edge.RunSeconds - roughOffset
            );
            (weights, x, xx, y, xy) = (
                weights + weight,
                x + (weight * along),
                xx + (weight * along * along),
                y + (weight * off),
                xy + (weight * along * off)
            );
        }
    }
}
