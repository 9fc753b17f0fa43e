using System.Diagnostics;
using System.Globalization;

namespace Bench.Energy.Tests.Estimation;

public sealed class SimulatedDeviceTests
{
    [Fact]
    public void Power_follows_the_processor_time_of_descendants_that_have_exited()
    {
        var bash = Repository.Tool("bash");
        using var folder = new TempFolder();
        using var device = new SimulatedDevice(idleWatts: 2, wattsPerCore: 10);
        device.PublishBattery(folder.Path, new BatteryGauge(StepJoules: 0.036, PeriodSeconds: 0.05));
        using var shell = new ChildProcess(
            bash,
            ["-c", "sleep 0.3; (for ((i = 0; i < 100000; i++)); do :; done); times; sleep 0.5"],
            new Dictionary<string, string> { ["LC_ALL"] = "C" }
        );
        device.Watch(shell.Process.Id, includeParent: false);

        // The second line of `times` is the children's user and system time, as "0m0.210s 0m0.001s".
        var used = shell
            .Wait()
            .Output.Split('\n')[1]
            .Split(' ')
            .Sum(time => double.Parse(time[2..^1], CultureInfo.InvariantCulture));
        device.Dispose();

        Assert.InRange(
            device.NetJoulesBetween(device.Started, Stopwatch.GetTimestamp()) / 10,
            used - 0.03,
            used + 0.03
        );
        var drained =
            144_000 - (double.Parse(File.ReadAllText(folder["energy_now"]), CultureInfo.InvariantCulture) * 3.6e-3);
        Assert.InRange(drained, 10 * used, device.Joules + 0.2);
    }
}
