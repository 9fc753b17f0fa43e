using Bench.Energy.Platform;
using Bench.Energy.Platform.MacOS;
using Bench.Energy.Sources;

namespace Bench.Energy.Tests.Platform.MacOS;

public sealed class MacSourcesTests
{
    private readonly SensorBench bench = new();

    [Theory]
    [InlineData(
        "\"CurrentCapacity\" = 80\n\"MaxCapacity\" = 100\n\"AppleRawMaxCapacity\" = 5000\n\"AppleRawCurrentCapacity\""
    )]
    [InlineData("\"MaxCapacity\" = 5000\n\"CurrentCapacity\"")]
    public void The_battery_is_read_in_mAh_on_either_kind_of_Mac(string capacityKeys)
    {
        var (milliampHours, external) = (4000, "No");
        using var source = BatterySource.Open(new MacBatteries(Registry), bench)!;
        Assert.Equal(new BatteryState(0.8, 216_000, Discharging: true), source.State());
        bench.Read(source);
        milliampHours -= 10;

        var reading = bench.Read(source);

        Assert.Equal(432, reading.Joules!.Value, 6);
        Assert.Equal(1.582 * 12, reading.Watts!.Value, 6);
        external = "Yes";
        Assert.Equal("the charger is plugged in", bench.Read(source).Fault);

        string Registry() =>
            $$"""
                +-o AppleSmartBattery  <class AppleSmartBattery, id 0x1000002d3, registered, matched, active, busy 0 (0 ms), retain 8>
                    {
                      "BatteryData" = {"Voltage"=1,"MaxCapacity"=2}
                      "InstantAmperage" = 18446744073709550034
                      "ExternalConnected" = {{external}}
                      "IsCharging" = No
                      {{capacityKeys}} = {{milliampHours}}
                      "Voltage" = 12000
                    }
                """;
    }

    [Fact]
    public void A_Mac_without_a_battery_has_none() =>
        Assert.Null(BatterySource.Open(new MacBatteries(() => ""), bench));

    [Fact]
    public void Powermetrics_counts_each_sample_marks_a_gap_and_says_when_it_has_stopped()
    {
        using var source = Powermetrics(null, Plist(1000), Plist(2000), "<plist><dict>\n", Plist(4000));
        var readings = new List<Reading>();

        Assert.Throws<EnergySourceException>(() =>
            SpinWait.SpinUntil(
                () =>
                {
                    source.Read(readings);
                    return false;
                },
                TimeSpan.FromMinutes(1)
            )
        );

        Assert.Equal(
            [new Channel("combined", Boundary.CpuPackage), new Channel("cpu", Boundary.CpuCores)],
            source.Info.Channels
        );
        Assert.Equal(
            [new Reading(0, 0, 1, 2), new Reading(0, 0, 3, 4, "powermetrics left out a sample")],
            readings.Where(reading => reading.Channel == 0)
        );
    }

    [Fact]
    public void Powermetrics_without_figures_is_refused()
    {
        Assert.Contains("no power figures", Assert.Throws<EnergySourceException>(() => Powermetrics(null)).Message);
        Assert.Contains(
            "0 W",
            Assert
                .Throws<EnergySourceException>(() =>
                    Powermetrics(null, PowermetricsReaderTests.Plist(30, cpuMilliwatts: 0))
                )
                .Message
        );
        Assert.Contains(
            "combined, cpu",
            Assert.Throws<EnergySourceException>(() => Powermetrics("dram", Plist(30))).Message
        );
    }

    private static string Plist(double milliwatts) => PowermetricsReaderTests.Plist(milliwatts);

    private PowermetricsSource Powermetrics(string? channel, params string[] samples)
    {
        var output = new StringReader(string.Join('\0', samples));
        return new PowermetricsSource(output, output, channel, bench);
    }
}
