using Bench.Energy.Platform.Linux;
using Bench.Energy.Sources;

namespace Bench.Energy.Tests.Platform.Linux;

public sealed class LinuxRailsTests : IDisposable
{
    private readonly SysfsTree tree = new();
    private readonly SensorBench bench = new();

    public void Dispose() => tree.Dispose();

    [Fact]
    public void Rapl_adds_packages_only_and_undoes_each_zones_own_wrap()
    {
        Zone("intel-rapl:0", "package-0", watts: 10, range: 262143999938);
        Zone("intel-rapl:0/intel-rapl:0:0", "core", watts: 6, range: 262143999938);
        Zone("intel-rapl:0:0", "core", watts: 6, range: 262143999938);
        Zone("intel-rapl:0:1", "dram", watts: 1, range: 65712999613);
        Zone("intel-rapl:1", "psys", watts: 40, range: 262143999938);
        Zone("intel-rapl:2", "package-1", watts: 5, range: 65712999613);
        Zone("intel-rapl-mmio:0", "package-0", watts: 10, range: 262143999938);

        using var source = bench.Open($"rapl:{tree.Root}");

        Assert.Equal(new Channel("package", Boundary.CpuPackage), source.Info.Channels[0]);
        Assert.Equal(
            new Dictionary<string, double>
            {
                ["package"] = 15,
                ["psys"] = 40,
                ["package-0"] = 10,
                ["core"] = 6,
                ["dram"] = 1,
                ["package-1"] = 5,
            },
            bench.MeanWatts(source)
        );
    }

    [Fact]
    public void A_fall_too_great_for_a_wrap_is_a_reset_and_an_empty_file_no_reading()
    {
        Zone("intel-rapl:0", "package-0", watts: 10, range: 262143999938);
        using var source = bench.Open($"rapl:{tree.Root}");
        bench.ReadAll(source, afterSeconds: 20);
        bench.EverySecond = null;
        var before = bench.Read(source).Joules;
        tree.WriteRaw("intel-rapl:0/energy_uj", "");
        Assert.Empty(bench.ReadAll(source));

        tree.Set("intel-rapl:0", "energy_uj=5");
        var reading = bench.Read(source);

        Assert.Equal((before, "the energy counter was reset"), (reading.Joules, reading.Fault));
    }

    [Fact]
    public void A_counter_that_stands_still_is_refused()
    {
        tree.Set("zone", "name=package-0 energy_uj=0");

        Assert.Contains("stand still", bench.Refusal($"rapl:{tree.Root}"));
    }

    [Fact]
    public void A_counter_that_may_not_be_read_names_the_cure()
    {
        var zone = tree.Set("zone", "name=package-0 energy_uj=1");
        if (!OperatingSystem.IsLinux())
        {
            Assert.Skip("Needs Linux's file modes.");
            return;
        }

        File.SetUnixFileMode(Path.Combine(zone, "energy_uj"), UnixFileMode.None);
        File.SetUnixFileMode(
            tree.Root,
            File.GetUnixFileMode(tree.Root) | UnixFileMode.GroupRead | UnixFileMode.GroupExecute
        );
        using var user = new OrdinaryUser();

        Assert.Contains("sudo", bench.Refusal($"rapl:{tree.Root}"));
    }

    [Theory]
    [InlineData("name=ina226 power1_input=2500000 curr1_input=1 in1_input=5000 in0_input=2", "", "power1", 2.5)]
    [InlineData(
        "name=ina3221 in1_label=VDD_IN in1_input=5000 curr1_input=800 in2_label=VDD_CPU in2_input=5000 curr2_input=300",
        ",channel=vdd_cpu",
        "VDD_CPU",
        1.5
    )]
    [InlineData("name=ina3221 in1_input=5000 curr1_input=800 in4_input=4000 curr4_input=800", "", "in1", 4)]
    [InlineData(
        "power1_label=CPU_CLUSTER_0 power1_average=100000 power2_label=CPU_CLUSTER_1 power2_average=0 power3_label=SYS power3_average=3400000",
        "",
        "SYS",
        3.4
    )]
    [InlineData(
        "power1_label=CPU_CLUSTER_0 power1_average=100000 power2_label=CPU_CLUSTER_1 power2_average=200000 power3_label=SYS power3_average=0",
        "",
        "CPU",
        0.3
    )]
    public void Hwmon_gives_watts_and_no_counter(string files, string options, string channel, double watts)
    {
        using var source = bench.Open($"hwmon:{tree.Set("hwmon3", files)}{options}");

        var reading = bench.ReadAll(source)[0];

        Assert.Equal(channel, source.Info.Channels[0].Name);
        Assert.Equal(watts, reading.Watts!.Value, 9);
        Assert.Null(reading.Joules);
    }

    [Theory]
    [InlineData(
        "name=ina3221 in1_label=VDD_IN in1_input=5000 curr1_input=800 in2_label=VDD_SOC in2_input=5000 curr2_input=300",
        "channel= with one of: VDD_IN, VDD_SOC"
    )]
    [InlineData("name=ina226 power1_input=0", "stay at zero")]
    [InlineData("name=coretemp temp1_input=45000", "holds nothing")]
    public void Hwmon_does_not_guess(string files, string words) =>
        Assert.Contains(words, bench.Refusal($"hwmon:{tree.Set("hwmon3", files)}"));

    [Fact]
    public void Only_Snapdragons_chip_is_found_unasked()
    {
        tree.Set("hwmon0", "name=amdgpu power1_average=5000000");
        Assert.Null(HwmonRails.FindSnapdragon(tree.Root));

        tree.Set("hwmon7", "name=qcom_pld_power power1_label=SYS power1_average=3400000");
        Assert.Equal(["SYS"], HwmonRails.FindSnapdragon(tree.Root)!.Names);
    }

    /// <summary>It wraps about six seconds from now. Windows allows no colon in a folder's name.</summary>
    private void Zone(string folder, string name, long watts, long range)
    {
        Assert.SkipWhen(OperatingSystem.IsWindows(), "Needs folder names with colons.");
        var count = range - (watts * 6_500_000);
        tree.Set(folder, $"name={name} max_energy_range_uj={range} energy_uj={count}");
        bench.EverySecond += () => tree.Set(folder, $"energy_uj={count = (count + (watts * 1_000_000)) % range}");
    }
}
