using System.Globalization;
using Bench.Energy.Sources;
using Bench.Energy.Sources.Meters.Lines;
using Bench.Energy.Sources.Units;
using Bench.Testing.Meters;
using CsCheck;

namespace Bench.Energy.Tests.Sources.Meters;

public sealed class LineTests
{
    [Theory]
    [InlineData("4.5", "4.5 W")]
    [InlineData("\uFEFF 4.5W", "4.5 W")]
    [InlineData("4,5 W", "4.5 W")]
    [InlineData("4.5e3 mW", "4.5 W")]
    [InlineData("4500000 µW|4600000 \uFFFDW", "4.5 W|4.6 W")]
    [InlineData("Power (\uFFFDW): 4500000", "4.5 W")]
    [InlineData("Bus: 12 V|ADC: 512|Bus: 12 V|ADC: 513|Took 20 ms|Took 21 ms", "")]
    [InlineData("watts=4.5", "4.5 W")]
    [InlineData("4.5 watts", "4.5 W")]
    [InlineData("t=17 power_mW=4500", "4.5 W")]
    [InlineData("Power (mW): 4500", "4.5 W")]
    [InlineData("V=12.0,A=0.375,W=4.5", "4.5 W")]
    [InlineData("V=12,W=4.5,n=3", "4.5 W")]
    [InlineData("""{"time": 12, "watts": 4.5, "joules": 9}""", "4.5 W 9 J")]
    [InlineData("2026-01-02T03:04:05.678Z 4.5 W|2026-01-02T04:05:06.789Z 4.6 W", "4.5 W|4.6 W")]
    [InlineData("20:38:05.040 -> Power:         4500.00 mW", "4.5 W")]
    [InlineData("INA219 ready, 32 V range|Measuring voltage and current|4.5 W", "4.5 W")]
    [InlineData(
        "Current: 375.00 mA|Bus Voltage: 12000.00 mV|Power: 4500.00 mW||Current: 375.00 mA|Power: 4600.00 mW",
        "4.5 W|4.6 W"
    )]
    [InlineData("BUS\tSHUNT\tCURRENT\tPOWER|12.000\t0.750\t375.000\t4500.000", "4.5 W")]
    [InlineData("12.000\t0.750\t375.000\t4500.000", "4.5 W")]
    [InlineData("time_ms,bus_V,power_mW|1000,12.0,4500|1010,12", "4.5 W")]
    [InlineData("Bus: 12 V|Shunt: 3 mV|Current: 375 mA|Bus: 12 V|Shunt: 3 mV|Current: 500 mA", "6 W")]
    [InlineData("1 J|2 J|3000 mJ", "2 J|3 J")]
    [InlineData("joules=1|joules=2", "2 J")]
    [InlineData("Energy: 1 Wh|Power: 4.5 W|Energy: 1 Wh|Power: 4.6 W", "4.5 W|4.6 W")]
    [InlineData("CPU Power: 4500 mW|GPU Power: 10 mW|CPU Power: 4600 mW", "4.5 W|4.6 W")]
    [InlineData("ch1: 4.5 W|ch2: 1 W|ch1: 4.6 W", "4.5 W|4.6 W")]
    [InlineData("Power: 4.5 W|12|wer: 1 W", "4.5 W")]
    [InlineData("4,500 mW|1,234.5 mW|4,5|1 2|Power: 4500", "")]
    [InlineData("4.5|nan|inf|ovf|9.9e37|0", "4.5 W|fault|fault|fault|fault|fault")]
    [InlineData("BUS SHUNT CURRENT POWER|12.0 81.918 3276.7 39320|12.0 40.0 1600 19200", "fault|19.2 W")]
    [InlineData("5.000,1.800,0.9000,4.5000|4500", "")]
    [InlineData("4.5\u00A0W|4600\uFFFDmW|4700000\uFFFDW|4.8\uFFFDW", "4.5 W|4.6 W|4.7 W")]
    [InlineData("Power: 4500000 uW|Power: 4294967295 uW", "4.5 W|fault")]
    [InlineData("4.5 W|Values OK - no overflow|Overflow: 0|Overflow! Choose higher PGAIN", "4.5 W|fault")]
    public void Lines_are_read_as_people_print_them(string lines, string expected) =>
        Assert.Equal(expected, Read(new LineReadingParser(null, null), lines));

    [Theory]
    [InlineData("mW", "4500|4600,5", "4.5 W|4.6005 W")]
    [InlineData("mW", "power=4500 current=375", "4.5 W")]
    [InlineData("mW", "4.5 W", "4.5 W")]
    [InlineData("uJ", "1000000|2000000", "2 J")]
    [InlineData("mA", "900|900", "4.5 W")]
    [InlineData("W", "5.000,1.800,0.9000,4.5000", "4.5 W")]
    [InlineData("mW", "5.000,1.800,0.9000,4.5000", "0.0045 W")]
    [InlineData("W", "4.5\uFFFDW", "4.5 W")]
    public void The_users_unit_serves_numbers_that_have_none(string unit, string lines, string expected) =>
        Assert.Equal(expected, Read(new LineReadingParser(Unit.Parse(unit), givenVolts: 5), lines));

    [Fact]
    public void A_real_INA219s_lines_give_their_Power_values()
    {
        var lines = File.ReadAllLines(Repository.Shared("samples/meters/ina219-arduino-monitor.txt"));
        var parser = new LineReadingParser(null, null);

        Assert.Equal(
            lines
                .Where(line => line.Contains("Power:", StringComparison.Ordinal))
                .Select(line => double.Parse(line.Split(' ')[^2], CultureInfo.InvariantCulture)),
            lines.Select(parser.Parse).OfType<Reading>().Select(reading => Math.Round(reading.Watts!.Value * 1000, 2))
        );
    }

    [Fact]
    public void Any_text_gives_a_sound_reading_a_fault_or_nothing()
    {
        var piece = Gen.OneOfConst(
            "4",
            ".5",
            ",",
            " ",
            "\t",
            "W",
            "mW",
            "J",
            "mA",
            "V",
            "e999",
            "-",
            "nan",
            ":",
            "=",
            "Power",
            "shunt",
            "|",
            "|",
            "\"",
            "µ",
            "٣",
            "\0"
        );
        piece
            .Array[0, 40]
            .Sample(
                pieces =>
                {
                    var parser = new LineReadingParser(null, 5);
                    return string.Concat(pieces)
                        .Split('|')
                        .Select(parser.Parse)
                        .OfType<Reading>()
                        .All(reading =>
                            reading.Fault is not null
                            || (reading.Watts != 0 && double.IsFinite(reading.Watts ?? reading.Joules!.Value))
                        );
                },
                seed: "0000000000a1",
                iter: 3000,
                threads: 1
            );
    }

    [Fact]
    public void A_counter_that_restarts_is_a_gap_and_does_not_fall()
    {
        var count = 0;
        using var rig = new MeterRig("command:meter", load => new FakeBoard(load, "", _ => $"{count++ % 30} J\n"));

        var readings = rig.Run(2);

        Assert.Equal(
            "the meter's energy counter restarted",
            Assert.Single(readings, reading => reading.Fault is not null).Fault
        );
        Assert.Equal(readings.Select(reading => reading.Joules).Order(), readings.Select(reading => reading.Joules));
    }

    [Theory]
    [InlineData("5.000,1.800,0.9000,4.5000", "W")]
    [InlineData("4500", "mW")]
    public void A_doubtful_unit_is_refused_with_the_option_that_settles_it(string line, string unit)
    {
        using var bare = new MeterRig("command:meter", load => new FakeBoard(load, "", _ => line + "\n"));
        using var told = new MeterRig($"command:meter,unit={unit}", load => new FakeBoard(load, "", _ => line + "\n"));

        Assert.Contains($"unit={unit}", Assert.Throws<EnergySourceException>(() => bare.Source).Message);
        Assert.Equal(4.5, told.Run(1)[^1].Watts);
    }

    [Fact]
    public void A_reading_that_the_sketch_calls_an_overflow_is_a_gap()
    {
        using var rig = new MeterRig("serial:PORT", load => new FakeBoard(load, "", watts =>
            watts > 8
                ? "Shunt Voltage [mV]: 160.00\nBus Power [mW]: 8000.00\nOverflow! Choose higher PGAIN\n"
                : "Shunt Voltage [mV]: 150.00\nBus Power [mW]: 7500.00\nValues OK - no overflow\n"
        ));
        rig.Run(1);

        rig.Power = _ => 12;
        var overloaded = rig.Run(1);
        rig.Power = _ => 7.5;

        Assert.DoesNotContain(overloaded, reading => reading.Watts == 8);
        Assert.NotNull(overloaded[^1].Fault);
        Assert.Equal((7.5, null), rig.Run(1).Select(reading => (reading.Watts, reading.Fault)).Last());
    }

    [Theory]
    [InlineData("Bus: 5 V, Current: 900 mA, Power: 4500 mW", false)]
    [InlineData("Bus: 5 V, Current: 900 mA, Power: 450 mW", true)]
    [InlineData("Voltage: 230 V, Current: 0.1 A, Power: 4.5 W", false)]
    [InlineData("Battery: 12 V, Battery current: 2 A, CPU power: 4.5 W", false)]
    public void Power_that_is_not_volts_times_current_is_a_gap(string line, bool isGap)
    {
        using var rig = new MeterRig("command:meter", load => new FakeBoard(load, "", _ => line + "\n"));

        Assert.Equal(isGap, rig.Run(2)[^1].Fault is not null);
    }

    [Theory]
    [InlineData("", 1)]
    [InlineData(",unit=W", 0)]
    public void A_guessed_unit_is_warned_of(string option, int warnings)
    {
        using var rig = new MeterRig("command:meter" + option, load => new FakeBoard(load, "", _ => "4.5\n"));

        Assert.Equal(warnings, rig.Source.Info.Warnings.Count);
    }

    [Theory]
    [InlineData("python3  meter.py -v", "python3|meter.py|-v")]
    [InlineData(
        """
            "C:\Program Files\Meter\read.exe" --log "C:\a b\" ""
            """,
        """C:\Program Files\Meter\read.exe|--log|C:\a b\|"""
    )]
    [InlineData("""C:\Users\O'Brien\m.exe --name='a "b"' 'c d'""", """C:\Users\O'Brien\m.exe|--name=a "b"|c d""")]
    [InlineData("meter $HOME; rm * > `x`", "meter|$HOME;|rm|*|>|`x`")]
    public void A_command_is_split_at_spaces_outside_quotes(string line, string words) =>
        Assert.Equal(words.Split('|'), CommandWords.Split(line));

    private static string Read(LineReadingParser parser, string lines) =>
        string.Join(
            '|',
            lines
                .Split('|')
                .Select(parser.Parse)
                .OfType<Reading>()
                .Select(reading =>
                    reading.Fault is not null
                        ? "fault"
                        : FormattableString.Invariant($"{reading.Watts:0.#### W} {reading.Joules:0.#### J}").Trim()
                )
        );
}
