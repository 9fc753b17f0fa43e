namespace Bench.Energy.Estimation;

/// <summary>
/// How unsteady a device at rest may be, before its readings are looked at. With many readings it hardly matters;
/// with the three or four that a battery gauge gives, it keeps a lucky agreement from passing for precision.
/// </summary>
internal static class NoisePrior
{
    /// <summary>The standard deviation of a steady drift, as a share of idle power.</summary>
    public const double DriftSharePerSecond = 0.05 / SecondsPerMinute;

    /// <summary>Keeps a source that reads zero from giving a variance of zero.</summary>
    public const double MinScaleWatts = 1e-6;

    private const double SecondsPerMinute = 60;
    private const double MinScaleShareOfLoad = 0.25;

    // Used for planning until idle readings have been seen.
    private const double TypicalWhiteShare = 0.1;
    private const double TypicalWalkShare = 0.015;

    // Standard deviations as shares of idle power: of a one-second mean, and of the level's change in a minute.
    private static readonly (double Share, double Weight)[] White =
    [
        (0.004, 1),
        (0.012, 2),
        (0.03, 3),
        (0.07, 4),
        (0.15, 4),
        (0.32, 2),
        (0.7, 0.5),
    ];
    private static readonly (double Share, double Weight)[] Walk = [(0.005, 4), (0.017, 4), (0.06, 1), (0.25, 0.1)];

    /// <summary>
    /// The power that the shares refer to. A processor's rail rests near zero, yet other programs stir it as much as
    /// ever.
    /// </summary>
    public static double ScaleWatts(SourceBehaviour behaviour) =>
        Math.Max(Math.Max(behaviour.IdleWatts, MinScaleShareOfLoad * (behaviour.LoadWatts ?? 0)), MinScaleWatts);

    public static IdleNoise Typical(SourceBehaviour behaviour) => Of(behaviour, TypicalWhiteShare, TypicalWalkShare);

    public static IEnumerable<(IdleNoise Noise, double Weight)> Candidates(SourceBehaviour behaviour) =>
        from white in White
        from walk in Walk
        select (Of(behaviour, white.Share, walk.Share), white.Weight * walk.Weight);

    // A random walk's variance grows in proportion to time, so a second has a sixtieth of a minute's.
    private static IdleNoise Of(SourceBehaviour behaviour, double white, double walk) =>
        new(Math.Pow(white * ScaleWatts(behaviour), 2), Math.Pow(walk * ScaleWatts(behaviour), 2) / SecondsPerMinute);
}
