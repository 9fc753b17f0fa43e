using Bench.Energy.Platform;
using Bench.Energy.Sources;

namespace Bench.Energy.Tests.Platform;

public sealed class SensorSearchTests
{
    private readonly SensorBench bench = new();

    [Fact]
    public void The_first_sensor_that_can_measure_is_chosen()
    {
        using var source = new SensorDiscovery([Absent("a"), Refusing("b"), Working("c"), Working("d")]).OpenBest(
            bench
        );

        Assert.Equal("c", source.Info.Name);
    }

    [Fact]
    public void With_none_the_cure_comes_from_a_sensor_that_is_there()
    {
        Assert.Equal(
            "b refuses.",
            Assert
                .Throws<EnergySourceException>(() =>
                    new SensorDiscovery([Refusing("a"), Refusing("b"), Absent("c")]).OpenBest(bench)
                )
                .Message
        );
        Assert.Contains(
            "name an external meter in BENCH_ENERGY_SOURCE",
            Assert.Throws<EnergySourceException>(() => new SensorDiscovery([Absent("a")]).OpenBest(bench)).Message
        );
    }

    [Fact]
    public void The_survey_tells_absent_from_unusable_from_ready()
    {
        var survey = new SensorDiscovery([Absent("a"), Refusing("b"), Working("c")]).Survey(bench);

        Assert.Equal(
            [(false, false, "No a."), (true, false, "b refuses."), (true, true, null)],
            survey.Select(status => (status.IsPresent, status.Info is not null, status.Problem?.ToString()))
        );
    }

    [Fact]
    public void This_device_is_surveyed_with_an_offer_or_a_reason_for_each_source()
    {
        var survey = DeviceSources.Survey(new Timeline(TimeProvider.System));

        Assert.Contains(survey, status => status.Name == "battery");
        Assert.All(survey, status => Assert.True(status.Info is null != status.Problem is null));
    }

    [Fact]
    public void Auto_takes_no_address() => Assert.Throws<EnergyInputException>(() => bench.Open("auto:somewhere"));

    private static Sensor Absent(string name) => Sensor(name, () => null);

    private static Sensor Refusing(string name) =>
        Sensor(name, () => throw new EnergySourceException($"{name} refuses."));

    private static Sensor Working(string name) => Sensor(name, () => new Silent(new SourceInfo(name, [], 1)));

    private static Sensor Sensor(string name, Func<IEnergySource?> find) =>
        new(name, name, [], IsNative: true, new EnergyProblem($"No {name}."), (_, _) => find());

    private sealed record Silent(SourceInfo Info) : IEnergySource
    {
        public void Read(List<Reading> readings) { }

        public void Dispose() { }
    }
}
