using Bench.Energy.Sources;
using Microsoft.Extensions.Time.Testing;

namespace Bench.Energy.Tests.Device;

/// <summary>A clock that moves only when a test reads or a source waits.</summary>
internal sealed class SensorBench : Timeline
{
    private readonly FakeTimeProvider time;

    public SensorBench()
        : this(new FakeTimeProvider())
    {
    }

    private SensorBench(FakeTimeProvider time)
        : base(time) => this.time = time;

    public override void Wait(double seconds, CancellationToken cancellation) => time.Advance(TimeSpan.FromSeconds(seconds));

    public IEnergySource Open(string spec) => EnergySources.Open(SourceSpec.Parse(spec), this);

    public string Refusal(string spec) => Assert.Throws<EnergySourceException>(() => Open(spec)).Message;

    public List<Reading> ReadAll(IEnergySource source, double afterSeconds = 1)
    {
        Wait(afterSeconds, CancellationToken.None);
        var readings = new List<Reading>();
        source.Read(readings);
        return readings;
    }

    public Reading Read(IEnergySource source, double afterSeconds = 1) => Assert.Single(ReadAll(source, afterSeconds));
}
