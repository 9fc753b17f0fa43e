using Bench.Core.Primitives;
using MathNet.Numerics.Distributions;
using MathNet.Numerics.Statistics;

namespace Bench.Core.Results;

/// <summary>From raw iterations to a time per operation with its 95 % interval.</summary>
internal static class TimingStatistics
{
    // Neighbouring iterations are alike, so a long launch counts as this many batches, not as hundreds of samples.
    private const int MostBatches = 20;

    /// <summary>One launch gives the spread within its process; several give the spread between processes.</summary>
    public static Estimate Mean(IReadOnlyList<Launch> launches) =>
        MeanOf(launches is [var only] ? Batches(only) : [.. launches.Select(launch => Batches(launch).Mean())]);

    /// <summary>Drops nothing: in a search, the long calls are part of the cost.</summary>
    public static Estimate MeanOfAll(IReadOnlyList<Launch> launches) => MeanOf([.. launches.SelectMany(PerOperation)]);

    /// <summary>For costs that scatter by nature. The interval is the distribution-free one, from the binomial law.</summary>
    public static Estimate Median(IReadOnlyList<Launch> launches)
    {
        var sorted = launches.SelectMany(PerOperation).Order().ToArray();
        var outside = Enumerable
            .Range(1, sorted.Length / 2)
            .TakeWhile(below => Binomial.CDF(0.5, sorted.Length, below) <= 0.025)
            .Count();
        return new Estimate(sorted.Median(), sorted[outside], sorted[^(outside + 1)]);
    }

    /// <summary>
    /// The relative change from the first third of the iterations to the last, where the two do not overlap at all
    /// and differ by over a tenth: the mark of unfinished compilation, throttling or a move to another core.
    /// </summary>
    public static double? Trend(Launch launch)
    {
        var third = launch.Nanoseconds.Count / 3;
        if (third < 3)
        {
            return null;
        }

        double[] early = [.. launch.Nanoseconds.Take(third)],
            late = [.. launch.Nanoseconds.TakeLast(third)];
        var change = (late.Median() / early.Median()) - 1;
        return Math.Abs(change) > 0.1 && (late.Min() > early.Max() || late.Max() < early.Min()) ? change : null;
    }

    public static IEnumerable<double> PerOperation(Launch launch) =>
        launch.Nanoseconds.Select(length => length / launch.OperationsPerIteration);

    // Slow outliers go by Tukey's fence, as in BenchmarkDotNet: another program can slow an iteration, but none can speed it up.
    private static double[] Batches(Launch launch)
    {
        var times = PerOperation(launch).ToArray();
        var count = Math.Min(times.Length, MostBatches);
        var batches = Enumerable
            .Range(0, count)
            .Select(batch => times[(batch * times.Length / count)..((batch + 1) * times.Length / count)].Mean())
            .ToArray();
        var (lower, upper) = (
            batches.QuantileCustom(0.25, QuantileDefinition.R7),
            batches.QuantileCustom(0.75, QuantileDefinition.R7)
        );
        return [.. batches.Where(batch => batch <= upper + (1.5 * (upper - lower)))];
    }

    // The interval is taken on the logarithm of the mean: the same as mean ± error when it is narrow, and never below zero.
    private static Estimate MeanOf(double[] samples)
    {
        var (mean, deviation) = samples.MeanStandardDeviation();
        var factor = Math.Exp(
            StudentT.InvCDF(0, 1, samples.Length - 1, 0.975) * deviation / Math.Sqrt(samples.Length) / mean
        );
        return new Estimate(mean, mean / factor, mean * factor);
    }
}
