using Bench.Energy.Tests.Platform.Linux;

namespace Bench.Energy.Tests.Platform;

public sealed class BatterySignalTests : IDisposable
{
    private const string Both = "status=Discharging energy_now=40000000 power_now=5000000";

    private readonly SysfsTree tree = new();
    private readonly SensorBench bench = new();

    public void Dispose() => tree.Dispose();

    [Theory]
    [InlineData("level", true)]
    [InlineData("Rate", false)]
    public void The_named_signal_is_read_and_the_other_is_not(string signal, bool isLevel)
    {
        using var source = bench.Open($"battery:{tree.Set("BAT0", Both)},signal={signal}");

        var reading = bench.Read(source);

        Assert.Equal((isLevel, !isLevel, null), (reading.Joules is not null, reading.Watts is not null, reading.Fault));
    }

    [Fact]
    public void A_signal_that_the_battery_lacks_is_refused() =>
        Assert.Contains(
            "no rate",
            bench.Refusal($"battery:{tree.Set("BAT0", "status=Discharging energy_now=40000000")},signal=rate")
        );

    [Fact]
    public void An_unknown_signal_is_bad_input() =>
        Assert.Contains(
            "signal=level",
            Assert
                .Throws<EnergyInputException>(() => bench.Open($"battery:{tree.Set("BAT0", Both)},signal=volts"))
                .Message
        );
}
