using System.Diagnostics;
using Bench.Core.Results;
using Bench.Testing;

namespace Bench.EndToEnd.Tests;

/// <summary>The real program, run in real time beside a simulated device that knows the true joules.</summary>
/// <param name="Errors">
/// For each metered case, the joules of its windows over the truth, less one. This cannot show a wrong count of
/// operations; a paced run does.
/// </param>
internal sealed record SimulatedRun(SavedRun Run, double Seconds, string Messages, IReadOnlyList<double> Errors)
{
    /// <param name="runFolder">Where the run is saved.</param>
    public static SimulatedRun Of(SimulatedDevice device, string runFolder, params string[] arguments) =>
        Of(device, [Cli.Program, "run", .. arguments, "--out", runFolder], runFolder);

    /// <param name="command">A whole command line that leaves a run in <paramref name="runFolder"/>.</param>
    public static SimulatedRun Of(SimulatedDevice device, string[] command, string runFolder)
    {
        var (startedUtc, started) = (DateTimeOffset.UtcNow, Stopwatch.GetTimestamp());
        using var program = new ChildProcess(command[0], command[1..]);
        device.Watch(program.Process.Id);
        var finished = program.Wait(minutes: 60);
        var seconds = Stopwatch.GetElapsedTime(started).TotalSeconds;
        var run =
            finished.ExitCode == 0 ? RunFile.Load(runFolder) : throw new InvalidOperationException(finished.Error);
        var errors =
            from result in run.Results
            where result.Energy?.Basis == EnergyBasis.Measured
            let windows = run.Windows.Where(window => window.Case == result.Case && window.Refusal is null).ToList()
            let truth = windows.Sum(window =>
                device.NetJoulesBetween(Timestamp(window.StartSeconds), Timestamp(window.EndSeconds))
            ) / windows.Sum(window => window.Operations!.Value)
            select (result.Energy!.JoulesPerOp.Value / truth) - 1;
        return new SimulatedRun(run, seconds, finished.Error, [.. errors]);

        long Timestamp(double runSeconds) =>
            started + (long)(((run.Started - startedUtc).TotalSeconds + runSeconds) * Stopwatch.Frequency);
    }

    /// <summary>Not a number, and so a miss, where nothing was metered.</summary>
    public double WorstErrorPercent => Errors.Select(error => Math.Abs(error) * 100).DefaultIfEmpty(double.NaN).Max();
}
