using System.Text.Json;

namespace Bench.EndToEnd.Tests;

public sealed class BatteryReportTests
{
    private const string Report = """
        <BatteryReport xmlns="http://schemas.microsoft.com/battery/2012">
          <SystemInformation><ComputerName>PRIVATE</ComputerName></SystemInformation>
          <Batteries><Battery><SerialNumber>PRIVATE</SerialNumber><DesignCapacity>50000</DesignCapacity><FullChargeCapacity>40000</FullChargeCapacity><CycleCount>7</CycleCount></Battery></Batteries>
          <RecentUsage>
            <UsageEntry Timestamp="2025-01-02T09:00:00Z" LocalTimestamp="2025-01-02T10:00:00" Duration="36000000000" Ac="0" EntryType="Active" ChargeCapacity="30000" Discharge="5000" FullChargeCapacity="40000"/>
          </RecentUsage>
        </BatteryReport>
        """;

    [Fact]
    public void Json_has_the_promised_names_and_nothing_is_written_unasked()
    {
        using var folder = new TempFolder();

        var finished = Cli.Run("battery-report", folder.Write("report.html", Report), "--json");

        var json = JsonDocument.Parse(finished.Output).RootElement;
        Assert.Equal(0, finished.ExitCode);
        Assert.StartsWith(
            """[{"design_mwh":50000,"full_mwh":40000,"cycles":7,""",
            JsonSerializer.Serialize(json.GetProperty("batteries"))
        );
        Assert.Equal(
            """[{"start":"2025-01-02T09:00:00Z","seconds":3600,"mwh":5000,"watts":5,"state":"active"}]""",
            JsonSerializer.Serialize(json.GetProperty("drains"))
        );
        Assert.DoesNotContain("PRIVATE", finished.Output);
        Assert.Single(Directory.GetFileSystemEntries(folder.Path));
    }

    [Fact]
    public void Its_capacity_feeds_the_figures_per_charge()
    {
        using var folder = new TempFolder();

        Assert.Equal(Charge("40Wh"), Charge(folder.Write("report.xml", Report)));

        string Charge(string battery)
        {
            var finished = Cli.Run(
                "model",
                "charge",
                "--device",
                "hx2790",
                "--only",
                "sha1",
                "--battery",
                battery,
                "--out",
                folder["plots"],
                "--json"
            );
            Assert.Contains("144000", finished.Output);
            return finished.Output;
        }
    }

    [Fact]
    public void The_terminal_shows_wear_and_watts_and_plots_go_where_asked()
    {
        using var folder = new TempFolder();

        var finished = Cli.Run("battery-report", folder.Write("report.xml", Report), "--out", folder["plots"]);

        Assert.Equal(0, finished.ExitCode);
        Assert.Contains("20.0 %", finished.Output);
        Assert.Matches(@"5\.00 W +8 h", finished.Output);
        Assert.Equal(
            ["battery-charge.png", "battery-charge.svg", "battery-drains.png", "battery-drains.svg"],
            Directory.GetFiles(folder["plots"]).Select(Path.GetFileName).Order()
        );
    }

    [Fact]
    public void Another_file_is_bad_input()
    {
        using var folder = new TempFolder();

        var finished = Cli.Run("battery-report", folder.Write("report.xml", "hello"));

        Assert.Equal((2, ""), (finished.ExitCode, finished.Output));
        Assert.Contains("powercfg /batteryreport", finished.Error);
    }
}
