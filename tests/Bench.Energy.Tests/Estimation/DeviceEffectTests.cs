using Bench.Energy.Estimation;
using Bench.Energy.Sources;
using Bench.Energy.Tests.Estimation.Simulated;

namespace Bench.Energy.Tests.Estimation;

/// <summary>One device for each effect. The benchmark group <c>effects</c> draws hundreds, in many sizes.</summary>
public sealed class DeviceEffectTests
{
    private static readonly Flaws Gauge = new(2, 7.2) { Smoothing = (4, 0), PollSeconds = 0.25 };
    private static readonly Flaws SlowGauge = new(8, 36) { PollSeconds = 0.5, RateNoiseWatts = 0.01 };

    private static readonly Dictionary<string, DeviceEffects> Effects = new()
    {
        ["tail"] = new() { Tail = new(0.3, 10) },
        ["short tail"] = new() { Tail = new(0.3, 2) },
        ["heat"] = new() { Heat = new(0.25, 20, 60) },
        ["fan"] = new() { Fan = new(1.5, 15, 40) },
        ["fan that the first pulse starts"] = new() { Fan = new(1.5, 6, 80) },
        ["turbo"] = new() { Turbo = new(1.6, 28, SpeedFactor: 1.2) },
    };

    private static readonly Dictionary<string, (Flaws Source, double MaxError)> Gauges = new()
    {
        ["sag"] = (Gauge with { Sag = new(50, 120) }, 0.03),
        ["whole per cents"] = (Gauge with { StepJoules = 1944 }, 0.03),
        ["stuck rate"] = (Gauge with { StuckWatts = 5 }, 0.03),
        ["level too high"] = (Gauge with { CounterGain = 1.1 }, 0.07),
        ["rate too high"] = (Gauge with { RateGain = 1.1 }, 0.07),
    };

    public static TheoryData<string> EffectNames => [.. Effects.Keys];

    public static TheoryData<string> GaugeNames => [.. Gauges.Keys];

    [Theory]
    [MemberData(nameof(EffectNames))]
    public void Given_time_the_figure_is_the_sustained_one_and_needs_no_warning(string name)
    {
        using var rig = Watched(Rig.Rails, Effects[name]);
        var truth = Effects[name].SustainedWatts(Rig.LoadWatts) / Machine.OperationsPerSecond;

        var energy = rig.Measure().Energy!;

        Assert.Equal(truth, energy.JoulesPerOperation.Value, 0.03 * truth);
        Assert.InRange(truth, energy.JoulesPerOperation.Low, energy.JoulesPerOperation.High);
        Assert.Empty(energy.Warnings);
    }

    [Theory]
    [InlineData("heat", "below the sustained")]
    [InlineData("turbo", "above the sustained")]
    public void Without_time_the_warning_gives_the_sign_and_the_interval_holds_the_truth(string name, string words)
    {
        using var rig = Watched(Rig.Rails, Effects[name]);

        var energy = rig.Measure(new MeterGoal(LimitSeconds: 40)).Energy!;

        var warning = Assert.Single(energy.Warnings);
        Assert.Equal(MeasurementWarning.Warming, warning.Code);
        Assert.Contains(words, warning.Text, StringComparison.Ordinal);
        Assert.InRange(Effects[name].SustainedWatts(Rig.LoadWatts), energy.NetWatts.Low, energy.NetWatts.High);
    }

    [Theory]
    [InlineData(0.12, 21, 97)]
    [InlineData(0.24, 28, 48)]
    public void Heat_that_a_slow_gauge_cannot_show_is_waited_for(double share, double riseSeconds, double fadeSeconds)
    {
        var effects = new DeviceEffects { Heat = new(share, riseSeconds, fadeSeconds) };
        using var rig = Watched(SlowGauge, effects);
        var truth = effects.SustainedWatts(Rig.LoadWatts);

        var watts = rig.Measure().Energy!.NetWatts;

        Assert.Equal(truth, watts.Value, 0.04 * truth);
        Assert.InRange(truth, watts.Low, watts.High);
    }

    [Fact]
    public void A_fan_that_ran_throughout_the_observed_load_is_given_time_to_start()
    {
        using var rig = Watched(Gauge, new() { Fan = new(1.5, OnAfterSeconds: 12, OffAfterSeconds: 90) });

        Assert.InRange(rig.Meter.Behaviour!.Device!.WarmUpSeconds, 12, 120);
    }

    [Fact]
    public void Turbo_does_not_pass_for_a_gauge_that_smooths_less()
    {
        using var rig = Watched(SlowGauge with { Smoothing = (55, 0) }, new() { Turbo = new(1.9, 26) });

        var watts = rig.Measure().Energy!.NetWatts;

        Assert.InRange(rig.Meter.Behaviour!.Rate!.Lag.MeanSeconds!.Value, 42, 65);
        Assert.Equal(Rig.LoadWatts, watts.Value, 0.03 * Rig.LoadWatts);
    }

    [Theory]
    [MemberData(nameof(GaugeNames))]
    public void A_gauge_with_one_bad_signal_is_measured_with_a_warning(string name)
    {
        using var rig = Watched(Gauges[name].Source, new DeviceEffects());

        var energy = rig.Measure().Energy!;

        Assert.Equal(MeasurementWarning.Gauge, Assert.Single(energy.Warnings).Code);
        Assert.Equal(Rig.LoadWatts, energy.NetWatts.Value, Gauges[name].MaxError * Rig.LoadWatts);
        Assert.InRange(Rig.LoadWatts, energy.NetWatts.Low, energy.NetWatts.High);
    }

    [Fact]
    public void A_load_that_other_work_covers_from_end_to_end_is_outvoted()
    {
        using var rig = Watched(Rig.Rails, new DeviceEffects());
        var (first, usual) = (rig.Machine.Load(2 * Rig.LoadWatts), rig.Machine.Load(Rig.LoadWatts));

        var measurement = rig.Meter.Measure(
            new FirstDiffers(first, usual),
            new MeterGoal(),
            cancellation: TestContext.Current.CancellationToken
        );

        Assert.Equal(Rig.LoadWatts, measurement.Energy!.NetWatts.Value, 0.2);
        var loads = measurement.Windows.Where(window => window.Kind == MeasurementWindowKind.Load).ToList();
        Assert.Contains("contradicted", loads[0].Refusal, StringComparison.Ordinal);
        Assert.Equal(loads.Skip(1).Sum(load => load.Operations), measurement.Energy.Operations);
    }

    [Fact]
    public void Each_window_keeps_its_own_watts()
    {
        using var rig = Watched(Rig.Rails, new DeviceEffects());
        var load = new FirstDiffers(rig.Machine.Load(6.1), rig.Machine.Load(6));

        var windows = rig
            .Meter.Measure(load, new MeterGoal(), cancellation: TestContext.Current.CancellationToken)
            .Windows;

        Assert.Equal(
            [10.1, 10],
            windows.Where(window => window.Operations > 0).Select(window => Math.Round(window.Watts!.Value, 1))
        );
    }

    [Fact]
    public void A_level_that_jumps_costs_one_round()
    {
        using var rig = new Rig(Gauge with { PeriodSeconds = 8, HasRate = false });
        double? jumped = null;
        rig.Instrument.Tamper = reading =>
            reading.Seconds > jumped ? reading with { Joules = reading.Joules + 1944 } : reading;

        var measurement = rig.Measure(progress: progress =>
            jumped ??= progress.Phase == MeasurementWindowKind.Load ? rig.Now : null
        );

        Assert.Contains(measurement.Windows, window =>
            window.Refusal?.Contains("jumped", StringComparison.Ordinal) == true
        );
        Assert.Equal(Rig.LoadWatts, measurement.Energy!.NetWatts.Value, 0.3);
    }

    [Fact]
    public void A_sensor_that_ignores_the_load_shows_none_in_a_long_load_either()
    {
        using var rig = new Rig(Rig.Rails, new Background { NoiseWatts = 0.3, DriftWattsPerMinute = 0.1 });

        var observed = rig.Meter.ObserveWithDevice(
            new MeterGoal(),
            rig.Machine.Load(0),
            cancellation: TestContext.Current.CancellationToken
        );

        Assert.Null(observed.Behaviour!.LoadWatts);
    }

    [Fact]
    public void A_recorded_load_whose_turbo_ends_gets_the_warning()
    {
        var round = new MeasurementRound(new TimeRange(0, 8), new LoadSpan(8, 28, 1000), new TimeRange(28, 36));
        var readings = Enumerable
            .Range(0, 3600)
            .Select(index => new Reading(
                index / 100.0,
                0,
                null,
                (index % 7 * 0.01)
                    + (
                        index is < 800 or >= 2800 ? 4
                        : index < 1800 ? 13.6
                        : 10
                    )
            ));

        var energy = OfflineEstimator.Estimate(readings, round).Energy!;

        Assert.Equal(MeasurementWarning.Warming, Assert.Single(energy.Warnings).Code);
        Assert.InRange(6, energy.NetWatts.Low, energy.NetWatts.High);
    }

    private static Rig Watched(Flaws source, DeviceEffects effects)
    {
        var rig = new Rig(source, new Background { NoiseWatts = 0.05, Effects = effects });
        Assert.Null(rig.Meter.ObserveWithDevice(new MeterGoal(), rig.Machine.Load(Rig.LoadWatts)).Rejection);
        return rig;
    }

    private sealed class FirstDiffers(ILoad first, ILoad later) : ILoad
    {
        private int starts;

        private ILoad Current => starts == 1 ? first : later;

        public void Start()
        {
            starts++;
            Current.Start();
        }

        public LoadSpan Stop() => Current.Stop();
    }
}
