using System.Globalization;
using Bench.Energy.Sources;
using Bench.Testing.Meters;

namespace Bench.Energy.Tests.Sources.Meters;

public sealed class UsbMeterTests
{
    [Theory]
    [InlineData("KM003C")]
    [InlineData("KM003C on serial")]
    public void A_real_KM003Cs_replies_give_their_known_energy(string model)
    {
        var capture = File.ReadLines(Repository.Shared("samples/meters/km003c-wire-replies.txt"))
            .Select(line => line.Split(' '))
            .Select(cells =>
                (Seconds: double.Parse(cells[0], CultureInfo.InvariantCulture), Reply: Convert.FromHexString(cells[1]))
            )
            .ToList();
        var expected = File.ReadLines(Repository.Shared("samples/meters/expected.csv"))
            .Single(line => line.StartsWith("km003c", StringComparison.Ordinal))
            .Split(',')[5];
        using var rig = new MeterRig(MeterModel.Named(model));
        rig.Run(0.1);

        var watts = capture.ConvertAll(frame =>
        {
            ((FakeKm003c)rig.Fake).Recorded.Enqueue(frame.Reply);
            var reading = Assert.Single(rig.Run(0.001));

            // The capture begins with no charger plugged in.
            Assert.True(reading.Watts > 0 || reading.Fault == "there is no voltage on the meter's lead", reading.Fault);
            return reading.Watts ?? 0;
        });

        var joules = Enumerable
            .Range(1, watts.Count - 1)
            .Sum(index =>
                (watts[index - 1] + watts[index]) / 2 * (capture[index].Seconds - capture[index - 1].Seconds)
            );
        Assert.Equal(1, joules / double.Parse(expected, CultureInfo.InvariantCulture), 0.001);
    }

    [Fact]
    public void One_bad_checksum_costs_one_report_and_no_reconnection()
    {
        using var rig = new MeterRig(MeterModel.Named("FNB58"));
        rig.Run(1);
        rig.Fake.IsGarbled = true;
        rig.Run(0.01);
        rig.Fake.IsGarbled = false;
        rig.Run(1);

        var faults = rig.Readings.FindAll(reading => reading.Fault is not null);
        Assert.All(faults, reading => Assert.Contains("checksum", reading.Fault, StringComparison.Ordinal));
        Assert.InRange(faults[^1].Seconds - rig.Readings[rig.Readings.IndexOf(faults[0]) - 1].Seconds, 0.04, 0.1);
    }

    [Fact]
    public void A_battery_that_begins_to_assist_is_a_fault_until_it_stops()
    {
        using var rig = new MeterRig(MeterModel.Named("KM003C"));
        Assert.Empty(rig.Source.Info.Warnings);
        rig.BatteryFlow = BatteryFlow.Discharging;
        rig.Run(1.1);
        Assert.All(rig.Run(2), reading =>
            Assert.Contains("battery began to supply", reading.Fault, StringComparison.Ordinal)
        );

        rig.BatteryFlow = BatteryFlow.Resting;
        rig.Run(1.1);
        Assert.All(rig.Run(2), reading => Assert.Null(reading.Fault));
    }

    [Fact]
    public void A_charge_that_was_warned_of_is_a_fault_only_as_it_ends()
    {
        using var rig = new MeterRig(MeterModel.Named("KM003C")) { BatteryFlow = BatteryFlow.Charging };
        Assert.All(rig.Run(2), reading => Assert.Null(reading.Fault));
        rig.BatteryFlow = BatteryFlow.Resting;

        Assert.Single(rig.Run(3), reading => reading.Fault is not null);
    }
}
