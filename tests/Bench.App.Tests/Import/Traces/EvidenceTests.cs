using System.Text;
using Bench.Core.Primitives;

namespace Bench.App.Tests.Import.Traces;

/// <summary>A column is used only on evidence. Most files here hold 6 J in two seconds.</summary>
public sealed class EvidenceTests
{
    private const string Rails =
        "01-02-2026 10:00:00 RAM 20/70MB APE 200 MAIN 1000mW/1000mW SOC 9mW/9mW|"
        + "01-02-2026 10:00:01 RAM 20/70MB APE 200 MAIN 3000mW/2000mW SOC 9mW/9mW|"
        + "01-02-2026 10:00:02 RAM 20/70MB APE 200 MAIN 5000mW/3000mW SOC 9mW/9mW";

    [Theory]
    [InlineData("Sample interval: 1000 ms|n,P (W)|0,1|1,3|2,5", "")]
    [InlineData("Logging interval (ms);1000|n;P (W)|0;1|1;3|2;5", "")]
    [InlineData("Interval,1000,ms|time,P (W)|0,1|1,3|2,5", "")]
    [InlineData("# Sampling rate: 0.001 kHz|P (W)|1|3|5", "")]
    [InlineData("Sample interval: 1 s|Sample,P (W)|7,1|8,3|9,5", "time=Sample")]
    [InlineData("Sample interval: 9 s|t_s,P (W)|0,1|1,3|2,5", "")]
    [InlineData("; Samplerate: 10 kHz|milliseconds,V DC,A DC|0,2,0.5|1000,2,1.5|2000,2,2.5", "")]
    [InlineData("X,CH1,Start,Increment|Sequence,Volt,-1.0,1.0|0,0.05|1,0.15|2,0.25", "shunt=0.1;volts=2")]
    [InlineData("axis,1,11|second,Volt,Volt|0,0.05,9|1,0.15,9|2,0.25,9", "shunt=0.1;volts=2;channel=1")]
    [InlineData(",/cpu/0/load/0,/cpu/0/power/0|Time,CPU,CPU|10:00:00,9,1|10:00:01,9,3|10:00:02,9,5", "channel=CPU")]
    [InlineData("Time (s),Load (%),Time (s),P (W)|0,9,0,1|0.1,9,1,3|0.2,9,2,5", "")]
    [InlineData("Load (%),Time 1 (s),P (W),Time 2 (s)|9,0,1,0|9,0.1,3,1|9,0.2,5,2", "")]
    [InlineData("gpu_time_s,gpu_w,cpu_time_s,cpu_w|0,9,0,1|0.1,9,1,3|0.2,9,2,5", "channel=cpu_w")]
    [InlineData("Core,P (W)|-,1|0,9|1,9|Core,P (W)|-,3|0,9|1,9|Core,P (W)|-,5|0,9|1,9", "rate=1")]
    [InlineData("t_s,CPU,P (W)|0,0,9|0,all,1|1,0,9|1,all,3|2,0,9|2,all,5", "")]
    [InlineData("id,state,last_changed|a,2,10:00:00|a,6,10:00:01.5|a,9,10:00:02", "unit=W")]
    [InlineData("sensor,t_s,P (W)|a,0,1|a,1,3|a,2,5|Total,,9", "")]
    [InlineData("t_s,P (W)|2,9|1.5,6|0,2", "hold")]
    [InlineData("t_s,total (Wmin)|0,7|1,7.05|2,7.1", "")]
    [InlineData("Duration (ms),E (J)|500,1|0,0.5|1500,4.5", "per-row")]
    [InlineData("start,duration,E (J)|10:00:00,500,1|10:00:00.5,1000,2|10:00:01.5,500,3", "per-row")]
    [InlineData("t_s,duration,E (J)|1,1,4|2,2,6|3,3,10", "")]
    [InlineData("t_s,U (V),I (A)|0,2,|0,,0.5|1,2,|1,,1.5|2,1,|2,,5", "")]
    [InlineData("When,P (W)|2026- 1- 2  9: 5: 6. 99,1|2026- 1- 2  9: 5: 7. 99,3|2026- 1- 2  9: 5: 8.099,5", "")]
    [InlineData("t_s,phase,value|0,aes128,1|1,sha256,3|2,md5,5", "unit=W")]
    public void What_the_file_says_is_used(string text, string options) => Traced.Text(text, options).AssertIs(2, 6);

    /// <param name="steps">Each option that a refusal must name, with the value that the user then gives.</param>
    [Theory]
    [InlineData(Rails, "unit=mW", "channel=MAIN")]
    [InlineData("t_s,clock,draw|0,700,1|1,700,3|2,700,5", "unit=W", "channel=draw")]
    [InlineData("t_s,Voltage (V),reading|0,2,500|1,2,1500|2,2,2500", "unit=mA", "channel=reading")]
    [InlineData("Sample,P (W)|0,1|1,3|2,5", "", "rate=1")]
    [InlineData("Sample,P (W)|40,1|41,3|42,5", "time=Sample", "rate=1")]
    [InlineData("time,P (W)|0,1|1,3|2,5", "", "rate=1")]
    [InlineData("tick,P (W)|0,1|1000,3|2000,5", "", "time=tick;time-unit=ms")]
    [InlineData("Interval: 1000|P (W)|1|3|5", "", "time-unit=ms")]
    [InlineData("Sample rate: 1000|P (W)|1|3|5", "", "rate=1")]
    [InlineData("t_s,power|0,1000|1,3000|2,5000", "", "unit=mW")]
    [InlineData("t_s,current,voltage|0,500,2000|1,1500,2000|2,2500,2000", "", "unit=mA;volts-unit=mV")]
    [InlineData("t_s,I (A),voltage|0,0.5,2000|1,1.5,2000|2,2.5,2000", "unit=A", "volts-unit=mV")]
    [InlineData("t_s,I (A),U (V)|0,0.5,2000|1,1.5,2000|2,2.5,2000", "", "volts-unit=mV")]
    [InlineData("t_s,P (W)|0,1000000|1,3000000|2,5000000", "", "unit=uW")]
    [InlineData("when,duration,E (J)|10:00:00,0.5,1|10:10:00,0.5,2|10:20:00,1,3", "", "per-row")]
    [InlineData("Time (s),I (A),Time (s),U (V)|0,0.5,0,2|1,1.5,9,2|2,2.5,18,2", "", "volts=2")]
    [InlineData("t_s,index,P (W),Q (W)|0,0,9,9|0,1,1,9|1,0,9,9|1,1,3,9|2,0,9,9|2,1,5,9", "channel=P (W)", "series=1")]
    public void Following_the_advice_gives_the_right_value(string text, string options, string steps)
    {
        foreach (var step in steps.Split(';'))
        {
            Assert.Matches($@"--{step.Split('=')[0]}(?![\w-])", Traced.Refusal(text, options));
            options += $";{step}";
        }

        Traced.Text(text, options).AssertIs(2, 6);
    }

    [Fact]
    public void A_unit_does_not_choose_the_one_column_that_happens_to_be_readable()
    {
        const string text = "10:00:00 200 1000/9|10:00:01 200 3000/9|10:00:02 200 5000/9";

        Assert.Contains("#3", Traced.Refusal(text, "unit=mW"));
        Assert.Contains("no plain number", Traced.Refusal(text, "unit=mW;channel=#3"));
    }

    [Fact]
    public void The_power_of_separate_runs_is_not_spread_over_the_pauses()
    {
        const string text = "when,duration,P (W),E (J)|10:00:00,0.5,2,1|10:10:00,0.5,4,2|10:20:00,1,3,3";

        Assert.Matches(@"--per-row, and --channel one of:\s+#4", Traced.Refusal(text));
        Traced.Text(text, "per-row;channel=#4").AssertIs(2, 6);
    }

    [Fact]
    public void The_rows_numbers_are_not_offered_as_times() =>
        Assert.DoesNotContain("--time", Traced.Refusal("Sample,P (W)|0,1|1,3|2,5"));

    [Fact]
    public void A_voltages_unit_is_not_given_to_the_current() =>
        Assert.Contains(
            "--volts-unit",
            Traced.Refusal("t_s,I (A),voltage|0,1,2000|1,1,2000", "channel=voltage * I (A);unit=mV")
        );

    [Fact]
    public void Each_rows_own_energy_is_not_advised_as_a_counter()
    {
        var read = Traced.Text("t_s,P (W),E (J)|0,3,1|0.5,3,1.5|0.7,3,0.6|1.2,3,1.5|1.4,3,0.6|2,3,1.8");

        Assert.Equal("", read.Warnings);
    }

    [Fact]
    public void A_second_sensor_far_down_the_table_is_not_joined_to_the_first()
    {
        var rows = Enumerable.Range(0, 1501).Select(second => $"first,{second},9");
        var text = $"sensor,t_s,P (W)|{string.Join('|', rows)}|second,0,1|second,1,3|second,2,5";

        Assert.Contains("'second' from line 1503. Name one with --series", Traced.Refusal(text));
        Traced.Text(text, "series=second").AssertIs(2, 6);
        Traced.Text(text, "series=first").AssertIs(1500, 13_500);
    }

    [Theory]
    [InlineData("t_s,Power|0,1_W|1,3_W|2,5_W", "")]
    [InlineData("t_s,Current|0,0.5_A|1,1.5_A|2,2.5_A", "volts=2")]
    [InlineData("time,P (W)|0_s,1|1_s,3|2_s,5", "")]
    [InlineData("Power: 1_W|Power: 3_W|Power: 5_W", "rate=1")]
    public void A_no_break_space_in_windows_1252_is_not_taken_for_micro(string text, string options)
    {
        var bytes = Windows1252(text);

        Assert.Contains("--encoding", Assert.Throws<BadInputException>(() => Traced.Bytes(bytes, options)).Message);
        Traced.Bytes(bytes, $"{options};encoding=windows-1252").AssertIs(2, 6);
    }

    [Theory]
    [InlineData("t_s,P (W)|0,1_W|1,3_W|2,5_W", "")]
    [InlineData("t_s,Power|0,1000_mW|1,3000_mW|2,5000_mW", "")]
    [InlineData("t_s,Current|0,500000µA|1,1500000µA|2,2500000µA", "volts=2")]
    [InlineData("t_s,Current|0,500000_µA|1,1500000_µA|2,2500000_µA", "volts=2")]
    public void The_heading_or_the_value_can_settle_that_byte(string text, string options) =>
        Traced.Bytes(Windows1252(text), options).AssertIs(2, 6);

    private static byte[] Windows1252(string text) =>
        Encoding.Latin1.GetBytes(text.Replace("t_s", "t (s)").Replace('_', '\u00A0').Replace('|', '\n'));
}
