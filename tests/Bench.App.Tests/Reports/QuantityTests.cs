using Bench.App.Output;
using Bench.Core.Primitives;

namespace Bench.App.Tests.Reports;

public sealed class QuantityTests
{
    [Theory]
    [InlineData(0.25, "0.250 ns")]
    [InlineData(12.34, "12.3 ns")]
    [InlineData(1000, "1.00 µs")]
    [InlineData(999_700, "1.00 ms")]
    [InlineData(2.5e9, "2.50 s")]
    [InlineData(4.321e12, "4,320 s")]
    public void Time_has_three_digits_in_the_unit_that_suits(double nanoseconds, string expected) =>
        Assert.Equal(expected, Quantity.Time(nanoseconds));

    [Theory]
    [InlineData(3.456e-9, "3.46 nJ")]
    [InlineData(-0.0123, "-12.3 mJ")]
    [InlineData(180_000, "180 kJ")]
    [InlineData(0, "0 J")]
    [InlineData(double.NaN, "? J")]
    public void Energy_takes_a_prefix(double joules, string expected) =>
        Assert.Equal(expected, Quantity.Energy(joules));

    [Theory]
    [InlineData(0.25, "250 ms")]
    [InlineData(45, "45 s")]
    [InlineData(59.7, "1 min")]
    [InlineData(200, "3 min 20 s")]
    [InlineData(7500, "2 h 5 min")]
    public void Durations_read_as_on_a_clock(double seconds, string expected) =>
        Assert.Equal(expected, Quantity.Duration(seconds));

    [Theory]
    [InlineData(100, 100, "±0.0 %")]
    [InlineData(99.99, 100.01, "±0.1 %")]
    [InlineData(98, 101, "±2.0 %")]
    [InlineData(95, 112.1, "±13 %")]
    public void An_error_is_the_longer_arm_rounded_up(double low, double high, string expected) =>
        Assert.Equal(expected, Quantity.Error(new Estimate(100, low, high)));
}
