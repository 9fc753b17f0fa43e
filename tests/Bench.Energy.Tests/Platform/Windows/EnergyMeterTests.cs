using Bench.Energy.Platform;
using Bench.Energy.Platform.Windows;
using Bench.Energy.Sources;

namespace Bench.Energy.Tests.Platform.Windows;

public sealed class EnergyMeterTests
{
    private readonly FakeWindows windows = new();
    private readonly SensorBench bench = new();
    private readonly List<FakeRail> rails = [];

    public EnergyMeterTests() => bench.EverySecond = () => rails.ForEach(rail => rail.PublishOneSecond());

    [Theory]
    [InlineData(true)]
    [InlineData(false)]
    public void Snapdragon_gives_the_system_with_the_clusters_beside_it(bool byCounters)
    {
        windows.Devices.Add(
            new FakeMeter(2, Snapdragon(systemWatts: 36)) { GrantedAccess = byCounters ? 0 : 0x80000000 }
        );
        windows.Counters = byCounters ? rails : null;

        using (var source = Open()!)
        {
            Assert.Equal(
                [new Channel("SYS", Boundary.System), new Channel("CPU", Boundary.CpuCores)],
                source.Info.Channels.Take(2)
            );
            Assert.Equal(
                new Dictionary<string, double>
                {
                    ["SYS"] = 36,
                    ["CPU"] = 20.5,
                    ["CPU_CLUSTER_0"] = 4,
                    ["CPU_CLUSTER_1"] = 9.5,
                    ["CPU_CLUSTER_2"] = 7,
                    ["GPU"] = 0.22,
                },
                bench.MeanWatts(source)
            );
            Assert.Equal(36, bench.ReadAll(source)[0].Watts!.Value, 6);
        }

        Assert.Equal(0, windows.OpenHandles);
    }

    [Theory]
    [InlineData(0UL)]
    [InlineData(12345UL)]
    public void A_system_rail_that_is_zero_or_stuck_is_passed_over(ulong stuckAt)
    {
        windows.Counters = [.. Snapdragon(systemWatts: 0)];
        Rail("sys").PicowattHours = stuckAt;

        using var source = Open()!;

        Assert.Equal(new Channel("CPU", Boundary.CpuCores), source.Info.Channels[0]);
        Assert.Contains("stays at zero", Refusal(",channel=SYS"));
    }

    [Fact]
    public void A_channel_may_be_named_in_any_case_and_a_wrong_name_gets_the_list()
    {
        windows.Counters = [.. Snapdragon(systemWatts: 36)];

        using var source = Open(",channel=Cpu_Cluster_1")!;

        Assert.Equal("CPU_CLUSTER_1", source.Info.Channels[0].Name);
        Assert.Contains("SYS, CPU, CPU_CLUSTER_0", Refusal(",channel=NPU"));
    }

    [Fact]
    public void Channels_are_chosen_over_all_devices_and_nested_ones_are_not_added()
    {
        rails.AddRange([
            new("RAPL_Package0_Core0_CORE", 3),
            new("RAPL_Package0_PKG", 15),
            new("RAPL_Package0_PP0", 9),
            new("CPU", 99) { Unit = 1 },
        ]);
        windows.Devices.AddRange([
            new FakeMeter(1, rails[0]),
            new FakeMeter(2, rails[3], rails[1], rails[2]),
            new FakeMeter(2, rails[1]),
        ]);

        using var source = Open()!;

        Assert.Equal(new Channel("RAPL_PACKAGE0_PKG", Boundary.CpuPackage), source.Info.Channels[0]);
        Assert.Equal([15, 3, 9], bench.MeanWatts(source).Values);
    }

    [Theory]
    [InlineData(0.5, 68)]
    [InlineData(5000, 136)]
    public void Dies_that_mirror_one_counter_are_counted_once_and_two_sockets_are_summed(
        double joulesApart,
        double watts
    )
    {
        rails.AddRange([new("RAPL_Package0_PKG", 68), new("RAPL_Package1_PKG", 68)]);
        rails[1].PicowattHours += (ulong)(joulesApart / 3.6e-9);
        windows.Counters = rails;

        using var source = Open()!;

        Assert.Equal(Boundary.CpuPackage, source.Info.Channels[0].Boundary);
        Assert.Equal(watts, bench.MeanWatts(source).First().Value);
    }

    [Theory]
    [InlineData(4, "CURRENT SOCKET ENERGY", Boundary.CpuPackage, 15)]
    [InlineData(3, "APU ENERGY", Boundary.CpuPackage, 14)]
    [InlineData(2, "VDDCR_VDD ENERGY", Boundary.CpuCores, 9)]
    public void AMD_gives_its_widest_rail_and_never_a_sum(int count, string channel, string boundary, double watts)
    {
        FakeRail[] all =
        [
            new("VDDCR_SOC Energy", 3),
            new("VDDCR_VDD Energy", 9),
            new("Apu Energy", 14),
            new("Current Socket Energy", 15),
        ];
        rails.AddRange(all.Take(count));
        windows.Counters = rails;

        using var source = Open()!;

        Assert.Equal(new Channel(channel, boundary), source.Info.Channels[0]);
        Assert.Equal(watts, bench.MeanWatts(source)[channel]);
    }

    [Fact]
    public void A_system_rail_that_reads_less_than_the_charging_is_not_said_to_include_it()
    {
        windows.Counters = [.. Snapdragon(systemWatts: 16.6)];
        windows.Devices.Add(new FakeBattery { PowerState = 5, Rate = 33_000 });
        (windows.LineStatus, windows.BatteryFlag) = (1, 9);

        using var source = Open()!;

        Assert.Contains("SYS may count", Assert.Single(source.Info.Warnings));
        Assert.Equal(20.5, bench.ReadAll(source)[0].Watts!.Value, 6);
    }

    [Fact]
    public void A_device_without_a_meter_such_as_the_8cx_is_measured_by_its_battery()
    {
        windows.Devices.Add(new FakeBattery());
        var absent = new EnergyProblem("None.");
        var discovery = new SensorDiscovery([
            new("energy-meter", "", [], true, absent, (spec, timeline) => EnergyMeter.Find(windows, spec, timeline)),
            new("battery", "", [], true, absent, (_, timeline) =>
                BatterySource.Open(new WindowsBatteries(windows), timeline)
            ),
        ]);

        using var source = discovery.OpenBest(bench);

        Assert.Equal(("battery", 0), (source.Info.Name, source.Info.Warnings.Count));
    }

    [Fact]
    public void A_bare_name_wins_over_its_parts()
    {
        rails.AddRange([new("CPU_BIG", 3), new("CPU", 5), new("CPU_LITTLE", 1)]);
        windows.Counters = rails;

        using var source = Open()!;

        Assert.Equal(KeyValuePair.Create("CPU", 5.0), bench.MeanWatts(source).First());
    }

    [Fact]
    public void A_reset_of_one_cluster_is_a_fault_of_their_sum()
    {
        windows.Counters = [.. Snapdragon(systemWatts: 0)];
        using var source = Open()!;
        Rail("cpu_cluster_0").PicowattHours = 5;

        Assert.Equal("the energy counter was reset", bench.ReadAll(source)[0].Fault);
        Assert.Equal(20.5, bench.MeanWatts(source)["CPU"]);
    }

    [Fact]
    public void A_torn_or_invalid_sample_is_never_zero_watts()
    {
        windows.Counters = [.. Snapdragon(systemWatts: 36)];
        using var source = Open()!;
        rails.ForEach(rail => rail.Ticks += 10_000_000);
        Assert.Equal(36, bench.ReadAll(source, afterSeconds: 0)[0].Watts!.Value, 6);

        Rail("sys").CounterStatus = 0xC0000BBA;
        Assert.DoesNotContain(bench.ReadAll(source), reading => reading.Channel == 0);
        Assert.Equal("the sensor does not answer", bench.ReadAll(source, afterSeconds: 5)[0].Fault);
    }

    [Fact]
    public void A_rail_that_arrives_later_does_not_break_the_buffer()
    {
        windows.Counters = [.. Snapdragon(systemWatts: 36)];
        using var source = Open()!;
        windows.Counters.Insert(0, new FakeRail("npu", 1));

        Assert.Equal(36, bench.MeanWatts(source)["SYS"]);
    }

    [Fact]
    public void Mains_is_fine_but_the_system_rail_is_not_used_while_charging()
    {
        windows.Counters = [.. Snapdragon(systemWatts: 36)];
        windows.LineStatus = 1;
        using var onMains = Open()!;
        Assert.Equal(36, bench.MeanWatts(onMains)["SYS"]);
        windows.LineStatus = 0;
        Assert.Contains("pulled out", bench.ReadAll(onMains)[0].Fault);

        (windows.LineStatus, windows.BatteryFlag) = (1, 9);
        using var charging = Open()!;

        Assert.Equal(
            ["the battery is charging", null],
            bench.ReadAll(onMains).Take(2).Select(reading => reading.Fault)
        );
        Assert.Equal("CPU", charging.Info.Channels[0].Name);
        Assert.Contains("Unplug", Assert.Single(charging.Info.Warnings));
        Assert.Contains("unplug", Refusal(",channel=SYS"));
    }

    [Fact]
    public void What_cannot_measure_is_refused_with_its_cure()
    {
        Assert.Null(Open());

        windows.Devices.Add(new FakeMeter(2, new FakeRail("SYS", 1)) { GrantedAccess = 0 });
        Assert.Contains("elevated", Refusal());

        windows.Counters = [new("SYS", 0), new("CPU_CLUSTER_0", 0)];
        Assert.Contains("stay at zero", Refusal());

        windows.Counters = [new("DISPLAY", 1), new("WIFI", 1)];
        Assert.Contains("channel= with one of: DISPLAY, WIFI", Refusal());
        Assert.Equal(0, windows.OpenHandles);
    }

    [Theory]
    [InlineData(1, 84)]
    [InlineData(2, 86)]
    [InlineData(3, 1000)]
    public void Metadata_cut_short_anywhere_or_of_a_newer_version_is_no_meter(ushort version, int wholeBytes)
    {
        for (var length = 0; length < wholeBytes; length++)
        {
            windows.Devices.Clear();
            windows.Devices.Add(new FakeMeter(version, new FakeRail("SYS", 1)) { CutMetadataAt = length });

            Assert.Null(Open());
        }
    }

    private FakeRail[] Snapdragon(double systemWatts)
    {
        rails.AddRange([
            new("cpu_cluster_0", 4),
            new("cpu_cluster_1", 9.5),
            new("cpu_cluster_2", 7),
            new("gpu", 0.22),
            new("psu_usb", 0),
            new("sys", systemWatts),
            new("usbc_total", 0),
        ]);
        return [.. rails];
    }

    private FakeRail Rail(string name) => rails.Single(rail => rail.Name == name);

    private IEnergySource? Open(string options = "") =>
        EnergyMeter.Find(windows, SourceSpec.Parse("energy-meter" + options), bench);

    private string Refusal(string options = "") => Assert.Throws<EnergySourceException>(() => Open(options)).Message;
}
