using System.Diagnostics;
using Bench.Core.Results;
using Bench.Testing;

namespace Bench.Targets.Runs;

/// <summary>A study's radio step against a peer on loopback, beside a simulated device whose only cost for a byte is processor time.</summary>
internal sealed class RadioTargets : ITargetGroup
{
    private const double WattsPerCore = 6;

    public string Name => "radio";

    public IEnumerable<Target> Measure()
    {
        using var folder = new TempFolder();
        using var device = new SimulatedDevice(wattsPerCore: WattsPerCore);
        device.PublishRails(folder["hwmon"], periodSeconds: 0.1);
        using var peer = Process.Start(
            new ProcessStartInfo(Cli.Program, ["peer", "--listen", "127.0.0.1:0"])
            {
                RedirectStandardOutput = true,
                RedirectStandardError = true,
            }
        )!;
        try
        {
            var address = peer.StandardOutput.ReadLine()!.Split(' ')[^1];
            using var program = Cli.Start(
                "run",
                "--study",
                "rifa-letter",
                "rsa-512",
                "--op",
                "sign",
                "--energy",
                $"hwmon:{folder["hwmon"]}",
                "--window",
                "2",
                "--peer",
                address,
                "--out",
                folder["run"]
            );
            device.Watch(program.Process.Id);
            var finished = program.Wait();
            var radio =
                finished.ExitCode == 0
                    ? RunFile.Load(folder["run"]).Steps!.Single(step => step.Id == "radio").Radio
                    : throw new InvalidOperationException(finished.Error);
            var report = File.ReadAllText(folder["run/report.md"]);

            // One thread moves the bytes, and waits for the peer in between.
            return
            [
                new(
                    "sending: busy cores that the joules imply",
                    radio?.SendJoulesPerByte.Value * radio?.SendBytesPerSecond / WattsPerCore ?? double.NaN,
                    AtLeast: 0.1,
                    AtMost: 1.1
                ),
                new(
                    "receiving: the same",
                    radio?.ReceiveJoulesPerByte.Value * radio?.ReceiveBytesPerSecond / WattsPerCore ?? double.NaN,
                    AtLeast: 0.1,
                    AtMost: 1.1
                ),
                new(
                    "the report says that no radio took part, and the run keeps no address",
                    report.Contains("no radio took part", StringComparison.Ordinal)
                    && !File.ReadAllText(folder["run/run.json"]).Contains(address, StringComparison.Ordinal)
                        ? 1
                        : 0,
                    AtLeast: 1
                ),
            ];
        }
        finally
        {
            peer.Kill();
        }
    }
}
