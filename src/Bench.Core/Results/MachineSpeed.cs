using System.Runtime.CompilerServices;
using MathNet.Numerics.Statistics;

namespace Bench.Core.Results;

/// <summary>How fast the machine usually was during a run when nothing disturbed it.</summary>
/// <param name="ReferenceNs">The reference loop's time at that speed.</param>
/// <param name="Drift">How far that speed may differ in the next run, as a fraction. All cases share this error.</param>
internal sealed record MachineSpeed(double ReferenceNs, double Drift)
{
    /// <summary>A reference time within this factor of the usual one shows a step of the clock, and no disturbance.</summary>
    public const double Tolerance = 1.1;

    // The loop's cycles do not change with the clock. A core that adds more than this slows a cipher by a sixth.
    private const double CycleTolerance = 1.05;

    // The machine is taken to be undisturbed for at least a tenth of a run, and in all of one launch in twenty.
    private const double FastestShare = 0.1;
    private const double UnsharedLaunchShare = 0.05;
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

    /// <summary>The reference loop's cycles on a core that it has to itself; null without each iteration's clock rate.</summary>
    public double? ReferenceCycles { get; init; }

    /// <summary>The share of a launch's iterations that were quiet, on average over the run.</summary>
    public double? QuietShare { get; init; }

    /// <summary>
    /// Set for a case whose time did not follow the reference loop. Its iterations up to this reference time are quiet.
    /// </summary>
    public double? IndifferentUpToNs { get; init; }

    /// <summary>Null where the launches have no reference times.</summary>
    public static MachineSpeed? Of(IReadOnlyCollection<Launch> launches)
    {
        var referenced = launches.Where(launch => launch.ReferenceNs is { Count: > 0 }).ToList();
        if (referenced.Count == 0)
        {
            return null;
        }

        var cycles = UnsharedCycles(referenced);
        var readings = referenced.ConvertAll(launch => UnsharedReadings(launch, cycles));
        var references = readings.SelectMany(ofLaunch => ofLaunch).ToList();
        var slowestClock = references.Quantile(FastestShare) * ClockRange;
        var usual = references.Where(reference => reference <= slowestClock).Mean();
        var clocks = readings
            .Select(ofLaunch => ofLaunch.Where(reference => reference <= slowestClock).Median())
            .Where(double.IsFinite)
            .Select(reference => Math.Log(reference));
        var drift = double.Hypot(ClockSpreads * clocks.PopulationStandardDeviation(), UnseenDrift(launches));

        // A launch measured its clock rate when its reference loop was fastest, and the usual rate is in proportion.
        var gigahertz = referenced
            .Where(launch => launch.ReferenceNs!.Min() <= slowestClock)
            .Select(launch => launch.Gigahertz * launch.ReferenceNs!.Min() / usual)
            .Median();
        var speed = new MachineSpeed(Math.Round(usual), Math.Round(drift, 4))
        {
            Gigahertz = double.IsFinite(gigahertz) ? Math.Round(gigahertz, 3) : null,
            ReferenceCycles = cycles,
        };
        var quietShare = referenced.Average(launch =>
            speed.QuietIterations(launch).Average(isQuiet => isQuiet ? 1 : 0)
        );
        return speed with { QuietShare = Math.Round(quietShare, 3) };
    }

    /// <summary>The reference loop had its core in common with other work, or ran on a slower kind.</summary>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public bool IsShared(double referenceNs, double gigahertz) => Exceeds(referenceNs * gigahertz, ReferenceCycles);

    /// <summary>For each iteration of a launch with reference times, whether it counts towards the figure.</summary>
    public bool[] QuietIterations(Launch launch)
    {
        bool[] hasUsualTime = [.. launch.ReferenceNs!.Select(IsUsual)];
        if (IndifferentUpToNs is not null || ReferenceCycles is null || launch.ClockRates is not { } rates)
        {
            return hasUsualTime;
        }

        // In a shared spell one reading now and then looks quiet, so those on both sides must agree.
        bool[] looksQuiet =
        [
            .. hasUsualTime.Select((usual, at) => usual && !IsShared(launch.ReferenceNs![at], rates[at])),
        ];
        return
        [
            .. looksQuiet.Select(
                (quiet, at) =>
                    quiet && looksQuiet[Math.Max(at - 1, 0)] && looksQuiet[Math.Min(at + 1, looksQuiet.Length - 1)]
            ),
        ];
    }

    /// <summary>What a quiet iteration would have taken at this speed.</summary>
    public double Scale(double nanoseconds, double referenceNs) =>
        IndifferentUpToNs is null ? nanoseconds * ReferenceNs / referenceNs : nanoseconds;

    // Inlined, since a worker starts its iterations again whenever a method is compiled.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static bool Exceeds(double? cycles, double? usualCycles) => cycles > usualCycles * CycleTolerance;

    // By each launch's median, since an interrupt in the reading of the clock makes single iterations look short.
    private static double? UnsharedCycles(List<Launch> launches)
    {
        var cycles = launches
            .Where(launch => launch.ClockRates is not null)
            .Select(launch => launch.ReferenceNs!.Zip(launch.ClockRates!, (time, rate) => time * rate).Median())
            .Quantile(UnsharedLaunchShare);
        return double.IsFinite(cycles) ? Math.Round(cycles) : null;
    }

    // Evenly spaced, since a disturbed launch goes on for longer and must not count for more.
    private static List<double> UnsharedReadings(Launch launch, double? usualCycles) =>
        [
            .. from reading in Enumerable.Range(0, ReadingsPerLaunch)
            let at = reading * launch.ReferenceNs!.Count / ReadingsPerLaunch
            where !Exceeds(launch.ReferenceNs![at] * launch.ClockRates?[at], usualCycles)
            select launch.ReferenceNs![at],
        ];

    private static double UnseenDrift(IReadOnlyCollection<Launch> launches)
    {
        var span = launches.Max(launch => launch.AtSeconds) - launches.Min(launch => launch.AtSeconds) ?? 0;
        return Math.Clamp(LongRunDrift * Math.Pow(LongRunSeconds / span, 0.25), LongRunDrift, ShortRunDrift);
    }

    private bool IsUsual(double referenceNs) =>
        referenceNs <= (IndifferentUpToNs ?? ReferenceNs * Tolerance) && referenceNs >= ReferenceNs / Tolerance;
}
