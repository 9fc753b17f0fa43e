using Bench.Energy.Estimation;
using Bench.Energy.Sources;
using Bench.Energy.Tests.Estimation.Simulated;

namespace Bench.Energy.Tests.Estimation;

public sealed class RefusalTests
{
    private static readonly MeterGoal Window = new(WindowSeconds: 20);

    /// <summary>Each spoils a reading, given the last sound one, from the first load on.</summary>
    private static readonly Dictionary<
        string,
        (Flaws Source, string Code, Func<Reading, Reading, Reading?> Spoil)
    > Lasting = new()
    {
        ["plugged in"] = (Rig.QuickGauge, "fault", (reading, _) =>
            reading with
            {
                Fault = "the charger is plugged in",
            }
        ),
        ["not a number"] = (Rig.QuickGauge, "fault", (reading, _) => reading with { Watts = double.NaN }),
        ["frozen"] = (Rig.QuickGauge, "frozen", (reading, last) => last with { Seconds = reading.Seconds }),
        ["frozen capacity"] = (Rig.QuickGauge, "frozen", (reading, last) => reading with { Joules = last.Joules }),
        ["frozen rate alone"] = (Rig.QuickGauge with { StepJoules = null }, "frozen", (reading, last) =>
            last with
            {
                Seconds = reading.Seconds,
            }
        ),
        ["rising"] = (Rig.QuickGauge, "rising", (reading, _) => reading with { Joules = -reading.Joules }),
        ["rate too high"] = (Rig.QuickGauge, "disagreement", (reading, _) =>
            reading with
            {
                Watts = 2 * reading.Watts,
            }
        ),
        ["rate too low"] = (Rig.QuickGauge, "disagreement", (reading, _) => reading with { Watts = reading.Watts / 2 }),
        ["wrong unit"] = (Rig.QuickGauge, "implausible", (reading, _) => reading with { Watts = 1000 * reading.Watts }),
        ["racing counter"] = (Rig.Rails, "implausible", (reading, _) => reading with { Joules = 1e6 * reading.Joules }),
        ["wired backwards"] = (Rig.Rails with { StepJoules = null, HasRate = true }, "implausible", (reading, _) =>
            reading with
            {
                Watts = -reading.Watts,
            }
        ),
        ["silence"] = (Rig.Rails, "gap", (_, _) => null),
    };

    /// <summary>Each spoils a reading, given the seconds since the first load began.</summary>
    private static readonly Dictionary<string, (string Words, Func<Reading, double, Reading?> Spoil)> Passing = new()
    {
        ["fault"] = ("unknown value", (reading, seconds) =>
            seconds is > 5 and < 6 ? reading with { Fault = "the battery reports an unknown value" } : reading
        ),
        ["gap"] = ("no reading", (reading, seconds) => seconds is > 5 and < 9 ? null : reading),
        ["reset"] = ("reset", (reading, seconds) =>
            seconds > 5 ? reading with { Joules = reading.Joules - 5000 } : reading
        ),
        ["screen on"] = ("idle power went", (reading, seconds) =>
            reading with
            {
                Joules = reading.Joules + (5 * Math.Max(0, Math.Floor(seconds) - 10)),
            }
        ),
    };

    public static TheoryData<string> LastingTroubles => [.. Lasting.Keys];

    public static TheoryData<string> PassingTroubles => [.. Passing.Keys];

    [Theory]
    [MemberData(nameof(LastingTroubles))]
    public void Lasting_trouble_gives_its_reason_and_no_joules(string trouble)
    {
        var (source, code, spoil) = Lasting[trouble];
        using var rig = new Rig(source);
        var (isSpoiled, last) = (false, default(Reading));
        rig.Instrument.Tamper = reading => isSpoiled ? spoil(reading, last) : last = reading;

        var measurement = rig.Measure(Window, progress: progress =>
            isSpoiled |= progress.Phase == MeasurementWindowKind.Load
        );

        Assert.Null(measurement.Energy);
        Assert.Equal(code, measurement.Rejection!.Code);
        Assert.All(measurement.Windows.Where(window => window.Kind == MeasurementWindowKind.Load), load =>
            Assert.True(load is { Watts: null, Refusal: not null })
        );
    }

    [Theory]
    [MemberData(nameof(PassingTroubles))]
    public void Passing_trouble_costs_one_round_which_is_laid_again(string trouble)
    {
        var (words, spoil) = Passing[trouble];
        using var rig = new Rig(Rig.Rails);
        double? began = null;
        rig.Instrument.Tamper = reading => began is null ? reading : spoil(reading, reading.Seconds - began.Value);

        var measurement = rig.Measure(Window, progress: progress =>
            began ??= progress.Phase == MeasurementWindowKind.Load ? rig.Now : null
        );

        var loads = measurement.Windows.Where(window => window.Kind == MeasurementWindowKind.Load).ToList();
        Assert.Equal(2, loads.Count);
        Assert.Contains(words, loads[0].Refusal, StringComparison.Ordinal);
        Assert.Equal(loads[1].Operations, measurement.Energy!.Operations);
        Assert.Equal(Rig.LoadWatts, measurement.Energy.NetWatts.Value, 0.3);
    }

    [Fact]
    public void Sleep_that_stops_the_monotonic_clock_is_noticed()
    {
        using var rig = new Rig(Rig.Rails);

        var measurement = rig.Measure(Window, progress: progress =>
            rig.Machine.Timeline.Sleep(progress.Phase == MeasurementWindowKind.Load ? 60 : 0)
        );

        Assert.Contains("slept", measurement.Rejection!.Reason, StringComparison.Ordinal);
        Assert.Equal(3, measurement.Windows.Count(window => window.Kind == MeasurementWindowKind.Load));
    }

    [Fact]
    public void A_load_that_costs_nothing_is_told_from_zero_hardly_ever()
    {
        var refused = Enumerable
            .Range(0, 40)
            .Count(seed =>
            {
                using var rig = new Rig(Rig.QuickGauge, new Background { NoiseWatts = 0.3 }, seed);
                return rig.Measure(Window, watts: 0).Rejection?.Code == "zero";
            });

        Assert.InRange(refused, 38, 40);
    }

    [Fact]
    public void A_window_far_too_short_for_the_gauge_is_refused_without_waiting()
    {
        using var rig = new Rig(new Flaws(30, 36) { Smoothing = (55, 0) });
        rig.Observe();

        var measurement = rig.Measure(new MeterGoal(WindowSeconds: 2));

        Assert.Equal("too-short", measurement.Rejection!.Code);
        Assert.Empty(measurement.Windows);
    }

    [Fact]
    public void A_source_that_stops_for_good_ends_the_measurement()
    {
        using var rig = new Rig(Rig.Rails);
        rig.Observe();
        rig.Instrument.Tamper = _ => throw new EnergySourceException("The link was dropped.");

        Assert.Throws<EnergySourceException>(() => rig.Measure());
    }
}
