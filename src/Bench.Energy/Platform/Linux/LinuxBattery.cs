using Bench.Energy.Sources;

namespace Bench.Energy.Platform.Linux;

/// <summary>One battery, in whichever dialect of <c>power_supply</c> its driver speaks.</summary>
internal sealed class LinuxBattery
{
    private const double Micro = 1e-6;

    /// <summary>Joules in a µWh, and coulombs in a µAh.</summary>
    private const double MicroHour = 3.6e-3;

    /// <summary>
    /// Nothing that runs this program draws less; a driver that says so counts in mA where the kernel wants µA.
    /// </summary>
    private const long MinMicroamps = 10_000;

    private const string Energy = "energy_now";
    private const string Power = "power_now";
    private const string Current = "current_now";
    private const string Voltage = "voltage_now";

    private readonly PowerSupply supply;
    private readonly string? level;
    private readonly string? rate;
    private readonly bool needsVoltage;
    private readonly bool saysIfPresent;

    public LinuxBattery(PowerSupply supply, bool isOneOfSeveral)
    {
        this.supply = supply;

        // Qualcomm's driver has both sets of files, and only one of them reads.
        var hasVoltage = Once(Voltage) is not null;
        string[] levels = hasVoltage ? [Energy, "charge_now", "charge_counter"] : [Energy];
        level = Array.Find(levels, name => Once(name) > 0);

        // A level of zero is a gauge that has none, unless this battery is empty and another has taken over.
        if (level is null && isOneOfSeveral && !IsSupplying())
        {
            level = Array.Find(levels, name => Once(name) == 0);
        }

        // Where a gauge counts charge, `power_now` may be something other than the drain, as on Qualcomm's phone chips.
        rate = hasVoltage switch
        {
            false => FirstOffered(Power),
            true when level == Energy => FirstOffered(Power, Current),
            true => FirstOffered(Current, Power),
        };
        needsVoltage = rate == Current || level is not (null or Energy);
        saysIfPresent = supply.ReadWithRetries("present") is not null;
        HasStatus = supply.ReadWithRetries("status") is not null;
    }

    public bool HasStatus { get; }

    /// <summary>As of the last <see cref="Refresh"/>.</summary>
    public bool IsPresent { get; private set; }

    /// <summary>Begins a look. False when the bay is empty.</summary>
    public bool Refresh()
    {
        supply.Refresh();
        return IsPresent = !saysIfPresent || supply.ReadLatest("present") != "0";
    }

    /// <summary>
    /// Null when a value that is needed could not be read, which is not the same as a driver's word for unknown.
    /// </summary>
    public BatteryPack? Look()
    {
        var status = supply.ReadLatest("status");
        var left = level is null ? null : SysfsFile.Parse(supply.ReadLatest(level));
        var flow = rate is null ? null : SysfsFile.Parse(supply.ReadLatest(rate));
        var voltage = needsVoltage ? SysfsFile.Parse(supply.ReadLatest(Voltage)) : null;
        if (
            status is null
            || (level is not null && left is null)
            || (level is null && rate is not null && flow is null)
            || (needsVoltage && voltage is null)
        )
        {
            return null;
        }

        var volts = Amount(voltage) is > 0 and var microvolts ? microvolts * Micro : (double?)null;
        var size = Known(flow) is { } signed ? Math.Abs(signed) : (long?)null;
        var direction =
            PowerSupply.Is(status, "Discharging") ? BatteryFlow.Discharging
            : PowerSupply.Is(status, "Charging") ? BatteryFlow.Charging
            : BatteryFlow.Resting;
        var wattsFromCurrent = size is 0 or >= MinMicroamps ? size * Micro * volts : null;
        return new BatteryPack(supply.Folder, direction)
        {
            Joules = level == Energy ? Amount(left) * MicroHour : null,
            Coulombs = level == Energy ? null : Amount(left) * MicroHour,
            Volts = volts,
            Watts = rate == Power ? size * Micro : wattsFromCurrent,
        };
    }

    public (double? Fraction, double? FullJoules) Charge()
    {
        var full =
            level == Energy
                ? Once("energy_full") ?? Once("energy_full_design")
                : Once("charge_full") ?? Once("charge_full_design");
        var fraction = level is not null && full > 0 ? Once(level) / (double)full : Once("capacity") / 100.0;

        // ACPI gives the nominal voltage as the design minimum. Other drivers mean the cut-off by it, and give a
        // maximum beside it.
        var (lowest, highest) = (Once("voltage_min_design"), Once("voltage_max_design"));
        var nominalVolts = ((lowest + highest) / 2 ?? lowest ?? Once(Voltage)) * Micro;
        return (fraction, full * MicroHour * (level == Energy ? 1 : nominalVolts));
    }

    /// <summary>Firmware says "unknown" with the ends of a 32-bit range.</summary>
    private static long? Known(long? value) => value is <= int.MinValue or >= int.MaxValue ? null : value;

    private static long? Amount(long? value) => Known(value) >= 0 ? value : null;

    private long? Once(string name) => Amount(SysfsFile.Parse(supply.ReadWithRetries(name)));

    private bool IsSupplying() =>
        PowerSupply.Is(supply.ReadWithRetries("status"), "Discharging")
        && SysfsFile.Parse(supply.ReadWithRetries(Power) ?? supply.ReadWithRetries(Current)) is not (null or 0);

    private string? FirstOffered(params string[] names) =>
        names.FirstOrDefault(name => SysfsFile.Parse(supply.ReadWithRetries(name)) is not null);
}
