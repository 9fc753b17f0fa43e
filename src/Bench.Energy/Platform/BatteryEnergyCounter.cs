using Bench.Energy.Sources;

namespace Bench.Energy.Platform;

/// <summary>Turns one pack's falling level into joules used. It moves only when the gauge's own count does.</summary>
internal sealed class BatteryEnergyCounter(BatteryPack first, double firstSeconds)
{
    private BatteryPack last = first;
    private double lastSeconds = firstSeconds;
    private double stepStartSeconds = firstSeconds;
    private double voltSeconds;

    /// <returns>The joules used since the last look; below zero if the gauge rose.</returns>
    public double Advance(BatteryPack pack, double seconds)
    {
        var used = last.Joules - pack.Joules ?? FromCharge(pack, seconds);
        (last, lastSeconds) = (pack, seconds);
        return used;
    }

    // The voltage sags under load, so the difference of two charge × voltage products would count the sag as energy.
    // A step of charge is worth the mean voltage of the time in which it was drawn.
    private double FromCharge(BatteryPack pack, double seconds)
    {
        var volts = (last.Volts + pack.Volts) / 2 ?? 0;
        voltSeconds += volts * (seconds - lastSeconds);
        var coulombs = last.Coulombs - pack.Coulombs ?? 0;
        if (coulombs == 0)
        {
            return 0;
        }

        var meanVolts = seconds > stepStartSeconds ? voltSeconds / (seconds - stepStartSeconds) : volts;
        (stepStartSeconds, voltSeconds) = (seconds, 0);
        return coulombs * meanVolts;
    }
}
