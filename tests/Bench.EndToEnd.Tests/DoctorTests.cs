using System.Text.Json.Nodes;

namespace Bench.EndToEnd.Tests;

public sealed class DoctorTests : IDisposable
{
    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void It_observes_a_gauges_step_and_period()
    {
        using var device = new SimulatedDevice();
        device.PublishBattery(
            folder.Path,
            new BatteryGauge(StepJoules: 3.6, PeriodSeconds: 0.5, SmoothingSeconds: 0.5)
        );

        var doctor = Watched(device, "doctor", "--energy", $"battery:{folder.Path}", "--window", "5", "--json");

        var battery = JsonNode.Parse(doctor.Output)!["sources"]![0]!;
        Assert.Equal((0, "battery", null), (doctor.ExitCode, (string?)battery["name"], (string?)battery["problem"]));
        Assert.Equal(3.6, (double)battery["step_joules"]!, 0.01);
        Assert.Equal(0.5, (double)battery["period_seconds"]!, 0.2);
        Assert.Equal(4, (double)battery["idle_watts"]!, 0.6);
    }

    [Fact]
    public void A_sensor_that_ignores_the_load_is_a_problem()
    {
        // The device watches no process, so its rails only drift.
        using var device = new SimulatedDevice(driftWattsPerMinute: 0.1);
        device.PublishPowercap(folder.Path, periodSeconds: 0.1);

        var doctor = Cli.Run("doctor", "--energy", $"rapl:{folder.Path}", "--window", "2", "--json");

        var rail = JsonNode.Parse(doctor.Output)!["sources"]![0]!;
        Assert.Equal(1, doctor.ExitCode);
        Assert.Contains("did not rise while a core was busy", (string?)rail["problem"]);
        Assert.Null(rail["seconds_per_case"]);
    }

    [Fact]
    public void A_named_source_that_is_missing_is_a_failure_with_its_cure()
    {
        var doctor = Cli.Run("doctor", "--energy", $"battery:{folder["BAT9"]}");

        Assert.Equal(1, doctor.ExitCode);
        Assert.Contains("correct the path", doctor.Output);
        Assert.Contains("BouncyCastle", doctor.Output);
    }

    [Fact]
    public void A_self_test_cross_checks_two_sources_and_its_file_replays_to_the_same_figures()
    {
        using var device = new SimulatedDevice();
        device.PublishRails(folder["hwmon0"], periodSeconds: 0.25);
        device.PublishPowercap(folder["powercap"], periodSeconds: 0.25);

        var test = Watched(
            device,
            "doctor",
            "--self-test",
            "--energy",
            $"hwmon:{folder["hwmon0"]}",
            "--energy",
            $"rapl:{folder["powercap"]}",
            "--window",
            "4",
            "--out",
            folder["test.json"],
            "--json"
        );

        Assert.True(test.ExitCode == 0, test.Output + test.Error);
        Assert.Equal(1, (double)JsonNode.Parse(test.Output)!["pairs"]![0]!["ratio"]!, 0.15);
        Assert.DoesNotContain(folder.Path, File.ReadAllText(folder["test.json"]));
        Assert.Equal(test.Output, Cli.Run("doctor", "--replay", folder["test.json"], "--json").Output);
    }

    [Fact]
    public void A_baseline_is_kept_under_its_label_and_drawn()
    {
        using var device = new SimulatedDevice(idleWatts: 5.5);
        device.PublishRails(folder["hwmon0"], periodSeconds: 0.25);

        var baseline = Watched(
            device,
            "baseline",
            "--energy",
            $"hwmon:{folder["hwmon0"]}",
            "--label",
            "<screen> é",
            "--window",
            "3",
            "--out",
            folder["kept"],
            "--json"
        );

        Assert.True(baseline.ExitCode == 0, baseline.Error);
        Assert.Equal(5.5, (double)JsonNode.Parse(baseline.Output)!["baselines"]![0]!["watts"]!, 0.2);
        Assert.True(File.Exists(folder["kept/baselines.png"]));
        Assert.Contains("<screen> é", Cli.Run("baseline", "--list", "--out", folder["kept"]).Output);
    }

    // The program's own start-up would count as load, and on a crowded machine it can last into the first idle window.
    private static Finished Watched(SimulatedDevice device, params string[] arguments)
    {
        using var program = Cli.Start(arguments);
        device.Watch(program.Process.Id, includeParent: false);
        return program.Wait();
    }
}
