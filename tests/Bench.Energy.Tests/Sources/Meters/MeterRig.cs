using Bench.Energy.Sources;
using Bench.Energy.Sources.Meters;
using Bench.Energy.Sources.Meters.Transports;
using Bench.Testing.Meters;
using Microsoft.Extensions.Time.Testing;

namespace Bench.Energy.Tests.Sources.Meters;

/// <summary>
/// A source and its fake on a clock that moves only when someone waits. Plugs are on loopback; the others' bytes stay
/// in memory.
/// </summary>
internal sealed class MeterRig : IDisposable
{
    public const double Watts = 7.5;
    public const string SecretPort = "/dev/of-some-user";

    private readonly FakeTimeProvider time = new();
    private readonly MeterServer? server;
    private readonly string sourceText;
    private IEnergySource? source;

    public MeterRig(MeterModel model)
        : this(model.Source, model.Fake) { }

    public MeterRig(string source, Func<FakeLoad, FakeMeter> fake)
    {
        Timeline = new SteppedTimeline(time);
        Fake = fake(
            new FakeLoad(() => Timeline.Now, (from, to) => MeanWatts?.Invoke(from, to) ?? Power((from + to) / 2))
        );
        server = Fake is FakePlug ? new MeterServer(Fake) : null;
        Host = server?.Address ?? "meter.example:5025";
        sourceText = source
            .Replace("HOST", Host, StringComparison.Ordinal)
            .Replace("PORT", SecretPort, StringComparison.Ordinal);
    }

    public Timeline Timeline { get; }

    public FakeMeter Fake { get; }

    public string Host { get; }

    public Func<double, double> Power { get; set; } = _ => Watts;

    /// <summary>In place of <see cref="Power"/>, where a mean over a step must be exact.</summary>
    public Func<double, double, double>? MeanWatts { get; set; }

    public BatteryFlow BatteryFlow { get; set; }

    public int OpenLinks { get; private set; }

    public List<Reading> Readings { get; } = [];

    /// <summary>Opened when first used.</summary>
    public IEnergySource Source => source ??= Open(sourceText, Timeline, new TestHost(this));

    public static IEnergySource Open(string text, Timeline timeline, MeterHost host)
    {
        var spec = SourceSpec.Parse(text);
        var kind = MeterSources.KindsOn(_ => host).Single(kind => kind.Name == spec.Name);
        Assert.Empty(spec.Options.Keys.Except(kind.Options));
        return kind.Open(spec, timeline);
    }

    /// <summary>Polls as the sampler does.</summary>
    /// <returns>The new readings.</returns>
    public List<Reading> Run(double seconds)
    {
        var (from, poll) = (Readings.Count, Source.Info.PollSeconds);
        for (var until = Timeline.Now + seconds; Timeline.Now < until; )
        {
            Wait(poll);
            var before = Timeline.Now;
            Source.Read(Readings);
            Assert.InRange(Timeline.Now - before, 0, 7);
        }

        return Readings[from..];
    }

    public void Wait(double seconds) => Timeline.Wait(seconds, CancellationToken.None);

    public void Dispose()
    {
        source?.Dispose();
        server?.Dispose();
    }

    private sealed class SteppedTimeline(FakeTimeProvider clock) : Timeline(clock, startSeconds: 100)
    {
        public override void Wait(double seconds, CancellationToken cancellation) =>
            clock.Advance(TimeSpan.FromSeconds(seconds));
    }

    private sealed class TestHost(MeterRig rig) : MeterHost(rig.Timeline)
    {
        // A plug's time limit runs in real time.
        public override double ReplySeconds =>
            rig.Fake is FakePlug plug ? (plug.IsStalled ? 0.01 : 30) : base.ReplySeconds;

        public override ILink OpenTcp(string host, int port) => Link();

        public override ILink OpenSerial(string port, int baud) => Link();

        public override ILink OpenHid(IReadOnlyList<UsbId> models) => Link(reports: true);

        public override ILink StartProgram(IReadOnlyList<string> words) => Link();

        public override IBatteries OpenBatteries() => new Batteries(rig);

        private MemoryLink Link(bool reports = false)
        {
            var link = new MemoryLink(rig.Fake, rig.Timeline, reports, () => rig.OpenLinks--);
            rig.OpenLinks++;
            return link;
        }
    }

    private sealed class Batteries(MeterRig rig) : IBatteries
    {
        public IReadOnlyList<string> Warnings => [];

        public EnergyProblem? UnusableReason => null;

        public double FastestPollSeconds => 0.1;

        public BatterySnapshot ReadSnapshot() =>
            new([new BatteryPack("1", rig.BatteryFlow) { Watts = 9 }], OnMains: true);

        public BatteryState? State() => null;

        public void Dispose() { }
    }
}
