using Bench.Energy.Sources;
using Bench.Testing.Meters;

namespace Bench.Energy.Tests.Sources.Meters;

public sealed class BenchMeterTests
{
    private const string Source = $"scpi:HOST,{FakeScpi.Wiring}";

    [Fact]
    public void Ten_minutes_at_10_kHz_lose_no_sample_and_gather_no_drift()
    {
        using var rig = new MeterRig(Source, load => new FakeKeysight(load)
        {
            Sequence = SampleSequence.Watts,
            ClockError = -100e-6,
        });

        var sequence = CountSamples(rig, seconds: 600.5);

        Assert.Equal(0, sequence.Lost);
        Assert.InRange(sequence.Received, 6_000_000, 6_010_000);
    }

    [Fact]
    public void A_Keithley_is_followed_round_its_ring()
    {
        using var rig = new MeterRig(Source, load => new FakeKeithley(load, freeMemory: 100_000)
        {
            Sequence = SampleSequence.Watts,
            ClockError = 100e-6,
        });

        var sequence = CountSamples(rig, seconds: 21);

        Assert.Equal(0, sequence.Lost);
        Assert.InRange(sequence.Received, 210_000, 213_000);
        Assert.Empty(rig.Fake.Rejected);
    }

    [Theory]
    [InlineData("34465A", 4.8, false)]
    [InlineData("34465A", 5.2, true)]
    [InlineData("DMM6500", 9.8, false)]
    [InlineData("DMM6500", 10.2, true)]
    public void A_pause_in_reading_is_a_gap_only_if_the_buffer_overflowed(string model, double pause, bool overflows)
    {
        using var rig = new MeterRig(Source, load =>
            model == "34465A"
                ? new FakeKeysight(load) { Sequence = SampleSequence.Watts }
                : new FakeKeithley(load, freeMemory: 100_000) { Sequence = SampleSequence.Watts }
        );
        rig.Run(0.5);
        var from = rig.Timeline.Now;
        rig.Wait(pause);

        var readings = rig.Run(0.5);

        Assert.Equal(overflows, readings.Exists(reading => reading.Fault is not null));
        Assert.Equal(
            overflows,
            !readings.Exists(reading => reading.Seconds > from + 0.1 && reading.Seconds < from + pause)
        );
        Assert.Null(readings[^1].Fault);
    }

    [Fact]
    public void A_Keysight_that_cannot_digitize_runs_slower_and_says_so()
    {
        using var rig = new MeterRig(Source, load => new FakeKeysight(load, hasDigitizing: false));

        var readings = rig.Run(1);

        Assert.Equal(
            "The meter cannot take 10000 samples a second, and takes 2500.",
            Assert.Single(rig.Source.Info.Warnings)
        );
        Assert.Equal(1 / 2500.0, readings[^1].Seconds - readings[^2].Seconds, 1e-6);
    }

    [Fact]
    public void A_load_beyond_the_first_range_costs_one_gap()
    {
        using var rig = new MeterRig(MeterModel.Named("34465A"));
        rig.Run(0.3);
        rig.Power = _ => 30;

        var readings = rig.Run(1);

        Assert.Contains("overloaded", readings[0].Fault, StringComparison.Ordinal);
        Assert.Equal((30, null), (Math.Round(readings[^1].Watts!.Value, 3), readings[^1].Fault));
    }

    [Fact]
    public void An_overload_of_the_users_own_range_is_a_few_readings_and_not_thousands()
    {
        using var rig = new MeterRig(Source + ",range=0.1", load => new FakeKeysight(load));
        rig.Run(0.3);
        rig.Power = _ => 30;

        var readings = rig.Run(1);

        Assert.InRange(readings.Count, 1, 12);
        Assert.All(readings, reading =>
            Assert.Equal((null, true), (reading.Watts, reading.Fault!.Contains("range=", StringComparison.Ordinal)))
        );
    }

    [Fact]
    public void Swapped_leads_are_turned_round_with_a_warning()
    {
        using var rig = new MeterRig(MeterModel.Named("34465A")) { Power = _ => -5 };

        Assert.Equal(5, rig.Run(0.3)[^1].Watts!.Value, 1e-6);
        Assert.Contains("swapped", Assert.Single(rig.Source.Info.Warnings), StringComparison.Ordinal);
    }

    [Fact]
    public void A_Keithley_that_speaks_TSP_is_refused_with_the_cure()
    {
        using var rig = new MeterRig(Source, load => new FakeKeithley(load, language: "TSP"));

        Assert.Contains(
            "Command Set",
            Assert.Throws<EnergySourceException>(() => rig.Source).Message,
            StringComparison.Ordinal
        );
        Assert.Equal(0, rig.OpenLinks);
    }

    [Fact]
    public void A_refused_setting_is_named()
    {
        using var rig = new MeterRig(Source + ",range=5000", load => new FakeKeysight(load));

        Assert.Contains(
            "refused 'CONF:VOLT:DC 5000' with error -222",
            Assert.Throws<EnergySourceException>(() => rig.Source).Message,
            StringComparison.Ordinal
        );
    }

    [Fact]
    public void Any_multimeter_can_be_behind_the_GPIB_adapter()
    {
        using var rig = new MeterRig(Source + ",gpib=22", load => new FakePrologix(
            load,
            FakeMultimeter.Hp34401A(load)
        ));

        Assert.Equal(MeterRig.Watts, rig.Run(0.1)[^1].Watts!.Value, 1e-6);
    }

    [Theory]
    [InlineData(false)]
    [InlineData(true)]
    public void A_WT310_that_picks_its_own_ranges_is_warned_of(bool autoRange)
    {
        using var rig = new MeterRig("scpi:PORT", load => new FakeYokogawa(load, autoRange));

        Assert.Equal(
            autoRange,
            rig.Source.Info.Warnings.Any(warning => warning.Contains("ranges", StringComparison.Ordinal))
        );
    }

    [Theory]
    [InlineData("scpi", "needs more than its name")]
    [InlineData("scpi:HOST", "shunt=0.025,volts=4.1")]
    [InlineData("scpi:HOST,shunt=0.025", "shunt=0.025,volts=4.1")]
    [InlineData("scpi:HOST,shunt=25mOhm,volts=4", "without a unit")]
    [InlineData("scpi:meter:99999,shunt=1,volts=4", "HOST:")]
    [InlineData("scpi:TCPIP::meter::INSTR,shunt=1,volts=4", "HOST:")]
    [InlineData(Source + ",rate=1e9", "1 to 100000")]
    [InlineData(Source + ",gpib=31", "0 to 30")]
    [InlineData(Source + ",boundary=mains", "wall")]
    [InlineData("fnb58:COM3", "no address")]
    [InlineData("shelly:ftp://plug", "http")]
    [InlineData("serial:PORT,unit=V", "mW")]
    [InlineData("command:\"unclosed", "quote")]
    public void A_badly_written_source_is_bad_input(string source, string hint)
    {
        using var rig = new MeterRig(source, load => new FakeKeysight(load));

        Assert.Contains(hint, Assert.Throws<EnergyInputException>(() => rig.Source).Message, StringComparison.Ordinal);
    }

    private static SampleSequence CountSamples(MeterRig rig, double seconds)
    {
        var (sequence, readings) = (new SampleSequence(), new List<Reading>());
        for (var until = rig.Timeline.Now + seconds; rig.Timeline.Now < until; readings.Clear())
        {
            rig.Wait(rig.Source.Info.PollSeconds);
            rig.Source.Read(readings);
            readings.ForEach(reading => sequence.Count(reading.Watts!.Value));
            Assert.InRange(rig.Timeline.Now - readings[^1].Seconds, -1e-9, 0.002);
        }

        return sequence;
    }

    [Fact]
    public void A_multimeter_that_ignores_the_usual_query_is_told_which_one()
    {
        using var rig = new MeterRig($"scpi:PORT,{FakeScpi.Wiring}", FakeMultimeter.UnknownDialect);

        Assert.Contains(
            "does not answer 'MEAS:VOLT:DC?'",
            Assert.Throws<EnergySourceException>(() => rig.Source).Message
        );
    }
}
