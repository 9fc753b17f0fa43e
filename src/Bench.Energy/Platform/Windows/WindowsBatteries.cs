using Bench.Energy.Sources;

namespace Bench.Energy.Platform.Windows;

/// <summary>
/// Windows' batteries: each from its driver or, where the drivers give none, all as one from the system's summary.
/// </summary>
internal sealed class WindowsBatteries : IBatteries
{
    private const int LooksBetweenScans = 20;

    private readonly IWindowsPower windows;
    private readonly bool usesSummary;
    private IReadOnlyList<string> paths = [];
    private BatterySlot?[] slots = [];
    private int looks;

    public WindowsBatteries(IWindowsPower windows)
    {
        this.windows = windows;
        FollowHotPlugging();
        var batteries = Polling.WithRetries(FromDrivers);
        usesSummary = batteries is not { Count: > 0 };
        if (usesSummary)
        {
            CloseSlots();
            batteries = FromSummary();
            Warnings =
            [
                "No battery driver gave an answer, so the figures come from Windows' summary, "
                    + "which does not show a change of battery.",
            ];
        }

        var own = batteries?.FindAll(battery => battery.RunsTheSystem) ?? [];
        if (own.Exists(battery => battery.IsRelative))
        {
            UnusableReason = new EnergyProblem(
                "The battery reports relative units and not watt-hours, so no joules can come from it;",
                Remedy.NameAnotherSource
            );
        }
        else if (own.Count == 0 && batteries?.Exists(battery => battery.IsUps) == true)
        {
            UnusableReason = IBatteries.OnlyUps;
        }
    }

    public IReadOnlyList<string> Warnings { get; } = [];

    public EnergyProblem? UnusableReason { get; }

    public double FastestPollSeconds => Polling.FastestSeconds;

    public BatterySnapshot? ReadSnapshot() => ReadOwn() is { } batteries ? ToLook(batteries) : null;

    public BatteryState? State() =>
        ReadOwn() is { } batteries
            ? BatteryState.Combine(batteries.ConvertAll(battery => battery.Charge), ToLook(batteries).Discharging)
            : null;

    public void Dispose() => CloseSlots();

    private static BatterySnapshot ToLook(List<WindowsBattery> batteries) =>
        new(batteries.ConvertAll(battery => battery.ToPack()), batteries.Exists(battery => battery.OnMains));

    private List<WindowsBattery>? ReadOwn()
    {
        if (!usesSummary && ++looks % LooksBetweenScans == 0)
        {
            FollowHotPlugging();
        }

        return (usesSummary ? FromSummary() : FromDrivers())?.FindAll(battery => battery.RunsTheSystem);
    }

    /// <summary>Null unless every bay answers, since a sum that left one out would be wrong.</summary>
    private List<WindowsBattery>? FromDrivers()
    {
        var batteries = new List<WindowsBattery>();
        foreach (var slot in slots)
        {
            if (slot is null || !slot.TryRead(out var battery))
            {
                return null;
            }

            if (battery is not null)
            {
                batteries.Add(battery);
            }
        }

        return batteries;
    }

    private List<WindowsBattery>? FromSummary()
    {
        if (windows.Information<SystemBatteryState>(Win32Constants.BatteryStateLevel) is not { } state)
        {
            return null;
        }

        var isUps =
            windows.Information<SystemPowerCapabilities>(Win32Constants.PowerCapabilitiesLevel)?.BatteriesAreShortTerm
            > 0;
        var powerState =
            (state.AcOnLine != 0 ? Win32Constants.OnLine : 0)
            | (state.Charging != 0 ? Win32Constants.Charging : 0)
            | (state.Discharging != 0 ? Win32Constants.Discharging : 0);
        return state.BatteryPresent == 0
            ? []
            :
            [
                new(
                    "summary",
                    isUps ? Win32Constants.ShortTerm : Win32Constants.SystemBattery,
                    powerState,
                    state.MaxCapacity,
                    state.RemainingCapacity,
                    state.Rate
                ),
            ];
    }

    private void FollowHotPlugging()
    {
        var found = windows.DevicePaths(Win32Constants.BatteryInterface);
        if (!found.SequenceEqual(paths) || slots.Contains(null))
        {
            CloseSlots();
            (paths, slots) = (found, [.. found.Select(Open)]);
        }
    }

    // Microsoft's example asks for write access as well; the queries need only read access.
    private BatterySlot? Open(string path) =>
        (
            windows.OpenDevice(path, Win32Constants.ReadAndWrite, out _)
            ?? windows.OpenDevice(path, Win32Constants.Read, out _)
        )
            is { } driver
            ? new BatterySlot(path, driver)
            : null;

    private void CloseSlots()
    {
        Array.ForEach(slots, slot => slot?.Dispose());
        slots = [];
    }
}
