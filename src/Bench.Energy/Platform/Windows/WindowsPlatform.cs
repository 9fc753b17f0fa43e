using System.Runtime.Versioning;
using Bench.Energy.Sources;
using Microsoft.Win32;
using static Bench.Energy.Platform.Windows.NativeMethods;

namespace Bench.Energy.Platform.Windows;

/// <summary>Windows. It reads settings and changes none but this process's own.</summary>
[SupportedOSPlatform("windows")]
internal sealed unsafe class WindowsPlatform : IPlatform
{
    private static readonly NativePower Power = new();
    private static readonly Lazy<PowerSetting> Brightness = new(() => new PowerSetting(Win32Constants.Brightness));
    private static readonly Lazy<PowerSetting> EnergySaver = new(() => new PowerSetting(Win32Constants.EnergySaver));

    // Opening a query is slow and collecting it is not, so it stays open.
    private static readonly Lazy<PerformanceCounterSet?> ThermalZones = new(() =>
        PerformanceCounterSet.Open(Power, @"\Thermal Zone Information(*)\High Precision Temperature")
    );

    public DeviceIdentity Identity() =>
        DeviceIdentity.From(
            MachineValue(@"HARDWARE\DESCRIPTION\System\BIOS", "SystemManufacturer") as string,
            MachineValue(@"HARDWARE\DESCRIPTION\System\BIOS", "SystemProductName") as string,
            MachineValue(@"HARDWARE\DESCRIPTION\System\CentralProcessor\0", "ProcessorNameString") as string
        );

    public IBatteries FindBatteries() => new WindowsBatteries(Power);

    public DeviceConditions Settings() =>
        new()
        {
            PowerPlan = OptionalCall.Try(ActivePlan),
            PowerMode = OptionalCall.Try(ActiveMode),
            BatterySaver =
                EnergySaver.Value.Value > 0 ? true
                : Power.Status() is { } status ? status.SystemStatusFlag == 1
                : null,
            BrightnessPercent = Brightness.Value.Value is >= 0 and <= 100 and var percent ? percent : null,
            Celsius = Temperature(),
            NoInputThrottle = WindowsValues.ThrottlesWithoutInput(
                Environment.OSVersion.Version.Build,
                MachineValue(@"SYSTEM\CurrentControlSet\Control\Power\PowerThrottling", "DisableUserPresenceQos")
            ),
        };

    // The kernel's time includes the idle time.
    public double? BusySeconds() =>
        GetSystemTimes(out var idle, out var kernel, out var user) != 0
            ? (kernel + user - idle) / (double)TimeSpan.TicksPerSecond
            : null;

    public IDisposable KeepAwake() => new WindowsWakeLock(SetThreadExecutionState);

    public bool OptOutOfThrottling() =>
        OptionalCall.Try(() =>
        {
            // Taking control of the execution speed and leaving its state clear means "never throttle".
            var state = new PowerThrottlingState
            {
                Version = Win32Constants.ThrottlingVersion,
                ControlMask = Win32Constants.ExecutionSpeed,
                StateMask = 0,
            };
            return SetProcessInformation(
                    GetCurrentProcess(),
                    Win32Constants.PowerThrottlingClass,
                    &state,
                    sizeof(PowerThrottlingState)
                ) != 0;
        });

    public IReadOnlyList<Core> Cores() => OptionalCall.Try(ReadCores) ?? [];

    // An affinity mask binds; a CPU set would be only a preference.
    public bool Pin(IReadOnlyList<int> cores) =>
        SetProcessAffinityMask(
            GetCurrentProcess(),
            cores.Aggregate((nuint)0, (mask, core) => mask | ((nuint)1 << core))
        ) != 0;

    public int? CurrentCore() => GetCurrentProcessorNumber();

    public bool LeaveCore()
    {
        _ = GetProcessAffinityMask(GetCurrentProcess(), out var allowed, out _);
        var others = allowed & ~((nuint)1 << GetCurrentProcessorNumber());
        var before = others == 0 ? 0 : SetThreadAffinityMask(GetCurrentThread(), others);
        return before != 0 && SetThreadAffinityMask(GetCurrentThread(), before) != 0;
    }

    private static object? MachineValue(string key, string name) =>
        OptionalCall.Try(() => Registry.GetValue($@"HKEY_LOCAL_MACHINE\{key}", name, null));

    private static string? ActivePlan()
    {
        Guid* plan = null;
        if (PowerGetActiveScheme(0, &plan) != 0 || plan is null)
        {
            return null;
        }

        var name = WindowsValues.PlanName(*plan);
        LocalFree(plan);
        return name;
    }

    private static string? ActiveMode()
    {
        var overlay = Guid.Empty;
        return PowerGetEffectiveOverlayScheme(&overlay) == 0 ? WindowsValues.ModeName(overlay) : null;
    }

    private static double? Temperature()
    {
        lock (ThermalZones)
        {
            return ThermalZones.Value?.Collect() is [var zones] ? WindowsValues.Celsius(zones.Values) : null;
        }
    }

    private static IReadOnlyList<Core> ReadCores()
    {
        // The first call fails, and gives the size.
        _ = GetSystemCpuSetInformation(null, 0, out var length, GetCurrentProcess(), 0);
        var cpuSets = new byte[length];
        fixed (byte* bytes = cpuSets)
        {
            return
                GetSystemCpuSetInformation(bytes, cpuSets.Length, out _, GetCurrentProcess(), 0) != 0
                && GetProcessAffinityMask(GetCurrentProcess(), out var allowed, out _) != 0
                ? WindowsValues.Cores(cpuSets, allowed)
                : [];
        }
    }
}
