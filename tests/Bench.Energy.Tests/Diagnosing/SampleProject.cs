namespace Bench.Energy.Tests.Diagnosing;

/// <summary>
/// Uses the package as its users do: from a project of its own, in a process of its own, here on a simulated battery.
/// </summary>
internal sealed class SampleProject : IDisposable
{
    private static readonly string Project = Path.Combine(Repository.Root, "samples", "EnergySample");
    private static readonly Lazy<string> Program = new(Build);

    public SampleProject() =>
        Device.PublishBattery(
            Folder["BAT0"],
            new BatteryGauge(StepJoules: 0.0036, PeriodSeconds: 0.1, SmoothingSeconds: 0)
        );

    public TempFolder Folder { get; } = new();

    public SimulatedDevice Device { get; } = new(idleWatts: 1, wattsPerCore: 6);

    public Finished Run(params string[] arguments)
    {
        var environment = new Dictionary<string, string>
        {
            ["BENCH_ENERGY_SOURCE"] = $"battery:{Folder["BAT0"]}",
            ["BENCH_ENERGY_QUICK"] = "1",
        };
        using var sample = new ChildProcess(
            Repository.Tool("dotnet"),
            [Program.Value, .. arguments],
            environment,
            Project
        );
        Device.Watch(sample.Process.Id);
        return sample.Wait();
    }

    public void Dispose()
    {
        Device.Dispose();
        Folder.Dispose();
    }

    private static string Build()
    {
        var built = ChildProcess.Run(
            Repository.Tool("dotnet"),
            "build",
            Project,
            "--disable-build-servers",
            "-getProperty:TargetPath",
            "-t:Build"
        );
        Assert.True(built.ExitCode == 0, built.ToString());
        return built.Output.Trim();
    }
}
