using System.Diagnostics;
using Bench.Core.Results;
using Bench.Testing;

namespace Bench.Targets;

/// <summary>
/// The real program with <c>--energy external</c> beside a simulated device, then <c>attach</c> on that device's recording.
/// The recording starts at a random moment, has noise, and its clock runs fast. <c>CRYPTOBENCH_KEEP</c> names a folder that keeps the run.
/// </summary>
internal sealed class AttachTargets : ITargetGroup
{
    private const double Hertz = 100;
    private const double ClockError = 200e-6;
    private const double NoiseWatts = 0.3;

    public string Name => "attach";

    public IEnumerable<Target> Measure()
    {
        if (!OperatingSystem.IsLinux())
        {
            return [new Target("attach", 0, Detail: "not measured: the simulated device needs Linux")];
        }

        using var scratch = new TempFolder();
        var root = Environment.GetEnvironmentVariable("CRYPTOBENCH_KEEP") ?? scratch.Path;
        var (folder, recording) = (Path.Combine(root, "run"), Path.Combine(root, "meter.csv"));
        using var device = new SimulatedDevice(driftWattsPerMinute: 0.2);
        Thread.Sleep(Random.Shared.Next(500, 2500));

        var (startedUtc, started) = (DateTimeOffset.UtcNow, Stopwatch.GetTimestamp());
        using var program = Cli.Start(
            "run",
            "sha256",
            "md5",
            "--provider",
            "bc",
            "--size",
            "16KiB",
            "--energy",
            "external",
            "--window",
            "3",
            "--out",
            folder
        );
        device.Watch(program.Process.Id);
        Succeed(program.Wait());
        File.WriteAllLines(recording, Record(device, Stopwatch.GetElapsedTime(device.Started).TotalSeconds));
        Succeed(Cli.Run("attach", folder, recording));

        var run = RunFile.Load(folder);
        return
        [
            .. from result in run.Results
            let window = run.Windows.Last(window => window.Case == result.Case)
            let truth = device.NetJoulesBetween(Timestamp(window.StartSeconds), Timestamp(window.EndSeconds))
                / window.Operations!.Value
            let found = result.Energy?.JoulesPerOp
            select new Target(
                $"{result.Case.Algorithm} from a {Hertz} Hz recording with an unknown offset: error of J/op in %",
                100 * (((found?.Value ?? double.NaN) / truth) - 1),
                AtLeast: -3,
                AtMost: 3,
                found is null
                    ? string.Join("; ", result.Notes)
                    : $"claimed ±{found.RelativeError * 100:0.0} %, {Stopwatch.GetElapsedTime(device.Started, Timestamp(0)).TotalSeconds:0.000} s of offset"
            ),
        ];

        long Timestamp(double runSeconds) => started + Ticks((run.Started - startedUtc).TotalSeconds + runSeconds);
    }

    private static IEnumerable<string> Record(SimulatedDevice device, double seconds) =>
        Enumerable
            .Range(1, (int)(seconds * Hertz) - 1)
            .Select(row =>
            {
                var watts =
                    device.MeanWatts(device.Started + Ticks((row + 0.5) / Hertz), 1 / Hertz)
                    + (NoiseWatts * (Random.Shared.NextDouble() - 0.5));
                return $"{row / Hertz * (1 + ClockError):0.00000},{watts:0.000}";
            })
            .Prepend("Time (s),Power (W)");

    private static long Ticks(double seconds) => (long)(seconds * Stopwatch.Frequency);

    private static void Succeed(Finished finished)
    {
        if (finished.ExitCode != 0)
        {
            throw new InvalidOperationException(finished.Error);
        }
    }
}
