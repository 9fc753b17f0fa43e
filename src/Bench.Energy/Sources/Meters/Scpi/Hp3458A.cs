using System.Buffers.Binary;
using static Bench.Energy.Sources.Meters.Scpi.ScpiInstrument;

namespace Bench.Energy.Sources.Meters.Scpi;

/// <summary>
/// The HP 3458A, which predates SCPI, streaming 32-bit integers straight to the bus (User's Guide, "Digitizing").
/// </summary>
internal sealed class Hp3458A : IMeter
{
    private const int MaxReadings = 16_777_215;
    private const double FullScale = 1.2;

    private readonly PrologixAdapter adapter;
    private readonly Shunt shunt;
    private readonly MeterClock clock;
    private readonly double voltsPerCount;
    private readonly double interval;
    private readonly List<double> volts = [];

    public Hp3458A(PrologixAdapter adapter, Shunt shunt, double? rate)
    {
        (this.adapter, this.shunt) = (adapter, shunt);

        // The timer counts in steps of 100 ns. Below 20 a second, a quiet bus could not be told from one that has
        // stopped.
        interval = Math.Round(1 / Math.Clamp(rate ?? Shunt.DefaultRate, 20, 20_000), 7);
        adapter.ErrorQuery = "ERRSTR?";
        adapter.SendAndGetError("PRESET DIG", "END ALWAYS");

        // The preset waits for the input to cross zero, which a shunt's never does.
        string[] settings =
        [
            "TRIG AUTO",
            $"DCV {Format(shunt.Range)}",
            $"APER {Format(Math.Min(interval / 2, interval - 30e-6))}",
            $"TIMER {Format(interval)}",
            $"NRDGS {MaxReadings},TIMER",
            "MFORMAT DINT",
            "OFORMAT DINT",
            "MEM OFF",
        ];
        Array.ForEach(settings, setting => adapter.Set(setting));
        voltsPerCount = adapter.QueryNumber("ISCALE?");
        Info = Shunt.Timed(interval, rate ?? Shunt.DefaultRate);

        // With END ALWAYS the adapter would stop listening after each reading.
        adapter.Send("END ON");
        adapter.Send("TARM SYN");
        clock = Shunt.Clock(adapter.Wire.Now, interval);
        adapter.RequestReply();
    }

    public MeterInfo Info { get; }

    public static bool IsAt(PrologixAdapter adapter)
    {
        adapter.Send("END ALWAYS");
        try
        {
            return adapter.Query("ID?").Contains("3458", StringComparison.Ordinal);
        }
        catch (SilentMeterException)
        {
            return false;
        }
    }

    public void Read(List<Reading> readings)
    {
        var wire = adapter.Wire;
        var asked = wire.Now;
        wire.FillBuffer(1 << 20, interval);
        if (wire.Buffered.Length < sizeof(int))
        {
            // The adapter stops listening after a pause.
            adapter.RequestReply();
            wire.FillBuffer(1 << 20, seconds: 0.2);
        }

        var received = wire.Now;
        volts.Clear();
        while (wire.Buffered.Length >= sizeof(int))
        {
            volts.Add(ToVolts(BinaryPrimitives.ReadInt32BigEndian(wire.Take(sizeof(int)))));
        }

        // Readings have no frame, so after one lost byte all are noise, and most lie beyond the range.
        if (volts.FindIndex(value => double.IsFinite(value) && Math.Abs(value) > 1.05 * FullScale * shunt.Range) >= 0)
        {
            shunt.Convert(received, double.PositiveInfinity);
            throw new MeterException("the meter's readings are out of step", "Lower 'rate='.");
        }

        shunt.Add(volts, clock, asked, received, readings);
    }

    public void Dispose()
    {
        MeterException.Ignore(adapter.Interrupt);
        adapter.SendAndClose("TARM HOLD", "DISP ON");
    }

    private double ToVolts(int counts) =>
        counts is int.MaxValue or <= -int.MaxValue ? double.PositiveInfinity : counts * voltsPerCount;
}
