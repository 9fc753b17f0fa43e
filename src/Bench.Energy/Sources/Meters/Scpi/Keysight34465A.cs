using static Bench.Energy.Sources.Meters.Scpi.ScpiInstrument;

namespace Bench.Energy.Sources.Meters.Scpi;

/// <summary>
/// Keysight's 34465A and 34470A, paced by their sample timer and drained as they run (Truevolt Operating and Service
/// Guide).
/// </summary>
internal sealed class Keysight34465A : IMeter
{
    private const int MemoryOverflow = 1 << 14;

    private readonly ScpiInstrument instrument;
    private readonly Shunt shunt;
    private readonly MeterClock clock;
    private readonly List<double> volts = [];

    public Keysight34465A(ScpiInstrument instrument, Shunt shunt, double? rate)
    {
        (this.instrument, this.shunt) = (instrument, shunt);
        var wanted = 1 / (rate ?? Shunt.DefaultRate);
        instrument.SendAndGetError("ABOR", "*RST", "*CLS");
        instrument.Set($"CONF:VOLT:DC {Format(shunt.Range)}");
        instrument.Set("VOLT:DC:ZERO:AUTO OFF");

        // Short apertures need the DIG option; 0.02 cycles is the fastest without it.
        instrument.Set($"VOLT:DC:APER {Format(Math.Max(20e-6, wanted / 2))}", "VOLT:DC:NPLC 0.02");
        instrument.Set("TRIG:SOUR BUS");
        instrument.Set("TRIG:DEL 0");
        instrument.Set("TRIG:COUN 1");
        instrument.Set("SAMP:SOUR TIM");
        instrument.Set("SAMP:COUN 1000000000", "SAMP:COUN 1000000");
        instrument.Set($"SAMP:TIM {Format(Math.Max(wanted, instrument.QueryNumber("SAMP:TIM? MIN")))}");
        var interval = instrument.QueryNumber("SAMP:TIM?");
        if (interval is not (> 0 and <= 2))
        {
            throw new MeterException("the meter's sample timer cannot be set");
        }

        Info = Shunt.Timed(interval, 1 / wanted);
        instrument.Set("INIT");
        clock = Shunt.Clock(instrument.Wire.Now, interval);
        instrument.Send("*TRG");
    }

    public MeterInfo Info { get; }

    public void Read(List<Reading> readings)
    {
        // An overflow queues no error. It is looked for on both sides, since draining may clear the sign of it.
        RefuseOverflow();
        volts.Clear();
        var asked = instrument.Wire.Now;
        instrument.QueryNumbers("R?", volts);
        var received = instrument.Wire.Now;
        RefuseOverflow();
        shunt.Add(volts, clock, asked, received, readings);
    }

    public void Dispose() => instrument.SendAndClose("ABOR");

    private void RefuseOverflow()
    {
        if (((int)instrument.QueryNumber("STAT:QUES:COND?") & MemoryOverflow) != 0)
        {
            throw new MeterException("the meter's buffer overflowed", "Lower 'rate=', or use a wired link.");
        }
    }
}
