namespace Bench.Energy.Sources.Meters.Scpi;

/// <summary>Any SCPI multimeter, asked for one reading at a time.</summary>
internal sealed class PolledMultimeter : IMeter
{
    private readonly ScpiInstrument instrument;
    private readonly Shunt shunt;
    private readonly bool overSerial;
    private readonly string query;

    public PolledMultimeter(ScpiInstrument instrument, Shunt shunt, double? rate, bool overSerial)
    {
        (this.instrument, this.shunt, this.overSerial) = (instrument, shunt, overSerial);
        Info = new MeterInfo(PollSeconds: 1 / Math.Min(rate ?? 50, 200), "shunt")
        {
            Warnings =
            [
                "This multimeter is asked for one reading at a time, so it misses what happens between readings.",
            ],
        };
        query = Configure() ? "READ?" : "MEAS:VOLT:DC?";
    }

    public MeterInfo Info { get; }

    public void Read(List<Reading> readings)
    {
        var asked = instrument.Wire.Now;
        var volts = instrument.QueryNumber(query);
        readings.Add(shunt.Convert((asked + instrument.Wire.Now) / 2, volts));
    }

    public void Dispose() => instrument.SendAndClose(overSerial ? ["SYST:LOC"] : []);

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
