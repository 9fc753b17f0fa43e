using Bench.Core.Results;
using MathNet.Numerics.Distributions;

namespace Bench.Core.Tests.Results;

public class TimingStatisticsTests
{
    private const int Trials = 1000;

    [Fact]
    public void One_launch_gives_the_mean_and_Students_interval()
    {
        var estimate = TimingStatistics.Mean([new Launch(10, [980, 990, 1000, 1010, 1020], 0)]);

        // s = 1.581, t(4) = 2.776, so the half-width is 1.963.
        Assert.Equal(100, estimate.Value, 1e-9);
        Assert.Equal(1.963, (estimate.High - estimate.Low) / 2, 0.002);
    }

    [Fact]
    public void An_interrupted_iteration_is_dropped() =>
        Assert.Equal(100, TimingStatistics.Mean([new Launch(1, [98, 99, 100, 101, 102, 900], 0)]).Value, 1e-9);

    [Fact]
    public void The_interval_stays_above_zero_however_wide() =>
        Assert.InRange(TimingStatistics.Mean([new Launch(1, [1, 1, 400, 500, 1000], 0)]).Low, 1, 380);

    [Fact]
    public void Several_launches_cover_the_spread_between_processes()
    {
        var random = new Random(1);
        var covered = Enumerable
            .Range(0, Trials)
            .Count(_ =>
            {
                var estimate = TimingStatistics.Mean([
                    .. Enumerable.Range(0, 5).Select(_ => NoisyLaunch(random, Normal.Sample(random, 100, 8))),
                ]);
                return estimate.Low <= 100 && estimate.High >= 100;
            });

        Assert.InRange(covered, 930, 970);
    }

    [Fact]
    public void The_interval_of_a_median_holds_for_a_search_with_a_long_tail()
    {
        var random = new Random(2);
        var covered = Enumerable
            .Range(0, Trials)
            .Count(_ =>
            {
                var estimate = TimingStatistics.Median([
                    new Launch(1, [.. Exponential.Samples(random, Math.Log(2)).Take(17)], 0),
                ]);
                return estimate.Low <= 1 && estimate.High >= 1;
            });

        Assert.InRange(covered, 935, 975);
    }

    [Fact]
    public void A_step_in_speed_is_a_trend_and_noise_is_not()
    {
        Assert.Equal(
            -0.6,
            TimingStatistics.Trend(new Launch(1, [250, 251, 249, 250, 100, 101, 100, 99, 101], 0))!.Value,
            0.01
        );
        Assert.Null(TimingStatistics.Trend(new Launch(1, [130, 99, 131, 100, 100, 101, 100, 129, 101], 0)));
    }

    private static Launch NoisyLaunch(Random random, double mean) =>
        new(1, [.. Normal.Samples(random, mean, 1).Take(15)], 0);
}
