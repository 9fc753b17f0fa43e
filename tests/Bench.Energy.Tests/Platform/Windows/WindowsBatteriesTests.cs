using Bench.Energy.Platform;
using Bench.Energy.Platform.Windows;
using Bench.Energy.Sources;

namespace Bench.Energy.Tests.Platform.Windows;

public sealed class WindowsBatteriesTests
{
    private readonly FakeWindows windows = new();
    private readonly SensorBench bench = new();

    [Fact]
    public void Capacity_used_becomes_joules_and_a_negative_rate_watts()
    {
        var battery = new FakeBattery { GrantedAccess = 0x80000000 };
        using (var source = Open(battery)!)
        {
            bench.Read(source);
            battery.Capacity -= 10;

            Assert.Equal(new Reading(2, 0, 36, 6), bench.Read(source));
            Assert.Equal(new BatteryState(0.7998, 180_000, Discharging: true), source.State());
            Assert.Empty(source.Info.Warnings);
        }

        Assert.Equal(0, windows.OpenHandles);
    }

    [Fact]
    public void A_driver_that_never_answers_is_refused_after_the_time_limit()
    {
        var answer = new TaskCompletionSource();
        windows.Devices.Add(new FakeBattery { Answering = answer.Task });
        using var batteries = new TimeLimitedBatteries(
            () => new WindowsBatteries(windows),
            TimeSpan.FromMilliseconds(20)
        );

        var refusal = Assert.Throws<EnergySourceException>(() => BatterySource.Open(batteries, bench));

        Assert.Contains("does not answer", refusal.Message);
        answer.SetResult();
    }

    [Fact]
    public void A_call_that_hangs_is_not_made_again_until_it_has_returned()
    {
        var answer = new TaskCompletionSource<string>();
        using var caller = new TimeLimitedCaller(TimeSpan.FromMilliseconds(20));

        Assert.Null(caller.Call(Hang));
        Assert.Null(caller.Call(() => "too early"));

        answer.SetResult("late");
        Assert.True(SpinWait.SpinUntil(() => caller.Call(() => "again") == "again", TimeSpan.FromMinutes(1)));

        string Hang() => answer.Task.GetAwaiter().GetResult();
    }

    [Fact]
    public void Two_packs_with_one_tag_are_summed_without_the_UPS_or_the_empty_bay()
    {
        FakeBattery first = new(),
            second = new() { PowerState = 0, Rate = 0 };
        using var source = Open(
            first,
            second,
            new FakeBattery { Tag = 0 },
            new FakeBattery { Capabilities = 0xE0000000, PowerState = 1 }
        )!;
        bench.Read(source);
        (first.Capacity, second.Capacity, second.PowerState, second.Rate) = (39_990, 39_980, 2, -1500);

        Assert.Equal(new Reading(2, 0, 108, 7.5), bench.Read(source));

        second.Rate = int.MinValue;
        Assert.Equal(new Reading(3, 0, 108, null), bench.Read(source));
    }

    [Theory]
    [InlineData(433)]
    [InlineData(2)]
    public void A_changed_tag_is_a_fault_and_counting_goes_on_without_a_jump(int staleTagError)
    {
        var battery = new FakeBattery { StaleTagError = staleTagError };
        using var source = Open(battery)!;
        bench.Read(source);
        (battery.Tag, battery.Capacity) = (2, 20_000);
        Assert.Contains("changed", bench.Read(source).Fault);

        bench.Read(source);
        battery.Capacity -= 10;

        Assert.Equal(new Reading(4, 0, 36, 6), bench.Read(source));
    }

    [Theory]
    [InlineData(1u, 40_000u, "the charger is plugged in")]
    [InlineData(3u, 40_000u, "the charger is plugged in")]
    [InlineData(5u, 40_000u, "the battery is charging")]
    [InlineData(2u, 0xFFFFFFFFu, "the battery reports an unknown value")]
    public void Trouble_midway_is_a_fault(uint powerState, uint capacity, string fault)
    {
        var battery = new FakeBattery();
        using var source = Open(battery)!;
        (battery.PowerState, battery.Capacity) = (powerState, capacity);

        Assert.Equal(fault, bench.Read(source).Fault);
    }

    [Fact]
    public void A_failed_request_is_no_reading_and_a_new_bay_is_noticed()
    {
        var battery = new FakeBattery();
        using var source = Open(battery)!;
        battery.Error = 31;
        Assert.Empty(bench.ReadAll(source));

        battery.Error = 0;
        windows.Devices.Add(new FakeBattery());
        var readings = Enumerable.Range(0, 25).Select(_ => bench.Read(source)).ToList();

        Assert.Contains(readings, reading => reading.Fault is not null);
        Assert.Equal((12, null), (readings[^1].Watts, readings[^1].Fault));
    }

    [Theory]
    [InlineData(0xC0000000u, 50_000u, 2u, "relative units")]
    [InlineData(0x80000000u, 60u, 2u, "relative units")]
    [InlineData(0xA0000000u, 50_000u, 2u, "UPS")]
    [InlineData(0x80000000u, 50_000u, 1u, "unplug")]
    public void What_cannot_measure_is_refused_at_open(uint capabilities, uint full, uint powerState, string words)
    {
        var error = Assert.Throws<EnergySourceException>(() =>
            Open(
                new FakeBattery
                {
                    Capabilities = capabilities,
                    Full = full,
                    PowerState = powerState,
                }
            )
        );

        Assert.Contains(words, error.Message);
        Assert.Equal(0, windows.OpenHandles);
    }

    [Fact]
    public void Where_a_driver_cannot_be_opened_the_summary_serves_for_all()
    {
        windows.Summary = Summary(remaining: 48_000);
        using var source = Open(new FakeBattery(), new FakeBattery { GrantedAccess = 0 })!;
        bench.Read(source);
        windows.Summary = Summary(remaining: 47_990);

        Assert.Equal(new Reading(2, 0, 36, 4.5), bench.Read(source));
        Assert.Contains("summary", Assert.Single(source.Info.Warnings));
    }

    [Fact]
    public void The_summary_of_a_UPS_is_refused()
    {
        (windows.Summary, windows.SummaryIsUps) = (Summary(remaining: 48_000), true);

        Assert.Contains("UPS", Assert.Throws<EnergySourceException>(() => Open()).Message);
    }

    [Fact]
    public void A_desktop_has_no_battery() => Assert.Null(Open());

    private static byte[] Summary(uint remaining) =>
        [0, 1, 0, 1, 0, 0, 0, 0, .. FakeWindows.Words(60_000, remaining, -4500, 28_800, 0, 0)];

    private BatterySource? Open(params FakeBattery[] batteries)
    {
        windows.Devices.AddRange(batteries);
        return BatterySource.Open(new WindowsBatteries(windows), bench);
    }
}
