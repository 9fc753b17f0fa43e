using Bench.App.Reports.Figures;
using Bench.Energy.Sources;

namespace Bench.App.Tests.Reports.Figures;

public sealed class LoggedPowerTests
{
    [Fact]
    public void A_stepped_counter_shows_the_power_drawn_and_not_its_steps()
    {
        var readings = Enumerable
            .Range(0, 400)
            .Select(tick => new LoggedReading(
                tick / 2.0,
                "BAT0",
                1000 + (Math.Floor(8.8 * tick / 2 / 7.2) * 7.2),
                null,
                null
            ));

        var points = readings.SelectMany(new LoggedPower(stepJoules: 7.2).Of).ToList();

        Assert.True(points.Count > 380);
        Assert.All(points, point => Assert.InRange(point.Watts, 8.8 * 0.88, 8.8 * 1.12));
    }

    [Fact]
    public void A_fault_or_a_counter_that_falls_is_a_gap_and_no_mean_spans_it()
    {
        (double Joules, string? Fault)[] log =
        [
            (0, null),
            (2, null),
            (4, null),
            (90, "asleep"),
            (92, null),
            (95, null),
            (98, null),
            (1, null),
            (2, null),
        ];

        var points = log.Select((row, second) => new LoggedReading(second, "x", row.Joules, null, row.Fault))
            .SelectMany(new LoggedPower(0).Of);

        Assert.Equal([(1, 2), (2, 2), (3, double.NaN), (5, 3), (6, 3), (7, double.NaN)], points);
    }

    [Fact]
    public void Reported_power_is_shown_as_it_is()
    {
        LoggedReading[] readings = [new(0, "x", 0, 5, null), new(1, "x", 100, null, null), new(2, "x", 200, 6, null)];

        Assert.Equal([(0, 5), (2, 6)], readings.SelectMany(new LoggedPower(0).Of));
    }
}
