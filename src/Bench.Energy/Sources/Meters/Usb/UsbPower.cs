namespace Bench.Energy.Sources.Meters.Usb;

/// <summary>What the meters in a USB-C lead have in common.</summary>
internal static class UsbPower
{
    public const string Cure =
        "Put the meter between the charger and the device, "
        + "and join its own data port to this computer with a cable that carries data.";

    // USB power delivery ends at 48 V and 5 A; some phones take twice the current.
    private const double MaxVolts = 60;
    private const double MaxAmps = 15;
    private const double MinVolts = 1;

    /// <param name="amps">Its sign shows only which way round the meter is plugged in.</param>
    public static Reading Reading(double seconds, double volts, double amps)
    {
        var fault = (volts, Math.Abs(amps)) switch
        {
            (> MaxVolts, _) or (_, > MaxAmps) => "the meter sent an impossible value",
            (< MinVolts, _) => "there is no voltage on the meter's lead",
            (_, 0) => "the meter reads no power at all",
            _ => null,
        };
        return new Reading(seconds, 0, null, fault is null ? volts * Math.Abs(amps) : null, fault);
    }
}
