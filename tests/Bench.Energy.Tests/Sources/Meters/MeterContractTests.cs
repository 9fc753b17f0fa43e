using Bench.Energy.Estimation;
using Bench.Energy.Platform;
using Bench.Energy.Sources;
using Bench.Energy.Sources.Meters;
using Bench.Testing.Meters;

namespace Bench.Energy.Tests.Sources.Meters;

/// <summary>What every meter promises.</summary>
public sealed class MeterContractTests
{
    private static readonly Dictionary<string, Action<FakeMeter, bool>> Troubles = new()
    {
        ["stall"] = (fake, on) => fake.IsStalled = on,
        ["dropped link"] = (fake, on) => fake.IsUnplugged = on,
        ["overload"] = (fake, on) => fake.IsOverloaded = on,
        ["damage"] = (fake, on) => fake.IsGarbled = on,
        ["endless line"] = (fake, on) => fake.IsBabbling = on,
    };

    public static TheoryData<string> Meters => [.. MeterModel.All.Select(model => model.Name)];

    public static MatrixTheoryData<string, string> MetersAndTroubles =>
        new(MeterModel.All.Select(model => model.Name), Troubles.Keys);

    [Fact]
    public void Every_kind_of_meter_is_under_contract() =>
        Assert.Equal(
            EnergySources.ExternalMeters.Select(kind => kind.Name).Order(),
            MeterModel.All.Select(model => SourceSpec.Parse(model.Source).Name).Distinct().Order()
        );

    [Theory]
    [MemberData(nameof(Meters))]
    public void Reads_the_load_at_its_rate_with_commands_that_the_meter_knows(string name)
    {
        var model = MeterModel.Named(name);
        using var rig = new MeterRig(model);
        rig.Run(1);

        var readings = rig.Run(3);

        AssertSound(rig);
        Assert.Empty(rig.Readings.FindAll(reading => reading.Fault is not null));
        Assert.Equal(
            model.Rate,
            (readings.Count - 1) / (readings[^1].Seconds - readings[0].Seconds),
            model.Rate * 0.03
        );
        Assert.InRange(rig.Timeline.Now - readings[^1].Seconds, 0, 0.11);
        Assert.Equal(model.Boundary, rig.Source.Info.Channels[0].Boundary);
        Assert.Empty(rig.Fake.Rejected);
        Assert.Empty((rig.Fake as FakePrologix)?.Instrument.Rejected ?? []);
    }

    [Theory]
    [MemberData(nameof(Meters))]
    public void A_step_in_power_appears_when_it_happened_though_the_meters_clock_drifts(string name)
    {
        var model = MeterModel.Named(name);
        foreach (var error in (double[])[0.005, -0.005])
        {
            using var rig = new MeterRig(model);
            rig.Fake.ClockError = error;
            var step = rig.Timeline.Now + (model.Rate > 1000 ? 4.321 : 30.321);
            rig.Power = seconds => seconds < step ? 5 : 10;

            var readings = rig.Run(step + 2 - rig.Timeline.Now);

            Assert.Empty(readings.FindAll(reading => reading.Fault is not null));
            Assert.Equal(step, readings.First(reading => reading.Watts > 7.5).Seconds, model.LagSeconds);
        }
    }

    [Theory]
    [MemberData(nameof(Meters))]
    public void The_estimator_finds_a_loads_joules_through_it(string name)
    {
        var model = MeterModel.Named(name);
        using var rig = new MeterRig(model);
        var load = new PulsedLoad(rig.Timeline);
        rig.MeanWatts = load.MeanWatts;
        using var meter = new LoadMeter(rig.Source, rig.Timeline);
        var goal = new MeterGoal(Precision: model.Rate >= 1000 ? 0.01 : 0.05);
        Assert.Null(meter.Observe(goal, load, cancellation: TestContext.Current.CancellationToken).Rejection);

        var measurement = meter.Measure(load, goal, cancellation: TestContext.Current.CancellationToken);

        Assert.Null(measurement.Rejection);
        Assert.Equal(1, measurement.Energy!.JoulesPerOperation.Value / PulsedLoad.JoulesPerOperation, goal.Precision);
    }

    [Theory]
    [MemberData(nameof(MetersAndTroubles))]
    public void Passing_trouble_is_a_marked_gap_and_then_readings_go_on(string name, string trouble)
    {
        using var rig = new MeterRig(MeterModel.Named(name));
        rig.Run(0.5);
        var from = rig.Timeline.Now;
        Troubles[trouble](rig.Fake, true);
        rig.Run(1.5);
        Troubles[trouble](rig.Fake, false);
        var to = rig.Timeline.Now;

        var after = rig.Run(2);

        AssertSound(rig);
        Assert.Null(after[^1].Fault);
        var trusted = rig.Readings.Zip(rig.Readings.Skip(1)).Where(pair => pair.Second.Fault is null).ToList();
        Assert.Empty(trusted.FindAll(pair => pair.First.Watts is null || pair.Second.Watts is null));
        Assert.Empty(trusted.FindAll(pair => pair.Second.Seconds > from + 0.25 && pair.First.Seconds < to - 0.25));
    }

    [Theory]
    [MemberData(nameof(MetersAndTroubles))]
    public void Trouble_from_the_start_is_a_clear_error(string name, string trouble)
    {
        using var rig = new MeterRig(MeterModel.Named(name));
        Troubles[trouble](rig.Fake, true);
        var from = rig.Timeline.Now;

        var error = Assert.Throws<EnergySourceException>(() => rig.Source);

        AssertClear(rig, error);
        Assert.InRange(rig.Timeline.Now - from, 0, 20);
        Assert.Equal(0, rig.OpenLinks);
    }

    [Theory]
    [MemberData(nameof(Meters))]
    public void A_meter_that_stays_away_is_given_up(string name)
    {
        foreach (var trouble in (string[])["stall", "dropped link"])
        {
            using var rig = new MeterRig(MeterModel.Named(name));
            rig.Run(0.5);
            Troubles[trouble](rig.Fake, true);

            var error = Assert.Throws<EnergySourceException>(() => rig.Run(MeterSource.GiveUpSeconds + 8));

            AssertClear(rig, error);
            AssertSound(rig);
        }
    }

    [Theory]
    [MemberData(nameof(Meters))]
    public void Disposing_leaves_the_meter_idle_and_the_link_closed(string name)
    {
        using var rig = new MeterRig(MeterModel.Named(name));
        rig.Run(0.5);

        rig.Source.Dispose();

        Assert.True(rig.Fake.IsIdle);
        Assert.Equal(0, rig.OpenLinks);
    }

    [Theory]
    [MemberData(nameof(Meters))]
    public void A_charging_battery_is_warned_of_unless_the_meter_is_in_its_lead(string name)
    {
        var model = MeterModel.Named(name);
        using var rig = new MeterRig(model) { BatteryFlow = BatteryFlow.Charging };

        Assert.Equal(
            model.Boundary != "battery",
            rig.Source.Info.Warnings.Any(warning => warning.Contains("battery is charging", StringComparison.Ordinal))
        );
    }

    private static void AssertSound(MeterRig rig)
    {
        var readings = rig.Readings;
        Assert.Empty(
            Enumerable
                .Range(1, readings.Count - 1)
                .Where(index => readings[index].Seconds < readings[index - 1].Seconds)
                .ToList()
        );
        Assert.InRange(readings[^1].Seconds, 0, rig.Timeline.Now + 1e-9);
        Assert.Empty(
            readings.FindAll(reading =>
                reading.Watts is { } watts ? Math.Abs(MeterRig.Watts - watts) > 0.001 : reading.Fault is null
            )
        );
        var info = rig.Source.Info;
        AssertPrivate(
            rig,
            string.Join(
                ' ',
                [
                    info.Name,
                    .. info.Channels.Select(channel => channel.Name),
                    .. info.Warnings,
                    .. rig.Readings.Select(reading => reading.Fault).Distinct(),
                ]
            )
        );
    }

    private static void AssertClear(MeterRig rig, EnergySourceException error)
    {
        Assert.Matches(@"^The energy source '\w+' .+: .+\. .+\.$", error.Message);
        AssertPrivate(rig, error.Message + error.InnerException);
    }

    private static void AssertPrivate(MeterRig rig, string text)
    {
        Assert.DoesNotContain(rig.Host.Split(':')[0], text, StringComparison.Ordinal);
        Assert.DoesNotContain(MeterRig.SecretPort, text, StringComparison.Ordinal);
    }
}
