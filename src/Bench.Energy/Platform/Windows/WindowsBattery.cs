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
    private const uint LeastMilliwattHours = 1000;

    public bool IsUps => (Capabilities & Codes.ShortTerm) != 0;

    public bool RunsTheSystem => (Capabilities & Codes.SystemBattery) != 0 && !IsUps;

    public bool IsRelative =>
        (Capabilities & Codes.RelativeCapacity) != 0 || FullCapacity is > 0 and < LeastMilliwattHours;

    public bool OnMains => (PowerState & Codes.OnLine) != 0;

    public (double? Fraction, double? FullJoules) Charge =>
        FullCapacity is 0 or Codes.UnknownCapacity
            ? (null, null)
            : (Capacity == Codes.UnknownCapacity ? null : (double)Capacity / FullCapacity, Joules(FullCapacity));

    public BatteryPack ToPack() =>
        new(
            Id,
            (PowerState & Codes.Charging) != 0 ? Flow.Charging
                : (PowerState & Codes.Discharging) != 0 ? Flow.Discharging
                : Flow.Resting
        )
        {
            Joules = Capacity == 0 && FullCapacity == 0 ? null : Joules(Capacity),
            Watts = Rate == Codes.UnknownRate || IsRelative ? null : Math.Abs(Rate) / 1e3,
        };

    private double? Joules(uint capacity) =>
        capacity == Codes.UnknownCapacity || IsRelative ? null : capacity * BatteryPack.JoulesPerMilliwattHour;
}
