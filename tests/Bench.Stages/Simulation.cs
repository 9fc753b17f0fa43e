using Bench.EndToEnd.Tests;
using Bench.Testing;

namespace Bench.Stages;

/// <summary>Runs a command on a simulated device, whose power follows the processor time that the command uses.</summary>
internal static class Simulation
{
    public static int BesideBattery(string supplies, string[] command)
    {
        using var device = OnBattery(supplies);
        return Relay(device, command);
    }

    public static int BesideCounter(string zones, string[] command)
    {
        using var device = new SimulatedDevice();
        device.PublishPowercap(zones, periodSeconds: 0.02);
        return Relay(device, command);
    }

    /// <summary>Prints by how many percent the worst J/op of the command's run misses the truth; NaN if it has none.</summary>
    public static int PrintJoulesError(string supplies, string runFolder, string[] command)
    {
        using var device = OnBattery(supplies);
        var run = SimulatedRun.Of(device, command, runFolder);
        Console.Error.Write(run.Messages);
        Console.WriteLine($"{run.WorstErrorPercent:0.00}");
        return 0;
    }

    // Wine takes a device without a Mains folder to be on mains.
    private static SimulatedDevice OnBattery(string supplies)
    {
        var mains = Directory.CreateDirectory(Path.Combine(supplies, "AC")).FullName;
        File.WriteAllText(Path.Combine(mains, "type"), "Mains\n");
        File.WriteAllText(Path.Combine(mains, "online"), "0\n");
        var device = new SimulatedDevice();
        device.PublishBattery(Path.Combine(supplies, "BAT0"), new BatteryGauge { CountsCharge = true });
        return device;
    }

    private static int Relay(SimulatedDevice device, string[] command)
    {
        using var child = new ChildProcess(command[0], command[1..]);
        device.Watch(child.Process.Id);
        var finished = child.Wait();
        Console.Out.Write(finished.Output);
        Console.Error.Write(finished.Error);
        return finished.ExitCode;
    }
}
