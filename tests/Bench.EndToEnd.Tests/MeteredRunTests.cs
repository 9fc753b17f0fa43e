using Bench.Core.Results;

namespace Bench.EndToEnd.Tests;

// The simulated device runs in real time, and other tests would take its load's core away.
[Collection(nameof(MeteredRunTests)), CollectionDefinition(nameof(MeteredRunTests), DisableParallelization = true)]
public sealed class MeteredRunTests : IDisposable
{
    private static readonly BatteryGauge QuickGauge = new(StepJoules: 0.36, PeriodSeconds: 0.25, SmoothingSeconds: 0.5);
    private static readonly string[] OneCase = ["sha256", "--provider", "bc", "--size", "16KiB"];

    private readonly TempFolder folder = new();

    private string Battery => $"battery:{folder["BAT0"]}";

    public void Dispose() => folder.Dispose();

    [Fact]
    public void A_battery_that_discharges_gives_megabytes_per_joule()
    {
        using var device = new SimulatedDevice();
        device.PublishBattery(folder["BAT0"], QuickGauge);

        var metered = PacedRun.Of(device, folder["run"], "--energy", Battery, "--window", "6");

        Assert.InRange(metered.ErrorPercent, 0, 10);

        // The paced operation spends most of its time in the kernel, which is still its own process.
        Assert.False(metered.Result.HasNote(Note.OutOfProcess));
        Assert.Contains("of a full battery", metered.Simulated.Messages);
        Assert.Contains("short burst", metered.Simulated.Messages);
        var row = Assert.Single(RunTable.Read(folder["run"]));
        Assert.Equal(("measured", "battery"), (row["energy_basis"], row["energy_boundary"]));
        Assert.InRange(row.Number("joules_per_op"), row.Number("joules_low"), row.Number("joules_high"));
        var accepted = RunFile
            .Load(folder["run"])
            .Windows.Where(window => window is { Kind: WindowKind.Load, Refusal: null });
        var meteredNs =
            accepted.Sum(load => load.EndSeconds - load.StartSeconds) * 1e9 / accepted.Sum(load => load.Operations);
        Assert.Equal(1, row.Number("metered_ns_per_op") / meteredNs!.Value, 1e-5);
        Assert.True(row.Number("gross_joules_per_op") > row.Number("joules_per_op"));
        Assert.Equal(1, 16384 / 1e6 / row.Number("joules_per_op") / row.Number("mb_per_j"), 1e-6);
        Assert.True(File.ReadLines(folder["run/power.csv"]).Count() > 20);
        Assert.Contains("MB/J", File.ReadAllText(folder["run/report.md"]));
    }

    [Fact]
    public void A_named_battery_that_charges_gives_times_the_reason_and_a_failure()
    {
        WriteBattery("Charging", percent: 50);

        var run = Cli.Run(["run", .. OneCase, "--energy", Battery, "--out", folder["run"]]);

        var row = Assert.Single(RunTable.Read(folder["run"]));
        Assert.Equal((1, "ok", ""), (run.ExitCode, row["status"], row["joules_per_op"]));
        Assert.Contains("unplug", run.Error, StringComparison.OrdinalIgnoreCase);
    }

    [Fact]
    public void A_battery_at_its_floor_stops_the_run_ready_to_resume()
    {
        WriteBattery("Discharging", percent: 10);

        var run = Cli.Run(["run", .. OneCase, "--energy", Battery, "--out", folder["run"]]);

        Assert.Equal(1, run.ExitCode);
        Assert.Contains("charge floor is 15 %", run.Error);
        Assert.Contains("--resume", run.Error);
        Assert.Empty(RunFile.Load(folder["run"]).Results);
    }

    [Fact]
    public void A_dry_run_says_how_many_charges_the_plan_needs()
    {
        WriteBattery("Discharging", percent: 50);

        var one = Cli.Run(["run", .. OneCase, "--energy", Battery, "--dry-run"]);
        var many = Cli.Run("run", "hash", "signature", "--energy", Battery, "--dry-run");

        Assert.Contains("Battery: 1 charge ", one.Output);
        Assert.Matches(@"Battery: \d+ charges .*--resume", many.Output);
    }

    [Fact]
    public void Assumed_power_is_marked_wherever_its_joules_appear()
    {
        var run = Cli.Run(["run", .. OneCase, "--energy", "assume,watts=4.5", "--out", folder["run"]]);

        var row = Assert.Single(RunTable.Read(folder["run"]));
        Assert.Equal((0, "assumed"), (run.ExitCode, row["energy_basis"]));
        Assert.Equal(1, row.Number("ns_per_op") * 4.5e-9 / row.Number("joules_per_op"), 1e-6);
        Assert.All(
            [run.Output, File.ReadAllText(folder["run/report.md"]), File.ReadAllText(folder["run/report.html"])],
            text => Assert.Contains("assumed", text)
        );
    }

    private void WriteBattery(string status, int percent)
    {
        foreach (
            var (name, value) in new (string, object)[]
            {
                ("type", "Battery"),
                ("status", status),
                ("energy_full", 50_000_000),
                ("energy_now", percent * 500_000),
                ("power_now", 5_000_000),
            }
        )
        {
            folder.Write($"BAT0/{name}", $"{value}\n");
        }
    }
}
