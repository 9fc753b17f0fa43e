using Bench.Core.Results;
using MathNet.Numerics.Distributions;

namespace Bench.Core.Tests.Results;

public class TimingStatisticsTests
{
    private const int Trials = 1000;

    [Fact]
    public void The_mean_of_all_calls_has_Students_interval()
    {
        var estimate = TimingStatistics.MeanOfAll([new Launch(10, [980, 990, 1000, 1010, 1020], 0)]);

        // s = 1.581, t(4) = 2.776, so the half-width is 1.963.
        Assert.Equal(100, estimate.Value, 1e-9);
        Assert.Equal(1.963, (estimate.High - estimate.Low) / 2, 0.002);
    }

    [Fact]
    public void The_interval_stays_above_zero_however_wide() =>
        Assert.InRange(TimingStatistics.MeanOfAll([new Launch(1, [1, 1, 400, 500, 1000], 0)]).Low, 1, 380);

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
    public void The_interval_of_a_search_holds_the_next_runs_median()
    {
        var random = new Random(3);
        var covered = Enumerable
            .Range(0, Trials)
            .Count(_ =>
            {
                var (figure, next) = (Search().NsPerOp, Search().NsPerOp.Value);
                return figure.Low <= next && next <= figure.High;
            });

        Assert.InRange(covered, 920, 985);

        Timing Search() =>
            TimingStatistics.OfSearch([.. Enumerable.Range(0, 3).Select(_ => Searches())], new MachineSpeed(1, 0));

        Launch Searches() => new(1, [.. Exponential.Samples(random, 1).Take(12)], 0);
    }
}
