using static Bench.Energy.Sources.Meters.Scpi.ScpiInstrument;

namespace Bench.Energy.Sources.Meters.Scpi;

/// <summary>
/// Keithley's DMM6500 and its sisters, digitizing into a ring that is read as it fills (DMM7510 Reference Manual).
/// </summary>
internal sealed class KeithleyDmm6500 : IMeter
{
    private const string Buffer = "\"defbuffer1\"";
    private const int MinRate = 1000;
    private const int MaxPerQuery = 20_000;
    private const int MaxPerRead = 200_000;

    private readonly ScpiInstrument instrument;
    private readonly Shunt shunt;
    private readonly MeterClock clock;
    private readonly int capacity;
    private readonly double interval;
    private readonly List<double> pairs = [];
    private readonly List<double> volts = [];
    private long taken;
    private double? lastStamp;

    public KeithleyDmm6500(ScpiInstrument instrument, Shunt shunt, double? rate)
    {
        (this.instrument, this.shunt) = (instrument, shunt);
        if (!instrument.Query("*LANG?").Trim('"').Equals("SCPI", StringComparison.OrdinalIgnoreCase))
        {
            throw new EnergySourceException(
                "The Keithley meter is not set to its SCPI command set. Choose SCPI under MENU, System, "
                    + "Settings, Command Set, and restart it."
            );
        }

        var perSecond = (int)Math.Max(MinRate, rate ?? Shunt.DefaultRate);
        interval = 1.0 / perSecond;
        instrument.SendAndGetError(":ABOR", "*RST", "*CLS");
        instrument.Set(":DIG:FUNC \"VOLT\"");
        instrument.Set($":DIG:VOLT:RANG {Format(shunt.Range)}");
        instrument.Set($":DIG:VOLT:SRAT {perSecond}");
        instrument.Set(":DIG:VOLT:APER AUTO");

        // The user's own buffers may leave little memory. After the most that one trigger can take, sampling starts
        // again across a marked gap.
        capacity = instrument.SendAndGetError($":TRAC:POIN 5000000,{Buffer}") == 0 ? 5_000_000 : 100_000;
        if (capacity == 100_000)
        {
            instrument.Set($":TRAC:POIN {capacity},{Buffer}");
        }

        instrument.Set(":DIG:COUN 55000000", $":DIG:COUN {capacity}");
        instrument.Set($":TRIG:BLOC:MDIG 1,{Buffer},AUTO", $":TRIG:BLOC:DIG 1,{Buffer},55000000");
        Info = Shunt.Timed(interval, rate ?? Shunt.DefaultRate);
        clock = Shunt.Clock(instrument.Wire.Now, interval);
        instrument.Send(":INIT");
    }

    public MeterInfo Info { get; }

    public void Read(List<Reading> readings)
    {
        var asked = instrument.Wire.Now;
        var waiting = Waiting();
        var counted = instrument.Wire.Now;
        if (waiting is < 0 or > MaxPerRead)
        {
            throw new MeterException(
                "the meter's buffer restarted or ran far ahead",
                "Lower 'rate=', and leave the front panel alone during a run."
            );
        }

        volts.Clear();
        while (volts.Count < waiting)
        {
            var first = (int)(taken % capacity);
            Fetch(first, (int)Math.Min(Math.Min(waiting - volts.Count, capacity - first), MaxPerQuery));
        }

        shunt.Add(volts, clock, asked, counted, readings);
    }

    public void Dispose() => instrument.SendAndClose(":ABOR");

    // The count stops at the capacity; from then on only the index of the newest entry moves.
    private long Waiting()
    {
        var count = (long)instrument.QueryNumber($":TRAC:ACT? {Buffer}");
        return count != capacity
            ? count - taken
            : ((long)instrument.QueryNumber($":TRAC:ACT:END? {Buffer}") - (taken % capacity) + capacity) % capacity;
    }

    private void Fetch(int first, int count)
    {
        pairs.Clear();
        instrument.QueryNumbers($":TRAC:DATA? {first + 1},{first + count},{Buffer},READ,REL", pairs);
        if (pairs.Count != 2 * count)
        {
            throw new MeterException("the meter sent the wrong number of readings");
        }

        for (var index = 0; index < pairs.Count; index += 2)
        {
            // The manual has stamps count both from the first reading and from entry 1, which differ by whole laps.
            // A whole lap that is really lost shows in the clock. The allowance is for stamps of seven digits.
            var stamp = pairs[index + 1];
            if (
                lastStamp is { } last
                && Math.Abs(Math.IEEERemainder(stamp - last - interval, capacity * interval)) > 0.005
            )
            {
                throw new MeterException("the meter's buffer overflowed", "Lower 'rate=', or use a wired link.");
            }

            lastStamp = stamp;
            volts.Add(pairs[index]);
        }

        taken += count;
    }
}
