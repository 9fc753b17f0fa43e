using System.Diagnostics;
using Bench.Core.Results;
using Bench.Testing;

namespace Bench.Targets.Runs;

/// <summary>The run that a newcomer gets, from start to rendered report.</summary>
internal sealed class DefaultRunTargets : ITargetGroup
{
    public string Name => "default-run";

    public IEnumerable<Target> Measure()
    {
        using var folder = new TempFolder();
        var clock = Stopwatch.StartNew();
        using var program = Cli.Start("run", "--energy", "none", "--out", folder.Path);
        var exitCode = program.Wait(minutes: 30).ExitCode;
        var seconds = clock.Elapsed.TotalSeconds;
        var cases = RunFile.Load(folder.Path).Results.Count;
        yield return new Target(
            "default run, no energy source: minutes",
            exitCode == 0 ? seconds / 60 : double.NaN,
            AtMost: 4,
            Detail: $"{cases} cases"
        );
        yield return new Target("the same: seconds a case", seconds / cases);
    }
}
