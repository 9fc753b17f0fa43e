using Bench.Energy.Estimation;
using Bench.Energy.Sources;

namespace Bench.Energy.Tests.Estimation;

public sealed class RecordedRoundTests
{
    private static readonly MeasurementRound Round = new(
        new TimeRange(100, 108),
        new LoadSpan(108, 120, 4000),
        new TimeRange(120, 128)
    );

    [Theory]
    [InlineData(10_000, false)]
    [InlineData(100, false)]
    [InlineData(100, true)]
    [InlineData(1, false)]
    [InlineData(1, true)]
    public void A_load_is_estimated_above_a_drifting_baseline(double hertz, bool isCounter)
    {
        var energy = OfflineEstimator.Estimate(Readings(hertz, isCounter), Round).Energy!;

        Assert.Equal(0.015, energy.JoulesPerOperation.Value, 0.00015);
        Assert.InRange(0.015, energy.JoulesPerOperation.Low, energy.JoulesPerOperation.High);
        Assert.Equal(3 + (0.002 * 114), energy.IdleWatts, 0.03);
    }

    [Fact]
    public void A_hole_in_the_load_is_refused() =>
        Assert.Equal(
            "gap",
            OfflineEstimator
                .Estimate(Readings(100, false).Where(reading => reading.Seconds is < 110 or > 113), Round)
                .Rejection?.Code
        );

    [Fact]
    public void A_recording_that_ends_early_is_refused() =>
        Assert.Equal(
            "gap",
            OfflineEstimator
                .Estimate(Readings(100, false).TakeWhile(reading => reading.Seconds < 121), Round)
                .Rejection?.Code
        );

    [Fact]
    public void A_recording_of_another_time_is_refused() =>
        Assert.Equal("silent", OfflineEstimator.Estimate(Readings(100, false).Take(500), Round).Rejection?.Code);

    private static IEnumerable<Reading> Readings(double hertz, bool isCounter)
    {
        var random = new Random(1);
        return Enumerable
            .Range(0, (int)(45 * hertz))
            .Select(index => 90.3 + (index / hertz))
            .Select(seconds =>
                isCounter
                    ? new Reading(seconds, 0, Joules(seconds), null)
                    : new Reading(
                        seconds,
                        0,
                        null,
                        ((Joules(seconds) - Joules(seconds - (1 / hertz))) * hertz)
                            + (0.04 * (random.NextDouble() - 0.5))
                    )
            );

        static double Joules(double seconds) =>
            (3 * seconds) + (0.001 * seconds * seconds) + (5 * (Math.Clamp(seconds, 108, 120) - 108));
    }
}
