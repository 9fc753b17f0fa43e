namespace Bench.Testing.Meters;

/// <summary>
/// A Keithley DMM6500, whose buffer is a ring: the count stops at its capacity, and old entries are overwritten in
/// silence.
/// </summary>
public sealed class FakeKeithley : FakeScpi
{
    private const string Buffer = "\"defbuffer1\"";

    private SampleTimer? timer;
    private bool digitizing;
    private bool hasBlock;
    private double rate = 1e6;
    private long capacity = 100_000;
    private long count = 1;

    /// <param name="freeMemory">In readings.</param>
    public FakeKeithley(FakeLoad load, string language = "SCPI", int freeMemory = 6_000_000)
        : base(load, "KEITHLEY INSTRUMENTS,MODEL DMM6500,00000000,1.7.12b")
    {
        Answer(@"\*LANG\?", _ => language);
        Accept(@"\*RST", _ => (digitizing, hasBlock, rate, capacity, count) = (false, false, 1e6, 100_000, 1));
        Accept("ABOR", _ => timer = null);
        Accept("DIG:FUNC \"VOLT\"", _ => digitizing = true);
        Setting("DIG:VOLT:RANG #", range => range <= 1000, range => Range = range);
        Setting("DIG:VOLT:SRAT #", perSecond => perSecond is >= 1e3 and <= 1e6, perSecond => rate = perSecond);
        Accept("DIG:VOLT:APER AUTO");
        Setting("DIG:COUN #", samples => samples <= 55e6, samples => count = (long)samples);
        Setting($"TRAC:POIN #,{Buffer}", size => size <= freeMemory, size => capacity = (long)size);
        Accept($"TRIG:BLOC:MDIG 1,{Buffer},AUTO", _ => hasBlock = true);
        Accept("INIT", _ => timer = digitizing && hasBlock ? new SampleTimer(Load, 1 / rate, count, ClockError) : null);
        Answer($@"TRAC:ACT\? {Buffer}", _ => Text($"{Math.Min(Taken, capacity)}"));
        Answer($@"TRAC:ACT:END\? {Buffer}", _ => Text($"{((Taken - 1) % capacity) + 1}"));
        Answer($@"TRAC:DATA\? {Number},{Number},{Buffer},READ,REL", range =>
            Data((long)Value(range[0]), (long)Value(range[1]))
        );
    }

    /// <inheritdoc cref="FakeKeysight.Sequence"/>
    public Func<long, double>? Sequence { get; init; }

    public override bool IsIdle => timer is null;

    private long Taken => timer?.Taken ?? 0;

    private string? Data(long first, long last)
    {
        var taken = Taken;
        if (first < 1 || last < first || last > Math.Min(taken, capacity))
        {
            Reject(Text($"entries {first} to {last} of {taken}"));
            return Fail(-222);
        }

        return string.Join(
            ',',
            Enumerable
                .Range((int)first - 1, (int)(last - first + 1))
                .Select(entry => entry + ((taken - 1 - entry) / capacity * capacity))
                .Select(sample =>
                    Text(
                        $"{ShuntVolts(Sequence?.Invoke(sample) ?? timer!.Watts(sample)):0.000000E+00},{sample / rate:0.000000}"
                    )
                )
        );
    }
}
