using System.Text;
using Bench.Core.Primitives;

namespace Bench.App.Tests.Import.Traces;

/// <summary>Unless a test says otherwise, each table holds 6 J in two seconds.</summary>
public sealed class TableTests
{
    [Theory]
    [InlineData("time_ms,power_mW|0,1000|1000,3000|2000,5000")]
    [InlineData("TimeMs,CpuPowerMw|0,1000|1000,3000|2000,5000")]
    [InlineData("Zeit/s;Leistung/W|0,0;1,0|1,0;3,0|2,0;5,0")]
    [InlineData("Time, s;Power, mW|0,0;1.000,0|1,0;3.000,0|2,0;5.000,0")]
    [InlineData("Time (s);Power (mW)|0,0;1.000|1,0;3.000|2,0;5.000")]
    [InlineData("Time (s);Power (mW)|0;1\u00A0000,0|1;3\u00A0000,0|2;5\u00A0000,0")]
    [InlineData("Time (s),Power (mW)|0.0,\"1,000\"|1.0,\"3,000\"|2.0,\"5,000\"")]
    [InlineData("t [s]\tU [V]\tI [µA]|0\t2\t5e5|1\t2\t1.5E+06|2\t2\t2500000")]
    [InlineData("# Time (s)   Power (W)|  0.0   1|  1.0   3|  2.0   5")]
    [InlineData("sep=;|Bench report;|;|Exported;2026-01-02|Time (s);Power (W);|0;1;||1;3;|2;5;|;;")]
    [InlineData("Time,Channel A|(ms),(mW)||0,1000|1000,3000|2000,5000")]
    [InlineData("Time (s),Power|0,1000 mW|1,3 W|2,5W")]
    [InlineData("TIME（Ｓ）,功率（Ｗ）|0,１|1,3|2,5")]
    [InlineData("t_s,energy_Wh|0,1|1,1.001|2,1.00166666667")]
    [InlineData("t_s,energy_uj|0,1000000|1,2000000|2,7000000")]
    [InlineData("timestamp,watts|1700000000000000000,1|1700000001000000000,3|1700000002000000000,5")]
    [InlineData("when,watts|2026-03-29T01:59:59+01:00,1|2026-03-29T03:00:00+02:00,3|2026-03-29T01:00:01Z,5")]
    [InlineData("when,watts|1/2/2026 11:59:59 PM,1|1/3/2026 12:00:00 AM,3|1/3/2026 12:00:01 AM,5")]
    [InlineData("when,watts|01/02/26 23:59:59,1|02/02/26 00:00:00,3|02/02/26 00:00:01,5")]
    [InlineData("when,watts|2 Jan 2026 10:00:00,1|2 Jan 2026 10:00:01,3|2 Jan 2026 10:00:02,5")]
    [InlineData("when,watts|2026/1/2 上午 11:59:59,1|2026/1/2 下午 12:00:00,3|2026/1/2 下午 12:00:01,5")]
    [InlineData("when;watts|23:59:59,5;1|00:00:00,5;3|00:00:01,5;5")]
    [InlineData("when,watts|59:59.5,1|00:00.5,3|00:01.5,5")]
    [InlineData("t_s,p_w|2,5|1,3|0,1")]
    [InlineData("t_s,note,p_w|0,\"a, \"\"b\"\", c\",1|1,\"never closed,3|2,5\" disk,5")]
    [InlineData("when;watts|31.12.2025 23:59:59;1|1.1.2026 00:00:00;3|1.1.2026 00:00:01;5")]
    [InlineData("when,watts|2025年12月31日 23:59:59,1|2026年1月1日 00:00:00,3|2026年1月1日 00:00:01,5")]
    [InlineData("when,watts|20251231T235959,1|20260101T000000,3|20260101T000001,5")]
    [InlineData("t_s,p_w|0,1|1,3|t_s,p_w|2,5")]
    public void Tables_as_people_save_them_read_alike(string text)
    {
        var read = Traced.Text(text);

        read.AssertIs(2, 6);
        Assert.Equal("", read.Warnings);
    }

    [Theory]
    [InlineData("windows-1251", "Время, с;Мощность, мВт")]
    [InlineData("windows-1252", "Durée (s);Puissance (mW)")]
    [InlineData("gb2312", "时间(s);功率(mW)")]
    [InlineData("shift_jis", "時間(s);電力(mW)")]
    public void Headings_are_decoded_with_the_encoding_that_is_named(string encoding, string headings)
    {
        var read = Traced.Bytes(Encode(encoding, $"{headings}\r0;1000\r1;3000\r2;5000"), $"encoding={encoding}");

        read.AssertIs(2, 6);
        Assert.Equal(headings.Split(';')[1], read.Trace.Channel);
    }

    [Fact]
    public void Headings_that_cannot_be_decoded_are_refused_with_the_option_that_decodes_them()
    {
        var bytes = Encode("windows-1251", "t (s);Power (мВт)|0;1000|1;3000|2;5000");

        Assert.Contains("--encoding", Assert.Throws<BadInputException>(() => Traced.Bytes(bytes)).Message);
    }

    [Theory]
    [InlineData("windows-1252", "t_s,Current (µA)|0,500000|1,1500000|2,2500000", "")]
    [InlineData("windows-1252", "t_s,Current (µA)|0,500000|1,1500000|2,2500000", "channel=Current (µA)")]
    [InlineData("windows-1252", "t_µs,current_µA|0,500000|1000000,1500000|2000000,2500000", "")]
    [InlineData("windows-1252", "t_s,Current|0,500000 µA|1,1500000 µA|2,2500000µA", "")]
    [InlineData("windows-1252", "t;I|s;µA|0;500\u00A0000|1;1\u00A0500\u00A0000|2;2\u00A0500\u00A0000", "")]
    [InlineData("windows-1252", "Current: 500000 µA|Current: 1500000 µA|Current: 2500000 µA", "rate=1")]
    [InlineData("shift_jis", "t_s,Current μA|0,500000|1,1500000|2,2500000", "")]
    public void Microamperes_in_an_old_code_page_are_never_amperes(string encoding, string text, string options)
    {
        var read = Traced.Bytes(Encode(encoding, text), $"volts=2;{options}");

        read.AssertIs(2, 6);
        Assert.Contains("read as micro", read.Warnings);
    }

    [Theory]
    [InlineData("t_s,CPU (W),GPU (W)|0,1,9|1,3,9|2,5,9", "#3  GPU (W)", "channel=cpu")]
    [InlineData("t_s,P (W),P (W)|0,9,1|1,9,3|2,9,5", "'#N'", "channel=#3")]
    [InlineData("t_s,I (A)|0,0.5|1,1.5|2,2.5", "--volts", "volts=2")]
    [InlineData("t_s,I (A),In (V),Out (V)|0,0.5,9,2|1,1.5,9,2|2,2.5,9,2", "--volts", "channel=Out * I (A)")]
    [InlineData("t_s,drop (mV),rail (V)|0,5,2|1,15,2|2,25,2", "--shunt", "shunt=0.01")]
    [InlineData("P (W)|1|3|5", "--rate", "rate=1")]
    [InlineData("t_s,Power (dBm)|0,1|1,3|2,5", "--unit", "unit=W")]
    [InlineData("0,1|1,3|2,5", "--unit", "time=#1;time-unit=s;unit=W")]
    [InlineData("time,P (W)|0,1|1000,3|2000,5", "--time-unit", "time-unit=ms")]
    [InlineData("time,P (W)|46024.0000000000,1|46024.0000115741,3|46024.0000231481,5", "--time-unit", "time-unit=d")]
    [InlineData("time,P (W)|00:01,1|00:02,3|00:03,5", "--time-unit", "time-unit=s")]
    [InlineData("t_s\tP (W)|0\t1,000|1\t3,000|2\t5,000", "--decimal", "decimal=comma")]
    [InlineData("t_s;P (mW)|0;1.000|1;3.000|2;5.000", "--decimal", "decimal=comma")]
    [InlineData("t_s,E (J)|0,9|0.4,1|0.8,2|1.2,0.5|1.6,1.5|2,1", "--per-row", "per-row")]
    [InlineData("t_s,name,P (W)|0,cpu,1|0,gpu,9|1,cpu,3|1,gpu,9|2,cpu,5|2,gpu,9", "several series", "channel=cpu")]
    [InlineData("t_s,Sensor_Name,P (W)|0,cpu,1|0.5,gpu,9|1,cpu,3|2,cpu,5", "several series", "channel=cpu")]
    public void What_is_ambiguous_is_refused_with_the_option_that_settles_it(
        string text,
        string message,
        string options
    )
    {
        Assert.Contains(message, Traced.Refusal(text));
        Traced.Text(text, options).AssertIs(2, 6);
    }

    [Fact]
    public void Dates_that_could_be_two_days_or_two_months_apart_need_their_order()
    {
        const string text = "when,watts|01/02/2026 10:00:00,1|01/04/2026 10:00:00,1";

        Assert.Contains("--dates", Traced.Refusal(text));
        Assert.Equal(2 * 86400, Traced.Text(text, "dates=mdy").Summary.Seconds);
        Assert.Equal(59 * 86400, Traced.Text(text, "dates=dmy").Summary.Seconds);
    }

    [Theory]
    [InlineData("t_s,p_w|0,1,5|1,3,5|2,5,5", "which number is which")]
    [InlineData("t_s,p_w|0,5|0,5,5|1,5|1,5,5|2,5", "Line 3 has 3 cells under 2 headings")]
    [InlineData("t_s,p_w|0,1|1,3|t_s,p_mw|2,5000|3,5000", "Line 4 starts a table with other headings")]
    [InlineData("t_s,p_w|0,1", "needs two")]
    [InlineData("t_s,p_w|0,1|0,2", "do not advance")]
    [InlineData("t_s,p_w", "no rows")]
    public void What_no_option_settles_is_refused_with_its_cause(string text, string message) =>
        Assert.Contains(message, Traced.Refusal(text));

    [Theory]
    [InlineData("time,power|0.5,1|1.5,3|2.5,5", "", "read as seconds")]
    [InlineData("time_s,power|0,1|1,3|2,5", "", "read as watts")]
    [InlineData("t_s,p_w|0,1|0.5,9.9E37|1,3|1.5,|2,5", "", "2 samples missing")]
    [InlineData("t_s,p_w|0,1|0.5,about 2|1,3|2,5", "", "no readable number for 'p_w', first line 3")]
    [InlineData("t_s,p_w,x|0,1,0|0.5,2,0|1,3,0|1.5,4,0|2,5,0|2.5,5", "", "1 line skipped")]
    [InlineData("t_s,p_w|0,1|1,3|2,5|Total,9", "", "first line 5")]
    [InlineData("n,p_w|1,1|2,3|3,5|Total,9", "rate=1", "first line 5")]
    [InlineData("t_s,p_w|0,1|0.1,1.2|0.2,1.4|0.3,1.6|0.4,1.8|2,5", "", "1 gap of 1.6 s")]
    [InlineData("t_s,p_w|0,1|0.5,2|999,50|1,3|2,5", "", "1 sample left out because the stamps run backward")]
    [InlineData("t_s,p_w|0,1|0.5,2|1,3|0.2,50|2,5", "", "1 sample left out because the stamps run backward")]
    [InlineData("t_s,p_w|3600,1|3600.5,2|3601,3|1.5,4|2,5", "", "1 jump backward")]
    [InlineData("t_s,p_w|0,1|1,3|1,3|2,5", "", "same stamp")]
    [InlineData("t_s,e_j|0,97|0.5,98.5|1,100|1.5,0.2|2,1.7", "", "1 restart")]
    [InlineData("t_s,p_w,e_j|0,1,0|1,3,3|2,5,8", "", "own counter gives 8 J")]
    [InlineData("t_s,p_w|0,1|1,3|2,5", "volts=5", "--volts was not used")]
    public void What_is_assumed_or_mended_is_reported(string text, string options, string warning)
    {
        var read = Traced.Text(text, options);

        read.AssertIs(2, 6);
        Assert.Contains(warning, read.Warnings);
    }

    [Fact]
    public void Rows_far_past_the_first_are_read_across_buffers_with_any_line_end()
    {
        var rows = Enumerable
            .Range(0, 20_001)
            .Select(row =>
                FormattableString.Invariant(
                    $"{TimeSpan.FromMilliseconds(row * 10):hh\\:mm\\:ss\\.ff};{(row < 10_000 ? "2" : "2,5")}{(row % 3 == 0 ? "\r\n" : row % 3 == 1 ? "\r" : "\n")}"
                )
            );

        var read = Traced.Text("Time;P (W)|" + string.Concat(rows));

        Assert.Equal((20_001, ""), (read.Summary.Samples, read.Warnings));
        read.AssertIs(200, 450.0025);
    }

    private static byte[] Encode(string encoding, string text) =>
        CodePagesEncodingProvider.Instance.GetEncoding(encoding)!.GetBytes(text.Replace('|', '\n'));
}
