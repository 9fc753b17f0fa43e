using Bench.Energy.Platform;
using Bench.Energy.Platform.Linux;

namespace Bench.Energy.Tests.Platform.Linux;

public sealed class LinuxPlatformTests : IDisposable
{
    private readonly SysfsTree tree = new();

    private LinuxPlatform Platform => new(tree.Root);

    public void Dispose() => tree.Dispose();

    [Fact]
    public void A_bare_system_tells_nothing_and_throws_nothing()
    {
        Assert.Equal(new DeviceConditions(), Platform.Settings());
        Assert.Null(Platform.Identity().Model);
        Assert.Null(Platform.BusySeconds());
        Assert.Null(Platform.KeepAwake());
        Assert.Null(Platform.FindBatteries().State());
        Assert.Empty(Platform.Cores());
    }

    [Fact]
    public void Settings_and_busy_time_are_read()
    {
        tree.Set("sys/devices/system/cpu/cpu0/cpufreq", "scaling_governor=schedutil");
        tree.Set("sys/firmware/acpi", "platform_profile=low-power");
        tree.Set("sys/class/backlight/panel", "brightness=1024 max_brightness=4095");
        tree.Set("sys/class/thermal/thermal_zone0", "temp=41500");
        tree.Set("sys/class/thermal/thermal_zone1", "temp=255000");
        tree.WriteRaw("proc/stat", "cpu  1000 200 300 90000 5000 40 60 700 800 0\ncpu0 1 1 1 1 1 1 1 1 1 1\n");

        Assert.Equal(
            new DeviceConditions
            {
                PowerPlan = "schedutil",
                PowerMode = "low-power",
                BrightnessPercent = 25,
                Celsius = 41.5,
            },
            Platform.Settings()
        );
        Assert.Equal(16, Platform.BusySeconds());
    }

    [Fact]
    public void A_PC_is_named_by_its_firmware_and_a_board_by_its_device_tree()
    {
        tree.Set("sys/class/dmi/id", "sys_vendor=Dell+Inc. product_name=XPS+13++9345 product_serial=SECRET");
        tree.WriteRaw("proc/cpuinfo", "processor\t: 0\nmodel\t\t: 17\nmodel name\t: Some CPU @ 2GHz\n");
        Assert.Equal(new DeviceIdentity("Dell Inc. XPS 13 9345", "Some CPU @ 2GHz"), Platform.Identity());

        tree.WriteRaw("proc/cpuinfo", "processor\t: 0\nCPU part\t: 0x001\n");
        tree.WriteRaw("sys/firmware/devicetree/base/model", "Lenovo ThinkPad T14s Gen 6\0");
        tree.WriteRaw("sys/firmware/devicetree/base/compatible", "lenovo,thinkpad-t14s\0qcom,x1e80100\0");
        Assert.Equal(new DeviceIdentity("Lenovo ThinkPad T14s Gen 6", "qcom,x1e80100"), Platform.Identity());
    }

    [Theory]
    [InlineData("380 380 800 1024", "0-1 (efficiency), 2 (middle), 3 (performance)")]
    [InlineData("950 950 1024 950", "0-3 (uniform)")]
    public void Capacities_make_classes_but_a_boost_clock_does_not(string capacities, string layout)
    {
        tree.Set("sys/devices/system/cpu", "online=0-3");
        foreach (var (capacity, index) in capacities.Split(' ').Select((capacity, index) => (capacity, index)))
        {
            tree.Set($"sys/devices/system/cpu/cpu{index}", $"cpu_capacity={capacity}");
        }

        Assert.Equal(layout, new CoreLayout(Platform.Cores()).ToString());
    }

    [Fact]
    public void Intels_small_cores_are_listed_and_a_container_hides_some()
    {
        tree.Set("sys/devices/system/cpu", "online=0-7");
        tree.Set("sys/devices/cpu_atom", "cpus=4-7");
        tree.WriteRaw("proc/self/status", "Name:\tx\nCpus_allowed_list:\t0,2-5\n");

        Assert.Equal("0,2-3 (performance), 4-5 (efficiency)", new CoreLayout(Platform.Cores()).ToString());
    }
}
