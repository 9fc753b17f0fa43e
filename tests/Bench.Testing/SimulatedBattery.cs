namespace Bench.Testing;

/// <summary>How a simulated battery's gauge behaves.</summary>
/// <param name="StepJoules">The capacity moves in whole steps; 10 mWh is 36 J.</param>
/// <param name="PeriodSeconds">How often capacity and rate are updated.</param>
/// <param name="SmoothingSeconds">The time constant of the rate; with 0 it is the mean of the last period.</param>
public sealed record BatteryGauge(double StepJoules = 3.6, double PeriodSeconds = 1, double SmoothingSeconds = 2)
{
    public bool HasCapacity { get; init; } = true;

    public bool HasRate { get; init; } = true;

    /// <summary>The capacity falls by the smoothed rate instead of the true power.</summary>
    public bool SmoothsCapacity { get; init; }

    /// <summary>The files hold µAh and µA instead of µWh and µW. Wine reads no others.</summary>
    public bool CountsCharge { get; init; }

    public VoltageSag? Sag { get; init; }

    public double FullJoules { get; init; } = 180_000;

    /// <summary>The charge at the start, as a fraction of full.</summary>
    public double Charge { get; init; } = 0.8;
}

/// <summary>The files of a Linux battery that a <see cref="SimulatedDevice"/> drains.</summary>
public sealed class SimulatedBattery
{
    private const double JoulesPerMicrowattHour = 3.6e-3;
    private const long Volts = 10;

    private readonly SimulatedDevice device;
    private readonly string folder;
    private readonly BatteryGauge gauge;
    private double? rate;
    private double usedJoules;
    private double? sagJoules;

    internal SimulatedBattery(SimulatedDevice device, string folder, BatteryGauge gauge)
    {
        (this.device, this.folder, this.gauge) = (device, folder, gauge);
        SysfsFile.Write(folder, "type", "Battery");
        SysfsFile.Write(folder, "present", 1);
        SysfsFile.Write(folder, "voltage_now", Volts * 1_000_000);
        if (gauge.HasCapacity)
        {
            WriteCapacity("full", gauge.FullJoules);
            WriteCapacity("full_design", gauge.FullJoules);
        }
    }

    /// <summary>
    /// <c>Discharging</c>, <c>Charging</c>, <c>Not charging</c>, <c>Full</c> or <c>Unknown</c>, from the next update
    /// on. Only <c>Discharging</c> drains.
    /// </summary>
    public string Status { get; set; } = "Discharging";

    /// <summary>While true, no file is updated.</summary>
    public bool IsFrozen { get; set; }

    internal void Renew(long now)
    {
        var watts = device.MeanWatts(now, gauge.PeriodSeconds);
        var kept = gauge.SmoothingSeconds > 0 ? Math.Exp(-gauge.PeriodSeconds / gauge.SmoothingSeconds) : 0;
        rate = watts + (kept * ((rate ?? watts) - watts));
        usedJoules += Status == "Discharging" ? (gauge.SmoothsCapacity ? rate.Value : watts) * gauge.PeriodSeconds : 0;
        sagJoules = gauge.Sag?.After(sagJoules, watts, gauge.PeriodSeconds);
        if (IsFrozen)
        {
            return;
        }

        var left = Math.Max(0, (gauge.FullJoules * gauge.Charge) - usedJoules - (sagJoules ?? 0));
        SysfsFile.Write(folder, "status", Status);
        SysfsFile.Write(folder, "capacity", (long)(100 * left / gauge.FullJoules));
        if (gauge.HasCapacity)
        {
            WriteCapacity("now", Math.Floor(left / gauge.StepJoules) * gauge.StepJoules);
        }

        if (gauge.HasRate)
        {
            SysfsFile.Write(
                folder,
                gauge.CountsCharge ? "current_now" : "power_now",
                InGaugeUnits(Math.Round(rate.Value * 1e3) * 1000)
            );
        }
    }

    private void WriteCapacity(string which, double joules) =>
        SysfsFile.Write(
            folder,
            (gauge.CountsCharge ? "charge_" : "energy_") + which,
            InGaugeUnits(joules / JoulesPerMicrowattHour)
        );

    private long InGaugeUnits(double value) => (long)Math.Round(gauge.CountsCharge ? value / Volts : value);
}
