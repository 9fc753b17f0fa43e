using Bench.Core.Primitives;
using Bench.Core.Results;
using MathNet.Numerics.Statistics;

namespace Bench.Core.Analysis.Studies.Amounts;

internal enum TimeStatistic
{
    /// <summary>The run's own figure; for a random search, the mean of every call.</summary>
    Default,
    MeanOfAll,

    /// <summary>The mean of the samples that lie within three standard deviations of their median.</summary>
    NearMedian,
}

/// <summary>A case's time by a paper's rule, worked out again from the raw iterations.</summary>
internal static class PaperStatistics
{
    public static Estimate Nanoseconds(CaseResult result, TimeStatistic statistic)
    {
        var time = result.Time!;
        if (result.HasNote(Note.Median))
        {
            return MeanOfSearch(time);
        }

        if (statistic == TimeStatistic.Default)
        {
            return time.NsPerOp;
        }

        return time.Speed is null ? OfAllIterations(time, statistic) : OfQuietIterations(time, statistic);
    }

    // As for the median, the next run's mean is as uncertain as this one.
    private static Estimate MeanOfSearch(Timing time)
    {
        var mean = TimingStatistics.MeanOfAll(time.Launches);
        return time.CoversNextRun
            ? mean.WidenedToFactor(Math.Pow(mean.High / mean.Value, Math.Sqrt(2))).Widened(time.Speed?.Drift ?? 0)
            : mean;
    }

    // The run's figure is the mean of the quiet iterations, so a paper's rule changes it only by what it drops.
    private static Estimate OfQuietIterations(Timing time, TimeStatistic statistic)
    {
        var changes = time
            .Launches.Select(launch => UndisturbedTime.Iterations(launch, time.Speed).ToArray())
            .Where(quiet => quiet.Length > 0)
            .Select(quiet => Kept(quiet, statistic).Mean() / quiet.Mean());
        return time.NsPerOp.Times(changes.DefaultIfEmpty(1).Median());
    }

    // Without a reference loop, no iteration is known to be disturbed.
    private static Estimate OfAllIterations(Timing time, TimeStatistic statistic)
    {
        double[][] launches =
        [
            .. time.Launches.Select(launch => Kept([.. TimingStatistics.PerOperation(launch)], statistic)),
        ];
        var samples = launches is [var only] ? only : [.. launches.Select(launch => launch.Mean())];
        var mean =
            samples.Length > 1 ? TimingStatistics.MeanOfAll([new Launch(1, samples, 0)]) : Estimate.Exact(samples[0]);

        // The run's own interval allows for neighbouring iterations being alike, so it is the floor.
        var factor = Math.Max(mean.High / mean.Value, time.NsPerOp.High / time.NsPerOp.Value);
        return new Estimate(mean.Value, mean.Value / factor, mean.Value * factor);
    }

    private static double[] Kept(double[] samples, TimeStatistic statistic)
    {
        var (median, deviation) = (samples.Median(), samples.StandardDeviation());
        return statistic == TimeStatistic.NearMedian && deviation > 0
            ? [.. samples.Where(sample => Math.Abs(sample - median) <= 3 * deviation)]
            : samples;
    }
}
