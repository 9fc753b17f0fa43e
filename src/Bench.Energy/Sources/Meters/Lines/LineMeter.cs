using System.Text;
using Bench.Energy.Sources.Meters.Transports;
using Bench.Energy.Sources.Units;

namespace Bench.Energy.Sources.Meters.Lines;

/// <summary>A board or a program that prints readings as lines. They are stamped as they arrive.</summary>
/// <param name="joinsMidLine">The sender was running before we listened.</param>
internal sealed class LineMeter(BufferedLink wire, LineReadingParser parser, bool joinsMidLine) : IMeter
{
    private const int MostLineBytes = 4096;
    private const int MostBytesPerRead = 64 << 10;
    private const int MostFullReads = 20;
    private const double MostSilentSeconds = 10;
    private const string Formats =
        "It must print a line such as '4.5 W', 'Power: 4500 mW' or '120.3 J' at least every few seconds";

    private readonly List<Reading> untimed = [];
    private bool skipLine = joinsMidLine;
    private bool heard;
    private double heardAt = wire.Now;
    private double? usualPause;
    private int fullReads;

    public MeterInfo Info => new(PollSeconds: 0.02, "power") { Warnings = [.. parser.Warnings()] };

    public static MeterConnector PlanSerial(SourceSpec spec, MeterHost host)
    {
        var (port, baud) = (spec.RequiredAddress("serial:COM3 or serial:/dev/ttyACM0"), spec.Baud() ?? 115200);
        return Plan(
            spec,
            host,
            () => host.OpenSerial(port, baud),
            joinsMidLine: true,
            $"Check the board's cable, and 'baud=' (now {baud}). {Formats}."
        );
    }

    public static MeterConnector PlanCommand(SourceSpec spec, MeterHost host)
    {
        var words = CommandWords.Split(spec.RequiredAddress("command:python3 meter.py"));
        return Plan(
            spec,
            host,
            () => host.StartProgram(words),
            joinsMidLine: false,
            $"Run the program by itself. {Formats}, and flush its output after each."
        );
    }

    public void Read(List<Reading> readings)
    {
        wire.FillBuffer(MostBytesPerRead);
        var now = wire.Now;
        fullReads = wire.Buffered.Length >= MostBytesPerRead ? fullReads + 1 : 0;
        if (fullReads > MostFullReads)
        {
            throw new EnergySourceException(
                "The energy source prints lines faster than they can be read, so their times are unknown. "
                    + "Make it pause between readings."
            );
        }

        ParseLines();
        var pause = now - heardAt;
        if (untimed.Count > 0)
        {
            // Lines that came together were printed over the time since the last ones, unless that time was a stall.
            var span = !heard || IsStall(pause) ? Math.Min(pause, Info.PollSeconds) : pause;
            readings.AddRange(
                untimed.Select(
                    (reading, index) =>
                        reading with
                        {
                            Seconds = now - (span * (untimed.Count - 1 - index) / untimed.Count),
                            Fault = reading.Fault
                                ?? (index == 0 && IsStall(pause) ? "the meter's lines stalled" : null),
                        }
                )
            );
            usualPause = heard ? ((3 * (usualPause ?? pause)) + pause) / 4 : null;
            (heard, heardAt) = (true, now);
        }
        else if (pause > MostSilentSeconds)
        {
            throw !heard && parser.Doubt is { } doubt
                ? new MeterException(doubt, "Give the unit that it prints, as in unit=W or unit=mW.")
                : new MeterException(heard ? "the meter's lines stalled" : "no line held a reading");
        }
    }

    public void Dispose() => wire.Dispose();

    private static MeterConnector Plan(
        SourceSpec spec,
        MeterHost host,
        Func<ILink> open,
        bool joinsMidLine,
        string cure
    )
    {
        var volts = spec.Positive("volts");
        Unit? unit = null;
        if (spec.Options.TryGetValue("unit", out var text))
        {
            unit = Unit.Parse(text.Trim());
            if (unit is null or { Quantity: Quantity.Voltage or Quantity.Time })
            {
                throw new EnergyInputException(
                    "'unit=' takes a unit of power (W, mW, uW), of a running total of energy (J, mJ, uJ, Wh, "
                        + "mWh, kWh), or of current (A, mA, uA)."
                );
            }
        }

        return new MeterConnector(
            spec.WiredBoundary(),
            cure + " Current alone needs 'volts=', and a label with no unit needs 'unit='.",
            () => host.Initialise(open(), wire => new LineMeter(wire, new LineReadingParser(unit, volts), joinsMidLine))
        );
    }

    private bool IsStall(double pause) => pause > 0.5 && pause > 3 * usualPause;

    private void ParseLines()
    {
        untimed.Clear();
        while (wire.Buffered.IndexOfAny("\r\n"u8) is >= 0 and <= MostLineBytes and var length)
        {
            var line = wire.Take(length + 1)[..length];
            if (!skipLine && !line.IsEmpty && parser.Parse(Encoding.UTF8.GetString(line)) is { } reading)
            {
                if (reading.Fault == LineReadingParser.Overloaded && untimed.Count > 0)
                {
                    untimed.RemoveAt(untimed.Count - 1);
                }

                untimed.Add(reading);
            }

            skipLine = false;
        }

        if (wire.Buffered.Length > MostLineBytes)
        {
            throw new MeterException($"a line was longer than {MostLineBytes} bytes");
        }
    }
}
