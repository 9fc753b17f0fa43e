using Bench.Energy.Platform;
using Bench.Energy.Sources;

namespace Bench.Energy.Tests.Platform.Linux;

public sealed class LinuxBatteryTests : IDisposable
{
    private const string Acpi =
        "type=Battery status=Discharging present=1 energy_now=40000000 energy_full=50000000 power_now=5000000 voltage_now=12000000";

    private readonly SysfsTree tree = new();
    private readonly SensorBench bench = new();

    public void Dispose() => tree.Dispose();

    [Theory]
    [InlineData(Acpi, "energy_now=39990000", 36.0, 5.0)]
    [InlineData(
        "status=Discharging charge_now=4000000 current_now=500000 voltage_now=12000000",
        "charge_now=3999000",
        43.2,
        6.0
    )]
    [InlineData(
        "status=Discharging charge_now=4000000 current_now=-900000 voltage_now=4000000",
        "charge_now=3999000",
        14.4,
        3.6
    )]
    [InlineData(
        "status=Discharging energy_now=40000000 charge_now= power_now=-3400000 voltage_now=8000000",
        "energy_now=39990000",
        36.0,
        3.4
    )]
    [InlineData(
        "status=Discharging energy_now= charge_now=4000000 power_now=-3400000 voltage_now=8000000",
        "charge_now=3999000",
        28.8,
        3.4
    )]
    [InlineData(
        "status=Discharging charge_counter=3000000 power_now=68000000 current_now=-500000 voltage_now=4000000",
        "charge_counter=2999000",
        14.4,
        2.0
    )]
    [InlineData(
        "status=Discharging charge_counter=3000000 current_now=-500 voltage_now=4000000",
        "charge_counter=2999000",
        14.4,
        null
    )]
    [InlineData(
        "status=Discharging charge_now=3000000 current_now=-2147483648 voltage_now=4000000",
        "charge_now=2999000",
        14.4,
        null
    )]
    [InlineData("status=Discharging energy_now=40000000 power_now=0", "energy_now=39990000", 36.0, null)]
    [InlineData("status=Discharging capacity=80 current_now=500000 voltage_now=4000000", "capacity=79", null, 2.0)]
    public void Each_dialect_gives_joules_used_and_positive_watts(
        string before,
        string after,
        double? joules,
        double? watts
    )
    {
        using var source = Open(before);
        bench.Read(source);
        tree.Set("BAT0", after);

        var reading = bench.Read(source);

        Assert.Equal((joules, watts, null), (Rounded(reading.Joules), Rounded(reading.Watts), reading.Fault));
        Assert.True(source.Info.IsGauge);
        Assert.Equal(joules is null, source.Info.Warnings.Count > 0);
    }

    [Theory]
    [InlineData("uevent-energy-discharging.txt", 5.064, 40.73 / 47.39, 47.39 * 3600)]
    [InlineData("uevent-charge-discharging.txt", 9.5256, 4.723 / 4.804, 4.804 * 11.4 * 3600)]
    [InlineData("uevent-negative-current.txt", 3.593216, 4.816448 / 6.404944, 6.404944 * 3.872 * 3600)]
    public void A_real_uevent_is_enough(string sample, double watts, double fraction, double fullJoules)
    {
        tree.WriteRaw("BAT0/uevent", File.ReadAllText(Repository.Shared($"samples/os/{sample}")));
        using var source = bench.Open($"battery:{tree["BAT0"]}");

        var state = DeviceBattery.Read(source)!;

        Assert.Equal(watts, bench.Read(source).Watts!.Value, 6);
        Assert.Equal(fraction, state.Fraction!.Value, 6);
        Assert.Equal(fullJoules, state.FullJoules!.Value, 3);
        Assert.True(state.Discharging);
    }

    [Fact]
    public void A_step_of_charge_is_worth_the_mean_voltage_and_a_sag_is_worth_nothing()
    {
        using var source = Open("status=Discharging charge_now=4000000 voltage_now=12000000");
        bench.Read(source);
        bench.Read(source, afterSeconds: 1);
        tree.Set("BAT0", "voltage_now=11000000");
        Assert.Equal(0, bench.Read(source, afterSeconds: 0).Joules);

        tree.Set("BAT0", "charge_now=3999000");

        Assert.Equal(3.6 * 11.25, bench.Read(source, afterSeconds: 3).Joules!.Value, 6);
    }

    [Theory]
    [InlineData("status=Not+charging energy_now=0 power_now=0")]
    [InlineData("status=Discharging energy_now=0 power_now=0")]
    [InlineData("status=Unknown charge_now=0 current_now=0 voltage_now=0")]
    public void An_empty_battery_does_not_hide_the_level_of_the_other(string empty)
    {
        tree.Set("BAT0", Acpi);
        tree.Set("BAT1", $"type=Battery {empty}");
        using var source = bench.Open($"battery:{tree.Root}");
        bench.Read(source);
        tree.Set("BAT0", "energy_now=39990000");

        Assert.Equal(36, Rounded(bench.Read(source).Joules));
        Assert.Empty(source.Info.Warnings);
    }

    [Fact]
    public void A_port_that_feeds_a_device_is_no_charger()
    {
        tree.Set("BAT0", Acpi);
        tree.Set("port", "type=USB online=1 status=Discharging");
        using var source = bench.Open($"battery:{tree.Root}");
        Assert.Null(bench.Read(source).Fault);

        tree.Set("port", "status=Charging");

        Assert.Equal("the charger is plugged in", bench.Read(source).Fault);
    }

    [Fact]
    public void Batteries_are_summed_and_a_mouse_is_not()
    {
        tree.Set("BAT0", Acpi);
        tree.Set("BAT1", "type=Battery status=Unknown energy_now=10000000 energy_full=25000000 power_now=0");
        tree.Set("hidpp_battery_0", "type=Battery scope=Device status=Charging capacity=50");
        tree.Set("AC", "type=Mains online=0");
        using var source = bench.Open($"battery:{tree.Root}");
        bench.Read(source);
        tree.Set("BAT0", "energy_now=39990000");
        tree.Set("BAT1", "status=Discharging energy_now=9980000 power_now=1000000");

        var reading = bench.Read(source);

        Assert.Equal((108, 6, null), (Rounded(reading.Joules), Rounded(reading.Watts), reading.Fault));
        Assert.Equal(49.97 / 75, DeviceBattery.Read(source)!.Fraction!.Value, 6);
        using var one = bench.Open($"battery:{tree["BAT0"]}");
        Assert.Contains("another beside it", Assert.Single(one.Info.Warnings));
    }

    [Theory]
    [InlineData("energy_now", "")]
    [InlineData("energy_now", "3999")]
    [InlineData("energy_now", "n/a\n")]
    [InlineData("status", "")]
    public void A_torn_read_is_no_reading_and_loses_nothing(string file, string text)
    {
        using var source = Open(Acpi);
        bench.Read(source);
        tree.WriteRaw($"BAT0/{file}", text);
        Assert.Empty(bench.ReadAll(source, afterSeconds: 0.1));

        tree.Set("BAT0", "status=Discharging energy_now=39990000");
        var reading = bench.Read(source);

        Assert.Equal((36, null), (Rounded(reading.Joules), reading.Fault));
    }

    [Fact]
    public void Long_silence_is_a_fault()
    {
        using var source = Open(Acpi);
        Directory.Delete(tree["BAT0"], recursive: true);

        Assert.Equal(new Reading(5, 0, null, null, "the battery does not answer"), bench.Read(source, afterSeconds: 5));
    }

    [Theory]
    [InlineData("BAT0", "status=Charging", "the battery is charging")]
    [InlineData("BAT0", "status=Not+charging", "the battery is not discharging")]
    [InlineData("BAT0", "present=0", "the battery was removed")]
    [InlineData("BAT0", "energy_now=-2147483648", "the battery reports an unknown value")]
    [InlineData("qcom-battmgr-usb", "online=1", "the charger is plugged in")]
    public void Trouble_midway_is_a_fault_until_a_whole_interval_is_clean(string supply, string change, string fault)
    {
        tree.Set("qcom-battmgr-usb", "type=USB online=0");
        using var source = Open(Acpi);
        Assert.Null(bench.Read(source).Fault);

        tree.Set(supply, change);
        Assert.Equal(fault, bench.Read(source).Fault);

        tree.Set("BAT0", Acpi);
        tree.Set("qcom-battmgr-usb", "online=0");
        Assert.NotNull(bench.Read(source).Fault);
        bench.Read(source);
        var clean = bench.Read(source);
        Assert.Equal((0, null), (clean.Joules, clean.Fault));
    }

    [Fact]
    public void A_battery_that_is_added_is_a_fault_and_no_jump()
    {
        tree.Set("BAT0", Acpi);
        using var source = bench.Open($"battery:{tree.Root}");
        tree.Set("BAT1", Acpi);

        var readings = Enumerable.Range(0, 15).Select(_ => bench.Read(source)).ToList();

        Assert.Contains(readings, reading => reading.Fault == "a battery was changed, added or removed");
        Assert.Equal((0, 10, null), (readings[^1].Joules, Rounded(readings[^1].Watts), readings[^1].Fault));
    }

    [Theory]
    [InlineData("status=Charging energy_now=1000000", "unplug")]
    [InlineData("status=Full energy_now=1000000", "unplug")]
    [InlineData("type=UPS status=Discharging energy_now=1000000", "UPS")]
    [InlineData("status=Discharging capacity=80", "physical units")]
    [InlineData("type=Battery energy_now=1000000", "'status'")]
    [InlineData("type=Mains online=1", "holds nothing")]
    [InlineData("readme=hello", "holds nothing")]
    public void What_cannot_measure_is_refused_at_open(string values, string words) =>
        Assert.Contains(words, bench.Refusal($"battery:{tree.Set("BAT0", values)}"));

    [Fact]
    public void A_missing_folder_is_named() => Assert.Contains("no folder", bench.Refusal($"battery:{tree["none"]}"));

    private static double? Rounded(double? value) => value is { } known ? Math.Round(known, 6) : null;

    private IEnergySource Open(string values) => bench.Open($"battery:{tree.Set("BAT0", values)}");
}
