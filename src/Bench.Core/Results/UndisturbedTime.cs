using Bench.Core.Primitives;
using MathNet.Numerics.Distributions;
using MathNet.Numerics.Statistics;

namespace Bench.Core.Results;

/// <summary>
/// The time that an operation takes when nothing disturbs it, from its launches. Iterations are chosen by the reference
/// loop beside them and never by their own length, so collections and costly keys keep their share.
/// </summary>
internal sealed class UndisturbedTime
{
    /// <summary>With fewer, the spread between processes is not known.</summary>
    public const int MinLaunches = 3;

    // A launch is quiet if this share of its iterations is.
    private const double MinQuietShare = 0.2;
    private const int MinQuietLaunches = 2;

    // A few launches can agree by chance, so their spread is pooled with a typical one, worth this many launches.
    private const double TypicalSpreadWeight = 3;
    private const double LongCallSpread = 0.015;

    // Where a process happens to place its code costs each call some nanoseconds, so short calls scatter more.
    private const double PlacementNanoseconds = 40;
    private const double ShortCallSpread = 0.05;

    // Launches that agree to this need no more.
    private const double SettledSpread = 0.025;

    // One launch that never finished warming up must not hide what the others agree on.
    private const double LargestDeviation = 0.25;

    private readonly IReadOnlyList<Launch> launches;
    private readonly MachineSpeed? speed;
    private readonly List<QuietMean> means;

    // How much slower than usual the machine was at its best, where no iteration met the usual speed.
    private readonly double slowdown = 1;

    /// <param name="speed">That of all the run's launches on this number of threads.</param>
    public UndisturbedTime(IReadOnlyList<Launch> launches, MachineSpeed? speed)
    {
        (this.launches, this.speed) = (launches, speed);
        means = MeansAt(speed);
        QuietLaunches = CountQuiet(means);
        if (IsDisturbed && speed is not null && ReferenceSensitivity.IndifferentUpToNs(launches, speed) is { } limit)
        {
            this.speed = speed with { IndifferentUpToNs = limit };
            means = MeansAt(this.speed);
            QuietLaunches = CountQuiet(means);
        }

        if (means.Count == 0)
        {
            var best = launches.Min(launch => launch.ReferenceNs!.Min());
            slowdown = Math.Max(1, best / speed!.ReferenceNs);
            this.speed = new MachineSpeed(best, speed.Drift);
            means = MeansAt(this.speed);
        }

        Nanoseconds = HodgesLehmann(means);
    }

    public double Nanoseconds { get; }

    public int QuietLaunches { get; }

    /// <summary>Too little of its timing was quiet for the figure to be sure.</summary>
    public bool IsDisturbed => QuietLaunches < Math.Min(MinQuietLaunches, launches.Count);

    /// <summary>Its launches so far were disturbed, or disagree.</summary>
    public bool WantsMoreLaunches => IsDisturbed || Spread(LongCallSpread) > SettledSpread;

    /// <summary>How far one more process may lie from the figure, as a fraction: t × the spread.</summary>
    public double ProcessMargin => StudentT.InvCDF(0, 1, DegreesOfFreedom, 0.975) * Spread(TypicalSpread);

    // Kish's effective number of samples, (Σw)² / Σw².
    private double EffectiveLaunches =>
        Math.Pow(means.Sum(mean => mean.Share), 2) / means.Sum(mean => mean.Share * mean.Share);

    private double DegreesOfFreedom => EffectiveLaunches - 1 + TypicalSpreadWeight;

    private double TypicalSpread =>
        Math.Min(ShortCallSpread, double.Hypot(LongCallSpread, PlacementNanoseconds / Nanoseconds));

    /// <summary>The time of one operation in each quiet iteration, brought to the usual clock rate.</summary>
    public static IEnumerable<double> Iterations(Launch launch, MachineSpeed? speed) =>
        speed is null || launch.ReferenceNs is null
            ? TimingStatistics.PerOperation(launch)
            : TimingStatistics
                .PerOperation(launch)
                .Zip(launch.ReferenceNs, speed.Scale)
                .Zip(speed.QuietIterations(launch), (time, isQuiet) => (Time: time, IsQuiet: isQuiet))
                .Where(iteration => iteration.IsQuiet)
                .Select(iteration => iteration.Time);

    public Timing ToTiming()
    {
        // The next run's figure is as uncertain as this one, so the variance of their difference is twice s²/n.
        var betweenRuns = ProcessMargin * Math.Sqrt(2 / EffectiveLaunches);
        var factor = Math.Exp(double.Hypot(betweenRuns, speed?.Drift ?? 0));

        // A disturbance only ever slows an operation, and by no more than it slows the reference loop.
        var lowFactor = IsDisturbed ? factor * Math.Max(slowdown, MachineSpeed.Tolerance) : factor;
        var figure = new Estimate(Nanoseconds, Nanoseconds / lowFactor, Nanoseconds * factor);
        return new Timing(figure, TimingStatistics.AllocatedBytes(launches), launches)
        {
            CoversNextRun = speed is not null && launches.Count >= MinLaunches,
            Speed = speed,
            CyclesPerOp = IsDisturbed ? null : Nanoseconds * speed?.Gigahertz,
        };
    }

    private static int CountQuiet(List<QuietMean> means) => means.Count(mean => mean.Share >= MinQuietShare);

    // The median of the means of all pairs. Processes often fall into a fast and a slow kind, and a plain median would
    // jump from one kind to the other between runs.
    private static double HodgesLehmann(List<QuietMean> means)
    {
        var pairs = means.SelectMany((one, at) => means.Skip(at).Select(other => one.PairedWith(other)));
        return WeightedMedian([.. pairs]).Nanoseconds;
    }

    private static QuietMean WeightedMedian(List<QuietMean> means)
    {
        var left = means.Sum(mean => mean.Share) / 2;
        return means.OrderBy(mean => mean.Nanoseconds).First(mean => (left -= mean.Share) <= 0);
    }

    // The standard deviation between launches, on the logarithm.
    private double Spread(double typical)
    {
        var meanSquare = means.Sum(mean => mean.Share * Square(mean)) / means.Sum(mean => mean.Share);
        var squares = (EffectiveLaunches * meanSquare) + (TypicalSpreadWeight * typical * typical);
        return Math.Sqrt(squares / DegreesOfFreedom);

        double Square(QuietMean mean) =>
            Math.Pow(Math.Min(Math.Abs(Math.Log(mean.Nanoseconds / Nanoseconds)), LargestDeviation), 2);
    }

    private List<QuietMean> MeansAt(MachineSpeed? usual) =>
        [
            .. from launch in launches
            let quiet = Iterations(launch, usual).ToList()
            where quiet.Count > 0
            select new QuietMean(quiet.Mean(), quiet.Count / (double)launch.Nanoseconds.Count),
        ];

    /// <param name="Share">Of the launch's iterations that were quiet. It is the launch's weight.</param>
    private sealed record QuietMean(double Nanoseconds, double Share)
    {
        public QuietMean PairedWith(QuietMean other) =>
            new(Math.Sqrt(Nanoseconds * other.Nanoseconds), Share * other.Share);
    }
}
