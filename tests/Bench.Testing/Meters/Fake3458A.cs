using System.Buffers.Binary;

namespace Bench.Testing.Meters;

/// <summary>
/// An HP 3458A, to be put behind a <see cref="FakePrologix"/>. It has no <c>*IDN?</c>, and its preset waits for a zero
/// crossing.
/// </summary>
public sealed class Fake3458A : FakeScpi
{
    private SampleTimer? timer;
    private long sent;
    private bool armed;
    private bool autoTrigger;
    private bool wide;
    private bool endsEachReading;
    private double aperture;
    private double interval;
    private long count;

    public Fake3458A(FakeLoad load)
        : base(load, identity: null, @"ERRSTR\?")
    {
        Answer(@"ID\?", _ => "HP3458A");
        Accept("END (ALWAYS|ON)", mode => endsEachReading = mode[0] == "ALWAYS");
        Accept("PRESET DIG", _ =>
            (Range, interval, aperture, count, wide, autoTrigger, armed) = (10, 20e-6, 3e-6, 256, false, false, false)
        );
        Accept("TRIG AUTO", _ => autoTrigger = true);
        Setting("DCV #", range => range <= 1000, range => Range = range);
        Setting("APER #", seconds => seconds is >= 5e-7 and <= 1, seconds => aperture = seconds);
        Setting("TIMER #", seconds => seconds >= aperture + 29e-6, seconds => interval = seconds);
        Setting("NRDGS #,TIMER", samples => samples <= 16_777_215, samples => count = (long)samples);
        Accept("MFORMAT [SD]INT");
        Accept("OFORMAT ([SD])INT", size => wide = size[0] == "D");
        Accept("MEM OFF");
        Accept("DISP ON");
        Answer(@"ISCALE\?", _ => " " + Scientific(VoltsPerCount)[1..]);
        Accept("TARM (SYN|HOLD)", mode => (armed, timer) = (mode[0] == "SYN", null));
    }

    public override bool IsIdle => !armed;

    private double VoltsPerCount => Range / (wide ? 1e9 : 2e4);

    /// <summary>The readings taken since the last call.</summary>
    /// <returns>Whether the last of them raised EOI.</returns>
    internal bool Talk(List<byte> bus)
    {
        if (armed && autoTrigger && wide && timer is null)
        {
            (timer, sent) = (new SampleTimer(Load, interval, count, ClockError), 0);
        }

        var bytes = new byte[4];
        for (var taken = timer?.Taken ?? 0; sent < taken; )
        {
            BinaryPrimitives.WriteInt32BigEndian(
                bytes,
                (int)Math.Min(int.MaxValue, Math.Round(ShuntVolts(timer!.Watts(sent++)) / VoltsPerCount))
            );
            bus.AddRange(bytes);
            if (endsEachReading)
            {
                return true;
            }
        }

        return false;
    }

    internal void Clear() => timer = null;
}
