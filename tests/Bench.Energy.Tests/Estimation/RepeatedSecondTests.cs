namespace Bench.Energy.Tests.Estimation;

/// <summary>Snapdragon's driver adds up the firmware's one-second means on a timer of its own.</summary>
public sealed class RepeatedSecondTests
{
    private const int Devices = 40;

    [Theory]
    [InlineData(1.016)]
    [InlineData(0.984)]
    public void The_interval_holds_the_truth_though_a_second_is_repeated_or_skipped_each_minute(double firmwareClock)
    {
        var covered = Enumerable
            .Range(1, Devices)
            .Count(seed =>
            {
                using var rig = new Rig(Rig.Rails with { FirmwareClock = firmwareClock }, seed: seed);
                var watts = rig.Measure().Energy!.NetWatts;
                return watts.Low <= Rig.LoadWatts && Rig.LoadWatts <= watts.High;
            });

        // A true 95 % gives fewer than 36 of 40 once in 20 such samples.
        Assert.InRange(covered, 36, Devices);
    }
}
