using System.Text;
using Bench.App.Import.BatteryReports;
using Bench.Core.Primitives;
using Bench.Energy;

namespace Bench.App.Tests.Import.BatteryReports;

public sealed class BatteryReportFileTests : IDisposable
{
    private const string Xml = """
        <?xml version="1.0" encoding="utf-8"?>
        <BatteryReport xmlns="http://schemas.microsoft.com/battery/2012">
          <Batteries><Battery><LongTerm>1</LongTerm><RelativeCapacity>0</RelativeCapacity><DesignCapacity>50000</DesignCapacity><FullChargeCapacity>40000</FullChargeCapacity></Battery></Batteries>
          <RecentUsage>
            <UsageEntry Timestamp="2025-01-02T09:00:00Z" LocalTimestamp="2025-01-02T10:00:00" Duration="36000000000" Ac="0" EntryType="Active" Discharge="5000"/>
            <UsageEntry Timestamp="2025-01-02T10:00:00Z" LocalTimestamp="2025-01-02T11:00:00" Duration="20000000" Ac="0" EntryType="Active" Discharge="100"/>
            <UsageEntry Timestamp="2025-01-02T10:00:02Z" LocalTimestamp="2025-01-02T11:00:02" Duration="18446744073709551000" Ac="0" EntryType="Suspend" Discharge="10"/>
          </RecentUsage>
        </BatteryReport>
        """;

    private const string Page = """
        <html xmlns:bat="http://schemas.microsoft.com/battery/2012"><head><script>for (i = 0; i<n; i++) { s = '<td>"'; }</script></head><body>
        <table><tr><td class="label">名</td><td>PC</td></tr></table>
        <table><tr><td><span class="label">甲</span></td><td>50_000 mWh</td><td>20_000 mWh</td></tr>
        <tr><td><span class="label">乙</span></td><td>40_000 mWh</td><td>19_000 mWh</td></tr>
        <tr><td><span class="label">丙</span></td><td>7</td><td>-</td></tr></table>
        <table><tr class="odd"><td class="dateTime">2025-01-02 10:00:00</td><td class="state">Active</td><td class="acdc">x</td><td>90 %</td><td>36_000 mWh</td></tr>
        <tr class="even dc"><td class="dateTime">11:00:00</td><td class="state">Active</td><td class="acdc">y</td><td>90 %</td><td>36_000 mWh</td></tr></table>
        <table><tr class="even dc"><td class="dateTime">11:00:00</td><td class="state">Active</td><td class="hms">25:00:00</td><td>60 %</td><td>25_000 mWh</td></tr></table>
        </body></html>
        """;

    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Theory]
    [InlineData(",", "utf-8")]
    [InlineData(".", "utf-16")]
    [InlineData("\u00A0", "latin1")]
    [InlineData("\u202F", "utf-8")]
    [InlineData("&nbsp;", "utf-16BE")]
    [InlineData("’", "utf-8")]
    [InlineData("", "utf-8")]
    public void A_page_reads_alike_in_any_language_separator_and_encoding(string separator, string encoding)
    {
        File.WriteAllText(
            folder["report.xml"],
            Page.Replace("_", separator, StringComparison.Ordinal),
            Encoding.GetEncoding(encoding)
        );

        var report = BatteryReportFile.Read(folder["report.xml"]);

        Assert.Equal([new ReportedBattery(50000, 40000, 7), new ReportedBattery(20000, 19000, null)], report.Batteries);
        Assert.Equal(
            new BatteryDrain(
                new ChargeLevel(new DateTime(2025, 1, 2, 11, 0, 0), 36000, 90),
                null,
                90000,
                25000,
                "active"
            ),
            Assert.Single(report.Drains)
        );
        Assert.Empty(report.Warnings());
    }

    [Theory]
    [InlineData(240, 12000, true)]
    [InlineData(5, 12000, true)]
    [InlineData(600, 12000, false)]
    public void A_fall_faster_than_a_battery_can_discharge_is_kept_out_of_the_mean(int seconds, int mwh, bool isCliff)
    {
        var report = Read(
            Xml.Replace(
                """Duration="20000000" Ac="0" EntryType="Active" Discharge="100" """.TrimEnd(),
                $"""Duration="{seconds}0000000" Ac="0" EntryType="Active" Discharge="{mwh}" """,
                StringComparison.Ordinal
            )
        );

        Assert.Equal(isCliff, report.Watts(report.Drains[1]) is null);
        Assert.Equal(isCliff ? 5000 : 5000 + mwh, report.Totals().First().Mwh);
        Assert.Equal(isCliff, report.Warnings().Any(text => text.Contains("gauge fell", StringComparison.Ordinal)));
    }

    [Fact]
    public void A_device_that_never_ends_is_refused_at_the_limit()
    {
        Assert.SkipWhen(OperatingSystem.IsWindows(), "Windows has no /dev/zero.");

        Assert.Contains(
            "over 16 MB",
            Assert.Throws<BadInputException>(() => BatteryReportFile.Read("/dev/zero")).Message
        );
    }

    [Fact]
    public void Only_a_drain_longer_than_a_gauges_period_has_watts()
    {
        var report = Read(Xml);

        Assert.Equal(
            [(3600, 5), (2, null), (0, null)],
            report.Drains.Select(drain => (drain.Seconds, report.Watts(drain)))
        );
        Assert.Equal(20, report.Batteries[0].WearPercent!.Value, 9);
    }

    [Theory]
    [InlineData("Capacity>0<", "Capacity>1<", "relative")]
    [InlineData("LongTerm>1<", "LongTerm>0<", "UPS")]
    [InlineData("50000", "50", "implausible")]
    public void What_is_not_energy_gives_no_watts_and_says_so(string from, string to, string words)
    {
        var report = Read(Xml.Replace(from, to, StringComparison.Ordinal));

        Assert.Equal((null, null), (report.Watts(report.Drains[0]), report.FullJoules));
        Assert.Contains(words, Assert.Single(report.Warnings()));
    }

    [Fact]
    public void A_page_cut_short_loses_its_last_row_and_says_so()
    {
        var page = Page.Replace('_', ',');

        var report = Read(page[..page.LastIndexOf("00 mWh", StringComparison.Ordinal)]);

        Assert.Empty(report.Drains);
        Assert.Contains("cut short", Assert.Single(report.Warnings()));
    }

    [Theory]
    [InlineData("", "is empty")]
    [InlineData("<html><body><table><tr><td>5 mWh</td></tr></table></body></html>", "not a battery report")]
    [InlineData("<BatteryReport><Batteries>", "cut short or broken at line 1")]
    [InlineData("<BatteryReport/>", "no list of batteries")]
    [InlineData(
        "<BatteryReport><Batteries><Battery><DesignCapacity>5,4</DesignCapacity></Battery></Batteries></BatteryReport>",
        "DesignCapacity in the Battery at line 1"
    )]
    public void Other_files_are_refused_with_the_cause(string text, string words) =>
        Assert.Contains(words, Refusal(text));

    [Fact]
    public void A_decimal_is_not_mistaken_for_thousands() =>
        Assert.Contains(
            "'50.5 mWh' is not a whole number",
            Refusal(Page.Replace("50_000", "50.5", StringComparison.Ordinal).Replace('_', ','))
        );

    [Fact]
    public void An_entity_is_never_fetched()
    {
        var outside = new Uri(folder.Write("outside.txt", "50000"));
        var text = Xml.Replace("?>", $"?><!DOCTYPE r [<!ENTITY e SYSTEM '{outside}'>]>", StringComparison.Ordinal)
            .Replace("50000", "&e;", StringComparison.Ordinal);

        Assert.Contains("broken", Refusal(text));
    }

    [Fact]
    public void Size_and_depth_do_no_harm()
    {
        var deep = string.Concat(Enumerable.Repeat("<b>", 50_000)) + string.Concat(Enumerable.Repeat("</b>", 50_000));

        Assert.Contains("over 16 MB", Refusal(new string(' ', BatteryReportFile.MaxBytes + 1)));
        Assert.Single(Read(Page.Replace('_', ',').Replace("PC", deep, StringComparison.Ordinal)).Drains);
        Assert.Contains("broken at line 3", Refusal(Xml.Replace("40000", deep, StringComparison.Ordinal)));
    }

    [Fact]
    public void A_report_that_powercfg_makes_is_read_and_then_deleted()
    {
        if (OperatingSystem.IsWindows())
        {
            Assert.Skip("The stand-in for powercfg is a shell script.");
            return;
        }

        var script = folder.Write(
            "powercfg",
            $"#!/bin/sh\n[ \"$1 $2 $3\" = '/batteryreport /xml /output' ] && cp '{folder.Write("made.xml", Xml)}' \"$4\" && printf %s \"$4\" > '{folder["path"]}'\n"
        );
        File.SetUnixFileMode(script, UnixFileMode.UserRead | UnixFileMode.UserExecute);

        Assert.Equal(144_000, BatteryReportFile.Generate(script).FullJoules);
        Assert.False(File.Exists(File.ReadAllText(folder["path"])));
        Assert.Throws<EnergySourceException>(() => BatteryReportFile.Generate(folder["missing"]));
    }

    private BatteryReport Read(string text) => BatteryReportFile.Read(folder.Write("report.html", text));

    private string Refusal(string text) => Assert.Throws<BadInputException>(() => Read(text)).Message;
}
