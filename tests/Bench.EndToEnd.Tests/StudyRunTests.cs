using System.Diagnostics;
using Bench.Core.Results;

namespace Bench.EndToEnd.Tests;

public sealed class StudyRunTests : IDisposable
{
    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void A_narrowed_study_meters_its_peer_resumes_and_reports()
    {
        using var device = new SimulatedDevice();
        device.PublishRails(folder["hwmon"], periodSeconds: 0.1);
        using var peer = Process.Start(new ProcessStartInfo(Cli.Program, ["peer", "--listen", "127.0.0.1:0"]) { RedirectStandardOutput = true, RedirectStandardError = true })!;
        try
        {
            var address = peer.StandardOutput.ReadLine()!.Split(' ')[^1];
            using var program = Cli.Start("run", "--study", "rifa-letter", "rsa-512", "--op", "sign", "--energy", $"hwmon:{folder["hwmon"]}", "--window", "1", "--precision", "50", "--peer", address, "--out", folder["run"]);
            device.Watch(program.Process.Id);
            var finished = program.Wait();
            Assert.True(finished.ExitCode == 0, finished.Error);
            Assert.DoesNotContain(address, File.ReadAllText(folder["run/run.json"]));
        }
        finally
        {
            peer.Kill();
        }

        // One thread moves the bytes, and a busy core of the simulated device draws 6 W.
        var run = RunFile.Load(folder["run"]);
        var radio = Assert.Single(run.Steps!, step => step.IsDone).Radio!;
        Assert.InRange(radio.SendJoulesPerByte.Value * radio.SendBytesPerSecond, 0.1, 7);
        Assert.InRange(radio.ReceiveJoulesPerByte.Value * radio.ReceiveBytesPerSecond, 0.1, 7);

        File.Delete(folder["run/report.md"]);
        Assert.Equal(0, Cli.Run("run", "--resume", "--out", folder["run"]).ExitCode);
        var report = File.ReadAllText(folder["run/report.md"]);
        Assert.Equal(run.Results[0].Time!.NsPerOp, Assert.Single(RunFile.Load(folder["run"]).Results).Time!.NsPerOp);
        Assert.Contains("no radio took part", report);
        Assert.Contains("| Wi-Fi idle | skipped | Input is not a terminal. |", report);
        Assert.Matches(@"\| RSA-512 \| 6\.46 ms \| [\d.]+ .s ±", report);
    }

    [Theory]
    [InlineData("--study hager", 2, "The studies are hager2005, rifa2011")]
    [InlineData("--study wong2001 --threads 2", 2, "runs on one thread")]
    [InlineData("--study wong2001 --peer 127.0.0.1", 2, "--peer serves the studies that measure a radio")]
    [InlineData("--study hager2005", 0, "40 cases at effort quick")]
    public void A_dry_run_plans_a_study_or_says_what_is_wrong(string arguments, int exitCode, string message)
    {
        var run = Cli.Run(["run", .. arguments.Split(' '), "--energy", "none", "--dry-run"]);

        Assert.Equal(exitCode, run.ExitCode);
        Assert.Contains(message, run.Output + run.Error);
    }
}
