using System.Globalization;
using Bench.App.Import.BatteryReports;

namespace Bench.App.Tests.Import.BatteryReports;

/// <summary>Reports that Windows wrote, against figures worked out from them independently.</summary>
public sealed class RealBatteryReportTests
{
    [Fact]
    public void A_fortnight_in_XML()
    {
        var report = Read("inspiron5515.xml");
        var active = report.Drains.Where(drain => drain.State == "active").ToList();
        var largest = report.Drains.MaxBy(drain => drain.Mwh)!;

        Assert.Equal([new ReportedBattery(54000, 45720, 0)], report.Batteries);
        Assert.Equal(
            (178, 19, 302, 17145),
            (report.Levels.Count, report.History.Count, report.Segments.Count, report.Levels[^1].Mwh)
        );
        Assert.Equal(
            (59, 412950, 179098.8),
            (active.Count, active.Sum(drain => drain.Mwh), Math.Round(active.Sum(drain => drain.Seconds), 1))
        );
        Assert.Equal(
            ("2023-11-23 12:29:38Z", 34185, 12327.456, 9.9831),
            (
                $"{largest.StartUtc:u}",
                largest.Mwh,
                Math.Round(largest.Seconds, 3),
                Math.Round(report.Watts(largest)!.Value, 4)
            )
        );
        Assert.Equal(new TimeSpan(5, 45, 0), largest.Start - largest.StartUtc);
        Assert.Equal(403320, report.Segments.Sum(segment => segment.From.Mwh - segment.To.Mwh));
        Assert.Equal(
            (5, 19),
            (
                report.Segments.Count(segment => segment.To.Mwh > segment.From.Mwh),
                report.Segments.Count(segment => segment.To.Time == segment.From.Time)
            )
        );
    }

    [Fact]
    public void A_gauge_that_falls_back_from_its_design_capacity_is_no_drain_of_85_watts()
    {
        var report = Read("inspiron5515.xml");
        var active = report.Totals().Single(total => total.State == "active");

        Assert.Null(report.Watts(report.Drains.Single(drain => drain.Mwh == 9495)));
        Assert.Equal((59 - 5, 412950 - 9495 - 13965 - 9960 - 14295 - 9210), (active.Count, active.Mwh));
        Assert.Contains(report.Warnings(), warning => warning.Contains("design capacity", StringComparison.Ordinal));
    }

    [Fact]
    public void Two_packs_are_listed_and_added()
    {
        var report = Read("two-batteries.xml");

        Assert.Equal(
            [new ReportedBattery(23540, 19450, 173), new ReportedBattery(26060, 17860, 143)],
            report.Batteries
        );
        Assert.Equal(
            (37310 * 3.6, 2, 5, 0),
            (report.FullJoules, report.Levels.Count, report.History.Count, report.Drains.Count)
        );
    }

    [Fact]
    public void A_desktop_has_no_battery_and_not_an_empty_one()
    {
        var report = Read("no-battery.xml");

        Assert.Equal((0, 0, null), (report.Batteries.Count, report.Drains.Count, report.FullJoules));
        Assert.Contains("no battery", Assert.Single(report.Warnings()));
    }

    [Theory]
    [InlineData(
        "thinkpad-win11",
        "52500 52340 19",
        "311 40720 39000 85 311",
        "190 31 2 210600",
        "2025-04-11T17:28:54 2339 18670 28.7354",
        "rose"
    )]
    [InlineData(
        "surface-pro4",
        "38152 23077 315",
        "85 5475 16267 1030 75",
        "35 18 2 19225",
        "2017-05-13T15:47:17 584 4440 27.3699",
        "1030 %"
    )]
    [InlineData(
        "hp-nbsp",
        "45030 25787 425",
        "16 24556 18388 100 10",
        "5 0 0 4504",
        "2024-05-12T21:53:39 955 2462 9.2808",
        null
    )]
    [InlineData(
        "hp-dot",
        "41050 33067 154",
        "28 32069 33067 100 19",
        "5 2 0 58502",
        "2024-06-29T10:12:51 6449 21988 12.2743",
        null
    )]
    [InlineData(
        "yoga-implausible",
        "60 24 ",
        "48 13 24 100 58",
        "21 11 0 59",
        "2019-08-29T13:08:44 4873 12 ",
        "implausible"
    )]
    public void Pages_in_every_locale(
        string name,
        string capacity,
        string usage,
        string drains,
        string largestActive,
        string? warning
    )
    {
        var report = Read(name + ".html");
        var battery = Assert.Single(report.Batteries);
        var largest = report.Drains.Where(drain => drain.State == "active").MaxBy(drain => drain.Mwh)!;

        Assert.Equal(capacity, $"{battery.DesignMwh} {battery.FullMwh} {battery.Cycles}");
        Assert.Equal(
            usage,
            $"{report.Levels.Count} {report.Levels[0].Mwh} {report.Levels[^1].Mwh} {report.Levels.Max(level => level.Percent)} {report.Segments.Count}"
        );
        Assert.Equal(
            drains,
            $"{report.Drains.Count} {report.Drains.Count(drain => drain.Mwh is null)} {report.Drains.Count(drain => drain.Mwh < 0)} {report.Drains.Sum(drain => drain.Mwh)}"
        );
        Assert.Equal(
            largestActive,
            string.Create(
                CultureInfo.InvariantCulture,
                $"{largest.Start:s} {largest.Seconds} {largest.Mwh} {report.Watts(largest):F4}"
            )
        );
        Assert.Contains(warning ?? "none", report.Warnings().FirstOrDefault() ?? "none");
        Assert.All(report.Drains, drain => Assert.InRange(drain.Seconds, 0, 7 * 86400));
        Assert.NotEmpty(report.History);
    }

    private static BatteryReport Read(string name) =>
        BatteryReportFile.Read(Repository.Shared($"samples/os/batteryreport-{name}"));
}
