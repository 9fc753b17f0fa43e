using Bench.Energy.Sources;

namespace Bench.Energy.Platform.Windows;

/// <summary>
/// One battery as Windows reports it, through the driver or in the system's summary, with the sentinels taken out.
/// </summary>
/// <param name="Capacity">mWh, unless the units are relative.</param>
/// <param name="Rate">mW, unless the units are relative.</param>
internal sealed record WindowsBattery(
    string Id,
    uint Capabilities,
    uint PowerState,
    uint FullCapacity,
    uint Capacity,
    int Rate
)
{
    /// <summary>
    /// Nothing that runs Windows holds less than a watt-hour; such a gauge counts in percent or in Wh without saying
    /// so.
    /// </summary>
    private const uint MinMilliwattHours = 1000;

    public bool IsUps => (Capabilities & Win32Constants.ShortTerm) != 0;

    public bool RunsTheSystem => (Capabilities & Win32Constants.SystemBattery) != 0 && !IsUps;

    public bool IsRelative =>
        (Capabilities & Win32Constants.RelativeCapacity) != 0 || FullCapacity is > 0 and < MinMilliwattHours;

    public bool OnMains => (PowerState & Win32Constants.OnLine) != 0;

    public (double? Fraction, double? FullJoules) Charge =>
        FullCapacity is 0 or Win32Constants.UnknownCapacity
            ? (null, null)
            : (
                Capacity == Win32Constants.UnknownCapacity ? null : (double)Capacity / FullCapacity,
                Joules(FullCapacity)
            );

    public BatteryPack ToPack() =>
        new(
            Id,
            (PowerState & Win32Constants.Charging) != 0 ? BatteryFlow.Charging
                : (PowerState & Win32Constants.Discharging) != 0 ? BatteryFlow.Discharging
                : BatteryFlow.Resting
        )
        {
            Joules = Capacity == 0 && FullCapacity == 0 ? null : Joules(Capacity),
            Watts = Rate == Win32Constants.UnknownRate || IsRelative ? null : Math.Abs(Rate) / 1e3,
        };

    private double? Joules(uint capacity) =>
        capacity == Win32Constants.UnknownCapacity || IsRelative ? null : capacity * BatteryPack.JoulesPerMilliwattHour;
}
