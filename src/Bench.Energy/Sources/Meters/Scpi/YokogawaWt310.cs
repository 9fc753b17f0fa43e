namespace Bench.Energy.Sources.Meters.Scpi;

/// <summary>Yokogawa's WT310 power analyser, which gives true watts ten times a second (IM WT310E-17EN).</summary>
internal sealed class YokogawaWt310 : IMeter
{
    private const double UpdateSeconds = 0.1;

    private readonly ScpiInstrument instrument;
    private readonly List<double> values = [];

    public YokogawaWt310(ScpiInstrument instrument, bool shuntGiven)
    {
        this.instrument = instrument;
        instrument.ErrorQuery = ":STAT:ERR?";

        // While its integrator runs, or holds a sum, the meter refuses a new update rate.
        instrument.SendAndGetError(":COMM:HEAD OFF", "*CLS", ":INTEG:STOP", ":INTEG:RES");
        string[] settings =
        [
            ":NUM:FORM ASCII",
            ":RATE 100MS",
            ":NUM:NORM:NUM 3",
            ":NUM:NORM:ITEM1 U",
            ":NUM:NORM:ITEM2 I",
            ":NUM:NORM:ITEM3 P",
        ];
        Array.ForEach(settings, setting => instrument.Set(setting));
        List<string> warnings = [];
        if (shuntGiven)
        {
            warnings.Add("The WT310 measures volts and amps itself, so 'shunt=' and 'volts=' are not used.");
        }

        if (IsOn(":INP:CURR:AUTO?") | IsOn(":INP:VOLT:AUTO?"))
        {
            warnings.Add(
                "The WT310 chooses its own ranges, and loses samples whenever it changes one. "
                    + "Fix both ranges on its panel."
            );
        }

        Info = new MeterInfo(UpdateSeconds, "power") { Warnings = warnings };
    }

    public MeterInfo Info { get; }

    public void Read(List<Reading> readings)
    {
        values.Clear();
        var asked = instrument.Wire.Now;
        instrument.QueryNumbers(":NUM:NORM:VAL?", values);
        if (values is not [var volts, var amps, var watts, ..])
        {
            throw new MeterException("the meter sent too few values");
        }

        // A value is the mean of the last whole update, whose middle lies one update back on average.
        var seconds = asked - UpdateSeconds;

        // Watts worked out from a clipped input look plausible, and are too low.
        var fault = (volts + amps + watts) switch
        {
            double.NaN => "the meter had no reading",
            > 9e37 or < -9e37 => "the meter is over its range (choose a higher one on its panel)",
            _ => watts == 0 ? "the meter reads no power at all" : null,
        };
        readings.Add(new Reading(seconds, 0, null, fault is null ? watts : null, fault));
    }

    public void Dispose() => instrument.SendAndClose(":COMM:REM OFF");

    // A model that lacks the query stays silent, so the error query follows at once, and its reply is known by its
    // comma.
    private bool IsOn(string query)
    {
        instrument.Send(query);
        var reply = instrument.Query(instrument.ErrorQuery);
        if (reply.Contains(',', StringComparison.Ordinal))
        {
            return false;
        }

        instrument.RequestReply();
        instrument.Wire.TakeLine();
        return reply is "1" or "ON";
    }
}
