using Bench.Core.Primitives;
using MathNet.Numerics.Distributions;
using MathNet.Numerics.Statistics;

namespace Bench.Core.Results;

/// <summary>Statistics over every timed call, for operations whose cost scatters by nature.</summary>
internal static class TimingStatistics
{
    /// <summary>Drops nothing: in a search, the long calls are part of the cost.</summary>
    public static Estimate MeanOfAll(IReadOnlyList<Launch> launches)
    {
        double[] samples = [.. launches.SelectMany(PerOperation)];
        var (mean, deviation) = samples.MeanStandardDeviation();
        var margin = StudentT.InvCDF(0, 1, samples.Length - 1, 0.975) * deviation / Math.Sqrt(samples.Length);

        // On the logarithm: the same as mean ± margin when that is narrow, and never below zero.
        var factor = Math.Exp(margin / mean);
        return new Estimate(mean, mean / factor, mean * factor);
    }

    /// <summary>The interval is the distribution-free one, from the binomial law.</summary>
    public static Estimate Median(IReadOnlyList<Launch> launches)
    {
        var sorted = launches.SelectMany(PerOperation).Order().ToArray();
        var outside = Enumerable
            .Range(1, sorted.Length / 2)
            .TakeWhile(below => Binomial.CDF(0.5, sorted.Length, below) <= 0.025)
            .Count();
        return new Estimate(sorted.Median(), sorted[outside], sorted[^(outside + 1)]);
    }

    /// <summary>A random search by its median call. Its calls are too long to be sorted into quiet and disturbed.</summary>
    public static Timing OfSearch(IReadOnlyList<Launch> launches, MachineSpeed? speed)
    {
        var median = Median(launches);

        // The next run's median is as uncertain as this one, which widens the logarithm's interval by √2.
        var nextRun = new Estimate(median.Value, Arm(median.Low), Arm(median.High)).Widened(speed?.Drift ?? 0);
        return new Timing(nextRun, AllocatedBytes(launches), launches)
        {
            CoversNextRun = speed is not null && launches.Count >= UndisturbedTime.MinLaunches,
            Speed = speed,
        };

        double Arm(double end) => median.Value * Math.Pow(end / median.Value, Math.Sqrt(2));
    }

    public static double AllocatedBytes(IReadOnlyList<Launch> launches) =>
        Math.Round(launches.Average(launch => launch.AllocatedBytes));

    public static IEnumerable<double> PerOperation(Launch launch) =>
        launch.Nanoseconds.Select(length => length / launch.OperationsPerIteration);
}
