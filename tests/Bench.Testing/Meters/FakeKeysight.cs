namespace Bench.Testing.Meters;

/// <summary>A Keysight 34465A, whose memory of 50,000 readings overflows without an error.</summary>
public sealed class FakeKeysight : FakeScpi
{
    private const int Memory = 50_000;

    private SampleTimer? timer;
    private long drained;
    private bool overflowed;
    private bool armed;
    private bool timed;
    private bool busTrigger;
    private bool autozero = true;
    private double aperture = 0.2;
    private double interval = 1;
    private long count = 1;

    public FakeKeysight(FakeLoad load, bool hasDigitizing = true)
        : base(load, "Keysight Technologies,34465A,MY00000000,A.03.03-03.15-03.03-00.52-04-03")
    {
        Accept(@"\*RST", _ =>
            (timed, busTrigger, autozero, aperture, interval, count) = (false, false, true, 0.2, 1, 1)
        );
        Accept("ABOR", _ => (timer, armed) = (null, false));
        Setting("CONF:VOLT:DC #", range => range <= 1000, range => Range = range);
        Accept("VOLT:DC:ZERO:AUTO OFF", _ => autozero = false);
        Setting(
            "VOLT:DC:APER #",
            seconds => seconds >= (hasDigitizing ? 20e-6 : 300e-6) && seconds <= 1,
            seconds => aperture = seconds
        );
        Setting("VOLT:DC:NPLC #", cycles => cycles >= (hasDigitizing ? 0.001 : 0.02), cycles => aperture = cycles / 50);
        Accept("TRIG:SOUR BUS", _ => busTrigger = true);
        Accept("TRIG:DEL 0");
        Accept("TRIG:COUN 1");
        Accept("SAMP:SOUR TIM", _ => timed = true);
        Setting("SAMP:COUN #", samples => samples <= 1e9, samples => count = (long)samples);
        Setting("SAMP:TIM #", seconds => seconds >= LeastInterval, seconds => interval = Math.Round(seconds, 6));
        Answer(@"SAMP:TIM\? MIN", _ => Scientific(LeastInterval));
        Answer(@"SAMP:TIM\?", _ => Scientific(interval));
        Accept("INIT", _ => (armed, overflowed, drained, timer) = (true, false, 0, busTrigger ? null : Start()));
        Accept(@"\*TRG", _ => timer = armed && busTrigger ? Start() : timer);
        Answer(@"STAT:QUES:COND\?", _ => overflowed ? "+16384" : "+0");
        Answer(@"R\?", _ => Drain());
    }

    /// <summary>Gives the watts of a sample from its number, in place of the load.</summary>
    public Func<long, double>? Sequence { get; init; }

    public override bool IsIdle => !armed;

    private double LeastInterval => Math.Round(aperture * (autozero ? 2 : 1), 6);

    protected override void Tick()
    {
        if (timer?.Taken - Memory is { } oldest && oldest > drained)
        {
            (drained, overflowed) = (oldest, true);
        }
    }

    private SampleTimer Start() => new(Load, timed ? interval : LeastInterval, count, ClockError);

    private string Drain()
    {
        List<string> readings = [];
        for (var taken = timer?.Taken ?? 0; drained < taken; drained++)
        {
            readings.Add(Scientific(ShuntVolts(Sequence?.Invoke(drained) ?? timer!.Watts(drained))));
        }

        var list = string.Join(',', readings);
        var length = Text($"{list.Length}");
        return Text($"#{length.Length}{length}{list}");
    }
}
