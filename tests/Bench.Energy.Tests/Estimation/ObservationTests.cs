using Bench.Energy.Estimation;
using Bench.Energy.Tests.Estimation.Simulated;

namespace Bench.Energy.Tests.Estimation;

public sealed class ObservationTests
{
    [Theory]
    [InlineData(0.0036, 0.1, 0.5)]
    [InlineData(0.036, 0.5, 1)]
    [InlineData(3.6, 1, 3)]
    [InlineData(7.2, 2, 6)]
    [InlineData(36, 8, 55)]
    [InlineData(54, 30, 55)]
    public void Step_period_lag_and_idle_power_are_found(double step, double period, double smoothing)
    {
        using var rig = new Rig(new Flaws(period, step) { Smoothing = (smoothing, 0) });

        var behaviour = rig.Observe().Behaviour!;

        Assert.Equal(step, behaviour.StepJoules!.Value, 0.01 * step);
        Assert.Equal(period, behaviour.PeriodSeconds, 0.05 * period);
        Assert.Equal(smoothing, behaviour.LagSeconds!.Value, (0.2 * smoothing) + (period / 2));
        Assert.Equal(4, behaviour.IdleWatts, 0.4);
        Assert.InRange(
            rig.Now,
            0,
            Math.Min(20 + (15 * (period + smoothing)), SourceCalibrator.LimitSeconds(new MeterGoal()) + 1)
        );
    }

    [Fact]
    public void The_period_of_a_counter_that_changes_less_often_is_found()
    {
        using var rig = new Rig(new Flaws(2, 36) { HasRate = false });

        Assert.Equal(2, rig.Observe().Behaviour!.PeriodSeconds, 0.2);
    }

    [Fact]
    public void A_step_that_varies_with_the_voltage_is_found()
    {
        using var rig = new Rig(new Flaws(10, 40) { HasRate = false, SagPerWatt = 0.002 });

        Assert.Equal(40, rig.Observe().Behaviour!.StepJoules!.Value, 1.0);
    }

    [Fact]
    public void A_bench_meter_shows_its_own_period_and_the_noise()
    {
        using var rig = new Rig(Scenario.BenchMeter(new Random(1)), new Background { NoiseWatts = 0.5 });

        var behaviour = rig.Observe().Behaviour!;

        Assert.Equal(1e-4, behaviour.PeriodSeconds, 1e-5);
        Assert.InRange(behaviour.NoiseWatts, 0.5 / Math.Sqrt(10) / 2, 0.5 / Math.Sqrt(10) * 2);
    }

    [Fact]
    public void A_frozen_gauge_is_refused_sooner_under_a_short_window()
    {
        using var rig = new Rig(Rig.QuickGauge);
        rig.Instrument.Tamper = reading => reading with { Joules = 5, Watts = 4 };

        Assert.Equal("frozen", rig.Observe(new MeterGoal(WindowSeconds: 2)).Rejection?.Code);
        Assert.InRange(rig.Now, 10, 20);
        Assert.Equal("frozen", rig.Observe().Rejection?.Code);
        Assert.InRange(rig.Now, 130, 200);
    }

    [Fact]
    public void A_silent_source_is_refused()
    {
        using var rig = new Rig(Rig.Rails);
        rig.Instrument.Tamper = _ => null;

        Assert.Equal("silent", rig.Observe().Rejection?.Code);
        Assert.InRange(rig.Now, 0, 20);
    }

    [Theory]
    [InlineData(0.0, null)]
    [InlineData(null, 0.0)]
    public void A_channel_that_is_always_zero_is_refused(double? joules, double? watts)
    {
        using var rig = new Rig(Rig.Rails);
        rig.Instrument.Tamper = reading => reading with { Joules = joules, Watts = watts };

        Assert.Equal("always-zero", rig.Observe().Rejection?.Code);
    }

    [Fact]
    public void A_lasting_fault_is_refused_at_once_in_its_own_words()
    {
        using var rig = new Rig(Rig.QuickGauge);
        rig.Instrument.Tamper = reading => reading with { Fault = "the charger is plugged in" };

        Assert.Equal("the charger is plugged in", rig.Observe().Rejection?.Reason);
        Assert.InRange(rig.Now, 0, 10);
    }

    [Fact]
    public void When_the_probe_does_not_show_the_first_load_finds_the_lag()
    {
        using var rig = new Rig(Rig.QuickGauge);

        Assert.Null(
            rig.Meter.Observe(
                new MeterGoal(),
                rig.Machine.Load(0),
                cancellation: TestContext.Current.CancellationToken
            ).Behaviour!.LagSeconds
        );
        var energy = rig.Measure().Energy!;

        Assert.NotNull(rig.Meter.Behaviour!.LagSeconds);
        Assert.Equal(Rig.LoadWatts, energy.NetWatts.Value, 0.3);
    }
}
