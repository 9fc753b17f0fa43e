using Bench.App.Running.Programs;
using Bench.Energy.Estimation;
using MathNet.Numerics.Distributions;

namespace Bench.App.Tests.Running;

public sealed class ProgramMeterTests
{
    [Theory]
    [InlineData(0.125, 16)]
    [InlineData(100, RunTimes.MinRuns)]
    public void A_steady_program_runs_the_least_that_shows_it(double seconds, int runs)
    {
        var meter = new ProgramMeter(() => seconds, new MeterGoal());

        meter.Time();

        Assert.Equal((runs, seconds), (meter.Times.Count, meter.Times.Mean().Value));
    }

    [Theory]
    [InlineData(0.05, true)]
    [InlineData(0.001, false)]
    public void A_scattering_program_runs_until_the_interval_is_met_or_for_a_minute(double precision, bool isMet)
    {
        var meter = new ProgramMeter(new LogNormal(-2, 0.2, new Random(1)).Sample, new MeterGoal(precision));

        meter.Time();

        Assert.Equal(isMet, meter.Times.Mean().RelativeError <= precision);
        Assert.InRange(meter.Times.TotalSeconds, isMet ? 3 : 60, isMet ? 59 : 61);
    }

    [Fact]
    public void The_interval_holds_the_next_mean_at_least_nine_times_in_ten()
    {
        var runs = new LogNormal(-2, 0.1, new Random(2));

        var held = Enumerable
            .Range(0, 1000)
            .Count(_ =>
            {
                var (first, next) = (Measure(), Measure());
                return first.Low <= next.Value && next.Value <= first.High;
            });

        Assert.InRange(held, 900, 990);

        Core.Primitives.Estimate Measure()
        {
            var meter = new ProgramMeter(runs.Sample, new MeterGoal());
            meter.Time();
            return meter.Times.Mean();
        }
    }
}
