namespace Bench.Energy.Sources.Meters.Scpi;

/// <summary>Any SCPI multimeter, asked for one reading at a time.</summary>
internal sealed class PolledMultimeter : IMeter
{
    private readonly ScpiInstrument instrument;
    private readonly Shunt shunt;
    private readonly bool overSerial;
    private readonly string query;
    private bool hasAnswered;

    public PolledMultimeter(ScpiInstrument instrument, Shunt shunt, double? rate, bool overSerial)
    {
        (this.instrument, this.shunt, this.overSerial) = (instrument, shunt, overSerial);
        Info = Describe(rate);
        query = Configure() ? "READ?" : "MEAS:VOLT:DC?";
    }

    public MeterInfo Info { get; }

    public static MeterInfo Describe(double? rate) =>
        new(PollSeconds: 1 / Math.Min(rate ?? 50, 200), "shunt")
        {
            Warnings =
            [
                "This multimeter is asked for one reading at a time, so it misses what happens between readings.",
            ],
        };

    public void Read(List<Reading> readings)
    {
        var asked = instrument.Wire.Now;
        var volts = QueryVolts();
        readings.Add(shunt.Convert((asked + instrument.Wire.Now) / 2, volts));
    }

    public void Dispose() => instrument.SendAndClose(overSerial ? ["SYST:LOC"] : []);

    private double QueryVolts()
    {
        try
        {
            var volts = instrument.QueryNumber(query);
            hasAnswered = true;
            return volts;
        }
        catch (SilentMeterException) when (!hasAnswered)
        {
            throw new MeterException(
                $"the multimeter gives its name, but does not answer '{query}'",
                "Find its own query in its manual, and read it with a script through the source 'command'."
            );
        }
    }

    /// <returns>Whether the meter is known to have taken the settings.</returns>
    private bool Configure()
    {
        try
        {
            // On RS-232 a 34401A measures nothing until it is in remote mode.
            instrument.SendAndGetError(overSerial ? ["SYST:REM", "*CLS"] : ["*CLS"]);
        }
        catch (SilentMeterException)
        {
            // It has no error queue, so nothing that it is told can be confirmed.
            return false;
        }

        var configured = instrument.SendAndGetError($"CONF:VOLT:DC {ScpiInstrument.Format(shunt.Range)}") == 0;

        // The usual ten mains cycles a reading are too slow. The second form is Rigol's.
        instrument.SendAndGetError(configured ? "VOLT:DC:NPLC 1" : ":RATE:VOLT:DC F");
        return configured;
    }
}
