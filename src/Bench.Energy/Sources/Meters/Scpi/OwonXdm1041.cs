namespace Bench.Energy.Sources.Meters.Scpi;

/// <summary>OWON's XDM1041 and its relatives. They have no error queue, and give what they display.</summary>
internal sealed class OwonXdm1041 : IMeter
{
    private static readonly (double Volts, string Name)[] Ranges = [(0.05, "50E-3"), (0.5, "500E-3"), (5, "5")];

    private readonly ScpiInstrument instrument;
    private readonly Shunt shunt;

    public OwonXdm1041(ScpiInstrument instrument, Shunt shunt, double? rate)
    {
        (this.instrument, this.shunt) = (instrument, shunt);
        var range = Array.Find(Ranges, range => range.Volts >= shunt.Range).Name ?? "50";
        instrument.Send("SYST:REM");
        instrument.Send($"CONF:VOLT:DC {range}");
        instrument.Send("RATE F");

        // Some firmware answers each setting with OK, and the display takes a moment to change.
        instrument.Wire.Discard(quietSeconds: 0.5);
        Info = PolledMultimeter.Describe(rate);
        if (!IsKnownToShowDcVolts())
        {
            Info = Info with
            {
                Warnings =
                [
                    .. Info.Warnings,
                    "The multimeter does not say what it measures. Check that it shows DC volts.",
                ],
            };
        }
    }

    public MeterInfo Info { get; }

    public void Read(List<Reading> readings)
    {
        var asked = instrument.Wire.Now;
        var volts = instrument.QueryNumber("MEAS1?");
        readings.Add(shunt.Convert((asked + instrument.Wire.Now) / 2, volts));
    }

    public void Dispose() => instrument.SendAndClose("SYST:LOC");

    private bool IsKnownToShowDcVolts()
    {
        try
        {
            return instrument.Query("FUNC1?").Trim('"').ToUpperInvariant() is "VOLT" or "VOLT DC" or "VOLT:DC"
                ? true
                : throw new MeterException(
                    "the multimeter did not change to DC volts",
                    "Choose DC volts on its panel."
                );
        }
        catch (SilentMeterException)
        {
            return false;
        }
    }
}
