using System.Runtime.InteropServices;
using System.Text;
using System.Text.RegularExpressions;
using Bench.Energy.Sources;

namespace Bench.Energy.Platform.MacOS;

/// <summary>macOS, which offers no choice of cores.</summary>
internal sealed partial class MacPlatform : IPlatform
{
    private const string LibSystem = "/usr/lib/libSystem.dylib";
    private const int HostCpuLoadInfo = 3;
    private const double TicksPerSecond = 100;

    private static readonly TimeSpan ToolLimit = TimeSpan.FromSeconds(3);

    public DeviceIdentity Identity() =>
        DeviceIdentity.From("Apple", SystemText("hw.model"), SystemText("machdep.cpu.brand_string"));

    public IBatteries FindBatteries() =>
        new MacBatteries(() => SystemTool.Run(ToolLimit, "/usr/sbin/ioreg", "-rn", "AppleSmartBattery", "-w0"));

    public DeviceConditions Settings() =>
        new()
        {
            BatterySaver = LowPowerMode().Match(SystemTool.Run(ToolLimit, "/usr/bin/pmset", "-g") ?? "")
                is { Success: true } mode
                ? mode.Groups[1].Value == "1"
                : null,
        };

    public double? BusySeconds() =>
        OptionalCall.Try(() =>
        {
            // User, system, idle, nice.
            var ticks = new uint[4];
            var count = (uint)ticks.Length;
            return HostStatistics(HostSelf(), HostCpuLoadInfo, ticks, ref count) == 0
                ? ((double)ticks[0] + ticks[1] + ticks[3]) / TicksPerSecond
                : (double?)null;
        });

    public IDisposable? KeepAwake() =>
        SystemTool.Start("/usr/bin/caffeinate", "-d", "-i", "-w", $"{Environment.ProcessId}");

    public bool OptOutOfThrottling() => false;

    public IReadOnlyList<Core> Cores() => [];

    public bool Pin(IReadOnlyList<int> cores) => false;

    public int? CurrentCore() => null;

    public bool LeaveCore() => false;

    private static string? SystemText(string name) =>
        OptionalCall.Try(() =>
        {
            var bytes = new byte[256];
            var length = (nuint)bytes.Length;
            return SysctlByName(name, bytes, ref length, 0, 0) == 0
                ? Encoding.UTF8.GetString(bytes, 0, (int)length)
                : null;
        });

    [GeneratedRegex(@"^\s*(?:low)?powermode\s+(\d)", RegexOptions.Multiline)]
    private static partial Regex LowPowerMode();

    [LibraryImport(LibSystem, EntryPoint = "sysctlbyname", StringMarshalling = StringMarshalling.Utf8)]
    private static partial int SysctlByName(
        string name,
        Span<byte> value,
        ref nuint length,
        nint newValue,
        nuint newLength
    );

    [LibraryImport(LibSystem, EntryPoint = "mach_host_self")]
    private static partial uint HostSelf();

    [LibraryImport(LibSystem, EntryPoint = "host_statistics")]
    private static partial int HostStatistics(uint host, int flavor, Span<uint> values, ref uint count);
}
