using Bench.App.Output.Charts;

namespace Bench.App.Tests.Output;

public sealed class PowerCurveTests
{
    [Fact]
    public void Thinning_a_million_readings_keeps_a_single_peak_and_a_single_dip()
    {
        var curve = PowerCurve.From(
            Enumerable
                .Range(0, 1_000_000)
                .Select(index =>
                    (
                        index / 1e4,
                        index switch
                        {
                            333_333 => 9.0,
                            777_777 => 0.5,
                            _ => 2,
                        }
                    )
                )
        );

        var points = Assert.Single(curve.Segments());
        Assert.InRange(points.Count, 500, 3300);
        Assert.Contains((33.3333, 9), points);
        Assert.Contains((77.7777, 0.5), points);
    }

    [Theory]
    [InlineData(100)]
    [InlineData(100_000)]
    public void A_pause_is_a_gap(int count)
    {
        var readings = Enumerable
            .Range(0, count)
            .Select(index => (Seconds: 100.0 * index / count, Watts: 2.0))
            .Where(reading => reading.Seconds is < 40 or > 60);

        var stretches = PowerCurve.From(readings).Segments();

        Assert.Equal(2, stretches.Count);
        Assert.InRange(stretches[0][^1].Seconds, 38, 40);
        Assert.InRange(stretches[1][0].Seconds, 60, 62);
    }

    [Fact]
    public void An_unknown_reading_is_a_gap_and_never_zero()
    {
        var stretches = PowerCurve.From([(0, 2), (1, 3), (2, double.NaN), (3, 4)]).Segments();

        Assert.Equal(
            [
                [(0, 2), (1, 3)],
                [(3, 4)],
            ],
            stretches
        );
    }
}
