using Bench.Core.Primitives;
using Bench.Core.Results;
using MathNet.Numerics.Statistics;

namespace Bench.Core.Analysis.Studies.Amounts;

internal enum TimeStatistic
{
    /// <summary>The run's own mean without slow outliers; for a random search, the mean of every call.</summary>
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
            return TimingStatistics.MeanOfAll(time.Launches);
        }

        if (statistic == TimeStatistic.Default)
        {
            return time.NsPerOp;
        }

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
