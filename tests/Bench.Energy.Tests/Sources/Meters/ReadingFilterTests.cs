using Bench.Energy.Sources;
using Bench.Energy.Sources.Meters;

namespace Bench.Energy.Tests.Sources.Meters;

/// <summary>The plausibility checks that every live meter's readings pass through.</summary>
public sealed class ReadingFilterTests
{
    [Fact]
    public void A_noisy_load_that_comes_and_goes_has_no_fault() =>
        Assert.Empty(Faults((index, noise) => (index / 200 % 2 == 0 ? 1 : 40) + noise));

    [Fact]
    public void A_short_burst_is_no_spike() =>
        Assert.Empty(Faults((index, noise) => (index is >= 700 and < 703 ? 120 : 0.3) + noise));

    [Fact]
    public void An_impossible_power_is_a_gap() =>
        Assert.Equal([700, 701], Faults((index, noise) => index == 700 ? 4e6 : 5 + noise));

    [Fact]
    public void One_wild_reading_is_a_gap() =>
        Assert.Equal([701, 702], Faults((index, noise) => index == 700 ? 900 : 5 + noise));

    [Fact]
    public void A_flat_top_is_a_gap_for_as_long_as_it_lasts() =>
        Assert.Equal(
            Enumerable.Range(311, 90),
            Faults((index, noise) => Math.Min(8, (index / 100 == 3 ? 12 : 5) + noise))
        );

    private static List<int> Faults(Func<int, double, double> watts)
    {
        var (filter, noise, readings) = (new ReadingFilter(reversed: false), new Random(1), new List<Reading>());
        for (var index = 0; index < 1000; index++)
        {
            var reading = new Reading(index / 10.0, 0, null, watts(index, noise.NextDouble() / 10));
            filter.Filter([reading], readings);
        }

        return [.. Enumerable.Range(0, readings.Count).Where(index => readings[index].Fault is not null)];
    }
}
