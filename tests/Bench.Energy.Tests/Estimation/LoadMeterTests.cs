using Bench.Energy.Estimation;
using Bench.Energy.Tests.Estimation.Simulated;

namespace Bench.Energy.Tests.Estimation;

public sealed class LoadMeterTests
{
    private static readonly Background Restless = new() { NoiseWatts = 1.5 };

    [Fact]
    public void One_second_rails_give_net_and_gross_figures_from_two_loads()
    {
        using var rig = new Rig(Rig.Rails, hasCoreRail: true);

        var measurement = rig.Measure();

        var energy = measurement.Energy!;
        Assert.InRange(Rig.JoulesPerOperation, energy.JoulesPerOperation.Low, energy.JoulesPerOperation.High);
        Assert.InRange(energy.JoulesPerOperation.RelativeError, 0.001, 0.05);
        Assert.Equal(0.010, energy.GrossJoulesPerOperation, 0.0002);
        Assert.Equal(
            [false, true, false, true, false],
            measurement.Windows.Select(window => window.Kind == MeasurementWindowKind.Load)
        );
        Assert.Equal([4, 10, 4, 10, 4], measurement.Windows.Select(window => Math.Round(window.Watts!.Value)));

        // In a run, each case but the first starts from its neighbour's last rest.
        var next = rig.Meter.Measure(
            rig.Machine.Load(7),
            new MeterGoal { SharesRest = true },
            cancellation: TestContext.Current.CancellationToken
        );
        Assert.Equal([11, 4, 11, 4], next.Windows.Select(window => Math.Round(window.Watts!.Value)));
        Assert.InRange(Length(next), 12, 25);

        // The rail that is always zero is left out.
        Assert.Equal("cores", Assert.Single(energy.OtherChannelWatts).Key);
        Assert.Equal(0.8 * Rig.LoadWatts, energy.OtherChannelWatts["cores"], 0.1);
    }

    [Fact]
    public void A_bench_meter_that_delivers_batches_is_within_one_per_cent()
    {
        using var rig = new Rig(Scenario.BenchMeter(new Random(1)) with { PollSeconds = 0.5 });

        var measurement = rig.Measure();

        Assert.Equal(
            Rig.JoulesPerOperation,
            measurement.Energy!.JoulesPerOperation.Value,
            0.01 * Rig.JoulesPerOperation
        );
        Assert.InRange(Length(measurement), 2, 6);
    }

    [Fact]
    public void Smart_plugs_are_within_five_per_cent()
    {
        foreach (var seed in Enumerable.Range(0, 20))
        {
            using var rig = new Rig(Scenario.Plug(new Random(seed)), seed: seed);

            Assert.Equal(
                Rig.JoulesPerOperation,
                rig.Measure().Energy!.JoulesPerOperation.Value,
                0.05 * Rig.JoulesPerOperation
            );
        }
    }

    [Fact]
    public void A_gauge_of_2_seconds_and_7_joules_under_drift_is_within_five_per_cent_in_ten_minutes()
    {
        foreach (var seed in Enumerable.Range(0, 20))
        {
            using var rig = new Rig(
                new Flaws(2, 7.2) { Smoothing = (seed, 0), HasRate = seed % 4 > 0 },
                new Background { DriftWattsPerMinute = 0.2 },
                seed
            );

            Assert.Equal(
                Rig.JoulesPerOperation,
                rig.Measure().Energy!.JoulesPerOperation.Value,
                0.05 * Rig.JoulesPerOperation
            );
            Assert.InRange(rig.Now, 0, 600);
        }
    }

    [Fact]
    public void A_rate_in_whole_watts_owns_up_to_its_rounding()
    {
        using var rig = new Rig(new Flaws(1, null) { IsGauge = false, RateStepWatts = 1 }, new Background(4.4));

        var measurement = rig.Measure(watts: 6.2);

        Assert.Equal(7, measurement.Energy!.NetWatts.Value, 0.2);
        Assert.InRange(6.2, measurement.Energy.NetWatts.Low, measurement.Energy.NetWatts.High);
        Assert.InRange(Length(measurement), 0, 60);
    }

    [Fact]
    public void A_delayed_rate_that_changes_only_with_the_load_is_measured()
    {
        foreach (var seed in Enumerable.Range(0, 20))
        {
            using var rig = new Rig(
                new Flaws(1, null) { DelaySeconds = 2, MeanSeconds = 0.1 },
                new Background(4.123),
                seed
            );

            Assert.Equal(
                Rig.LoadWatts,
                rig.Measure(new MeterGoal(WindowSeconds: 20)).Energy!.NetWatts.Value,
                0.05 * Rig.LoadWatts
            );
        }
    }

    [Fact]
    public void A_rail_that_rests_at_zero_is_measured()
    {
        using var rig = new Rig(Rig.Rails, new Background(1e-9));

        Assert.Equal(Rig.LoadWatts, rig.Measure().Energy!.NetWatts.Value, 0.1);
    }

    [Theory]
    [InlineData(2)]
    [InlineData(5)]
    [InlineData(20)]
    public void A_window_fixes_the_load_and_keeps_the_rest_in_proportion(double window)
    {
        using var rig = new Rig(Rig.QuickGauge with { PeriodSeconds = 0.25, StepJoules = 0.036 });

        var measurement = rig.Measure(new MeterGoal(WindowSeconds: window));

        var load = Assert.Single(measurement.Windows, each => each.Kind == MeasurementWindowKind.Load);
        Assert.Equal(window, load.EndSeconds - load.StartSeconds, 0.05);
        var settleSeconds = rig.Meter.Behaviour!.Signals.Max(signal => signal.Lag.SettleSeconds);
        Assert.InRange(Length(measurement) - (2 * settleSeconds), window, (2 * window) + 0.1);
        Assert.InRange(Rig.LoadWatts, measurement.Energy!.NetWatts.Low, measurement.Energy.NetWatts.High);
    }

    [Fact]
    public void The_plan_foretells_the_duration_and_grows_with_the_precision()
    {
        // One case may need a second round; a run's announced duration is the sum over many.
        double planned = 0,
            taken = 0;
        foreach (var seed in Enumerable.Range(0, 20))
        {
            using var rig = new Rig(new Flaws(2, 7.2) { HasRate = false }, seed: seed);
            var behaviour = rig.Observe().Behaviour!;
            var plan = MeasurementPlanner.Plan(behaviour, new MeterGoal());
            var seconds = Length(rig.Measure());
            (planned, taken) = (planned + plan.TotalSeconds, taken + seconds);

            Assert.InRange(seconds, 0, plan.LimitSeconds);
            Assert.True(
                MeasurementPlanner.Plan(behaviour, new MeterGoal(Precision: 0.2)).TotalSeconds < 0.6 * plan.TotalSeconds
            );
        }

        Assert.InRange(taken / planned, 0.7, 1.3);
    }

    [Fact]
    public void A_hungry_load_stops_early()
    {
        var gauge = new Flaws(2, 7.2) { HasRate = false };
        using Rig usual = new(gauge),
            hungry = new(gauge);

        var early = hungry.Measure(watts: 40).Energy!;

        Assert.True(early.Seconds < 0.7 * usual.Measure().Energy!.Seconds);
        Assert.InRange(early.NetWatts.RelativeError, 0, 0.05);
    }

    [Fact]
    public void Rounds_are_added_for_precision_but_only_up_to_the_limit()
    {
        using var rig = new Rig(Rig.Rails, Restless);

        var free = rig.Measure(new MeterGoal(Precision: 0.01));
        var limited = rig.Measure(new MeterGoal(Precision: 0.01, LimitSeconds: 30));

        Assert.True(free.Windows.Count > 3);
        Assert.InRange(Length(limited), 15, 31);
        Assert.True(free.Energy!.NetWatts.HalfWidth < limited.Energy!.NetWatts.HalfWidth);
    }

    [Fact]
    public void A_recent_idle_window_is_shared_and_an_old_one_is_not()
    {
        var gauge = new Flaws(2, 7.2) { HasRate = false };
        using Rig prompt = new(gauge),
            late = new(gauge);
        prompt.Observe();
        late.Observe();
        late.Machine.Work(Rig.LoadWatts, 200);

        Assert.True(Length(prompt.Measure().Windows[0]) < 0.8 * Length(late.Measure().Windows[0]));
    }

    [Fact]
    public void Cancelling_stops_the_load()
    {
        using var rig = new Rig(Rig.Rails);
        using var cancellation = new CancellationTokenSource();
        rig.Observe();

        Assert.Throws<OperationCanceledException>(() =>
            rig.Meter.Measure(rig.Machine.Load(Rig.LoadWatts), new MeterGoal(), CancelUnderLoad, cancellation.Token)
        );

        rig.Machine.Timeline.Pass(1);
        Assert.Equal(0, rig.Machine.NetJoules(rig.Now - 1, rig.Now), 1e-6);

        void CancelUnderLoad(MeterProgress progress)
        {
            if (progress.Phase == MeasurementWindowKind.Load)
            {
                cancellation.Cancel();
            }
        }
    }

    [Fact]
    public void Idle_power_is_measured_after_a_lagging_gauge_has_forgotten_earlier_work()
    {
        var covered = Enumerable
            .Range(0, 40)
            .Count(seed =>
            {
                using var rig = new Rig(
                    new Flaws(8, seed % 2 == 0 ? 36 : null) { Smoothing = (55, 0) },
                    new Background { NoiseWatts = 0.5 },
                    seed
                );
                rig.Observe();
                rig.Machine.Work(Rig.LoadWatts, 60);

                var watts = rig.Meter.MeasureIdle(new MeterGoal()).Watts!;

                Assert.InRange(watts.RelativeError, 0, 0.05);
                return watts.Low <= 4 && watts.High >= 4;
            });

        Assert.InRange(covered, 37, 40);
    }

    private static double Length(MeasurementWindow window) => window.EndSeconds - window.StartSeconds;

    private static double Length(Measurement measurement) =>
        measurement.Windows[^1].EndSeconds - measurement.Windows[0].StartSeconds;
}
