using MathNet.Numerics.Statistics;

namespace Bench.Core.Results;

/// <summary>How fast the machine usually was during a run when nothing disturbed it.</summary>
/// <param name="ReferenceNs">The reference loop's time at that speed.</param>
/// <param name="Drift">How far that speed may differ in the next run, as a fraction. All cases share this error.</param>
internal sealed record MachineSpeed(double ReferenceNs, double Drift)
{
    /// <summary>A reference time within this factor of the usual one shows a step of the clock, and no disturbance.</summary>
    public const double Tolerance = 1.1;

    // The machine is taken to be undisturbed for at least a tenth of a run.
    private const double QuietShare = 0.1;
    private const double ClockRange = 1.15;

    private const int ReadingsPerLaunch = 50;

    // A run cannot see changes slower than itself, so the shorter it is, the more is allowed for them.
    private const double LongRunSeconds = 240;
    private const double LongRunDrift = 0.03;
    private const double ShortRunDrift = 0.08;

    // The next run may spend more of its time at either end of the clock rates that this one saw.
    private const double ClockSpreads = 1.5;

    /// <summary>The clock rate at that speed, as measured; null where it was not.</summary>
    public double? Gigahertz { get; init; }

    /// <summary>
    /// Set for a case whose time did not follow the reference loop. Its iterations up to this reference time are quiet.
    /// </summary>
    public double? IndifferentUpToNs { get; init; }

    /// <summary>Null where the launches have no reference times.</summary>
    public static MachineSpeed? Of(IReadOnlyCollection<Launch> launches)
    {
        double[] references = [.. launches.SelectMany(EvenSample)];
        if (references.Length == 0)
        {
            return null;
        }

        var slowestClock = references.Quantile(QuietShare) * ClockRange;
        var usual = references.Where(reference => reference <= slowestClock).Mean();
        var clocks = launches
            .Select(launch => (launch.ReferenceNs ?? []).Where(reference => reference <= slowestClock).Median())
            .Where(double.IsFinite)
            .Select(reference => Math.Log(reference));
        var drift = double.Hypot(ClockSpreads * clocks.PopulationStandardDeviation(), UnseenDrift(launches));

        // A launch measured its clock rate when its reference loop was fastest, and the usual rate is in proportion.
        var gigahertz = launches
            .Where(launch => launch.ReferenceNs?.Min() <= slowestClock)
            .Select(launch => launch.Gigahertz * launch.ReferenceNs!.Min() / usual)
            .Median();
        return new MachineSpeed(Math.Round(usual), Math.Round(drift, 4))
        {
            Gigahertz = double.IsFinite(gigahertz) ? Math.Round(gigahertz, 3) : null,
        };
    }

    public bool IsUsual(double referenceNs) =>
        referenceNs <= (IndifferentUpToNs ?? ReferenceNs * Tolerance) && referenceNs >= ReferenceNs / Tolerance;

    /// <summary>What a quiet iteration would have taken at this speed.</summary>
    public double Scale(double nanoseconds, double referenceNs) =>
        IndifferentUpToNs is null ? nanoseconds * ReferenceNs / referenceNs : nanoseconds;

    // A disturbed launch goes on for longer, and must not count for more.
    private static IEnumerable<double> EvenSample(Launch launch) =>
        launch.ReferenceNs is { Count: > 0 } readings
            ? Enumerable.Range(0, ReadingsPerLaunch).Select(at => readings[at * readings.Count / ReadingsPerLaunch])
            : [];

    private static double UnseenDrift(IReadOnlyCollection<Launch> launches)
    {
        var span = launches.Max(launch => launch.AtSeconds) - launches.Min(launch => launch.AtSeconds) ?? 0;
        return Math.Clamp(LongRunDrift * Math.Pow(LongRunSeconds / span, 0.25), LongRunDrift, ShortRunDrift);
    }
}
