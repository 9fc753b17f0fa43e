namespace Bench.Energy.Estimation;

/// <summary>The settled points of a round's three windows.</summary>
internal sealed record RoundPoints(
    List<EnergyPoint> Before,
    List<EnergyPoint> Load,
    List<EnergyPoint> After,
    MeasurementRound Round
)
{
    /// <summary>The share of a load that must have settled before that part may stand for the whole.</summary>
    public const double MinPlateauShare = 1.0 / 3;

    /// <summary>Two points give a mean power; a third gives its scatter.</summary>
    public const int MinForScatter = 3;

    public double LoadSeconds => Round.LoadSeconds;

    public EnergyIncrement Plateau => new(Load[0], Load[^1]);

    public bool HasPlateau => Load.Count >= MinForScatter && Plateau.Seconds >= MinPlateauShare * LoadSeconds;

    public double IdleWatts => (EnergyCurve.MeanWatts(Before) + EnergyCurve.MeanWatts(After)) / 2;

    /// <summary>The idle window before <see cref="Before"/>, if there is one.</summary>
    public List<EnergyPoint>? Earlier { get; init; }

    /// <summary>The change of idle power across the load that does not just continue an earlier drift.</summary>
    public double IdleJumpWatts
    {
        get
        {
            var drift = Drift(Before, After);
            var continued = Earlier is null
                ? 0
                : Math.Clamp(Drift(Earlier, Before), Math.Min(drift, 0), Math.Max(drift, 0));
            return (drift - continued) * (Middle(After) - Middle(Before));
        }
    }

    public bool Follows(List<EnergyPoint> window) => window[^1].Seconds < Before[0].Seconds;

    private static double Middle(List<EnergyPoint> window) => (window[0].Seconds + window[^1].Seconds) / 2;

    private static double Drift(List<EnergyPoint> early, List<EnergyPoint> late) =>
        (EnergyCurve.MeanWatts(late) - EnergyCurve.MeanWatts(early)) / (Middle(late) - Middle(early));
}
