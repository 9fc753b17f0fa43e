using Bench.Energy.Platform;
using Bench.Energy.Sources;
using Microsoft.Extensions.Time.Testing;

namespace Bench.Energy.Tests.Platform;

/// <summary>A clock that moves only when a test reads or a source waits.</summary>
internal sealed class SensorBench : Timeline
{
    private readonly FakeTimeProvider time;

    public SensorBench()
        : this(new FakeTimeProvider()) { }

    private SensorBench(FakeTimeProvider time)
        : base(time) => this.time = time;

    /// <summary>Called as each whole second passes, for a sensor to publish.</summary>
    public Action? EverySecond { get; set; }

    public override void Wait(double seconds, CancellationToken cancellation)
    {
        var before = (int)Now;
        time.Advance(TimeSpan.FromSeconds(seconds));
        for (var second = before; second < (int)Now; second++)
        {
            EverySecond?.Invoke();
        }
    }

    public IEnergySource Open(string spec) => EnergySources.Open(SourceSpec.Parse(spec), this);

    public string Refusal(string spec) => Assert.Throws<EnergySourceException>(() => Open(spec)).Message;

    public List<Reading> ReadAll(IEnergySource source, double afterSeconds = 1)
    {
        Wait(afterSeconds, CancellationToken.None);
        var readings = new List<Reading>();
        source.Read(readings);
        return readings;
    }

    /// <summary>Each channel's mean power over the next ten seconds, by its counter.</summary>
    public Dictionary<string, double> MeanWatts(IEnergySource source)
    {
        var (first, last) = (ReadAll(source, afterSeconds: 2), ReadAll(source, afterSeconds: 10));
        Assert.All(first.Concat(last), reading => Assert.Null(reading.Fault));
        return first
            .Zip(last)
            .ToDictionary(
                pair => source.Info.Channels[pair.First.Channel].Name,
                pair => Math.Round((pair.Second.Joules - pair.First.Joules)!.Value / 10, 6)
            );
    }

    public Reading Read(IEnergySource source, double afterSeconds = 1) => Assert.Single(ReadAll(source, afterSeconds));
}
