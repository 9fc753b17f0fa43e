using Bench.Energy.Sources;

namespace Bench.Energy.Platform.Linux;

/// <summary>Linux, read from <c>sys</c> and <c>proc</c> under <paramref name="root"/>.</summary>
internal sealed class LinuxPlatform(string root = "/") : IPlatform
{
    private const double TicksPerSecond = 100;

    /// <summary>The value on the first line of the form <c>name : value</c>.</summary>
    public static string? Field(string path, string name) =>
        OptionalCall.Try(() =>
            File.ReadLines(path)
                .Select(line => line.Split(':', 2, StringSplitOptions.TrimEntries))
                .FirstOrDefault(parts => parts.Length == 2 && parts[0] == name)
                ?[1]
        );

    public DeviceIdentity Identity()
    {
        var cpuinfo = At("proc/cpuinfo");

        // An ARM64 kernel gives no name for the processor; the last compatible string of the device tree names the
        // chip.
        var processor = Field(cpuinfo, "model name")
            ?? Text("sys/firmware/devicetree/base", "compatible")?.Split('\0')[^1]
            ?? (
                Field(cpuinfo, "CPU part") is { } part
                    ? $"ARM implementer {Field(cpuinfo, "CPU implementer")} part {part}"
                    : null
            );
        return Text("sys/firmware/devicetree/base", "model") is { } board
            ? DeviceIdentity.From(null, board, processor)
            : DeviceIdentity.From(
                Text("sys/class/dmi/id", "sys_vendor"),
                Text("sys/class/dmi/id", "product_name"),
                processor
            );
    }

    public IBatteries FindBatteries() => new LinuxBatteries(At("sys/class/power_supply"));

    public DeviceConditions Settings() =>
        new()
        {
            PowerPlan = Text("sys/devices/system/cpu/cpu0/cpufreq", "scaling_governor"),
            PowerMode = Text("sys/firmware/acpi", "platform_profile")
                ?? Text("sys/devices/system/cpu/cpu0/cpufreq", "energy_performance_preference"),
            BrightnessPercent = SysfsFile
                .Folders(At("sys/class/backlight"))
                .Select(Brightness)
                .FirstOrDefault(percent => percent is not null),
            Celsius = SysfsFile
                .Folders(At("sys/class/thermal"), "thermal_zone*")
                .Select(zone => SysfsFile.Number(zone, "temp") / 1e3)
                .Where(celsius => celsius is > 0 and < 150)
                .Max(),
        };

    public double? BusySeconds()
    {
        // After the word `cpu`: user, nice, system, idle, iowait, irq, softirq. A guest's time is already in the first
        // two.
        var ticks = OptionalCall
            .Try(() => File.ReadLines(At("proc/stat")).FirstOrDefault())
            ?.Split(' ', StringSplitOptions.RemoveEmptyEntries)
            .Select(SysfsFile.Parse)
            .ToArray();
        return ticks is [_, var user, var nice, var system, _, _, var irq, var softIrq, ..]
            ? (user + nice + system + irq + softIrq) / TicksPerSecond
            : null;
    }

    // The lock needs a running systemd. `cat` ends when its input closes, so the lock cannot outlive this process.
    public IDisposable? KeepAwake() =>
        Directory.Exists(At("run/systemd/system"))
            ? SystemTool.Start(
                "systemd-inhibit",
                "--what=idle:sleep",
                "--who=Crypto.Bench",
                "--why=Measuring energy",
                "cat"
            )
            : null;

    public bool OptOutOfThrottling() => false;

    public IReadOnlyList<Core> Cores() => LinuxCores.Read(root);

    public bool Pin(IReadOnlyList<int> cores) => OptionalCall.Try(() => LinuxCores.Pin(cores));

    public int? CurrentCore() => OptionalCall.Try(LinuxCores.Current);

    public bool LeaveCore() => OptionalCall.Try(LinuxCores.Leave);

    private static int? Brightness(string backlight) =>
        SysfsFile.Number(backlight, "max_brightness") is > 0 and var most
        && SysfsFile.Number(backlight, "brightness") is { } level
            ? (int)Math.Round(100.0 * level / most)
            : null;

    private string At(string path) => Path.Combine(root, path);

    private string? Text(string folder, string name) => SysfsFile.Text(At(folder), name);
}
