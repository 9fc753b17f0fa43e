using Bench.Testing;

namespace Bench.Targets.Comparing;

/// <summary>The same two error rates for runs at the default effort that were timed apart.</summary>
internal sealed class SavedRunTargets : ITargetGroup
{
    public string Name => "compare-saved";

    public IEnumerable<Target> Measure()
    {
        using var folder = new TempFolder();
        var slower = Path.Combine(BuildCopies.Slower(folder["slower"], percent: 25), Path.GetFileName(Cli.Program));
        var old = Run(Cli.Program, "first");
        var trials = new List<(CompareTargets.Trial Same, CompareTargets.Trial Slower)>();
        for (var trial = 0; trial < CompareTargets.Trials; trial++)
        {
            var (changed, same) = (Run(slower, $"slower-{trial}"), Run(Cli.Program, $"same-{trial}"));
            trials.Add((CompareTargets.Compare([old, same]), CompareTargets.Compare([old, changed])));
            old = same;
        }

        yield return CompareTargets.Count(
            "two quick runs, identical code: fails",
            trials.ConvertAll(trial => trial.Same),
            atMost: 1
        );
        yield return CompareTargets.Count(
            "two quick runs, 25 % more work: fails",
            trials.ConvertAll(trial => trial.Slower),
            atLeast: 19
        );

        string Run(string program, string name) =>
            ChildProcess.Run(
                program,
                "run",
                "sha256",
                "--provider",
                "bc",
                "--size",
                "1KiB,16KiB",
                "--energy",
                "none",
                "--out",
                folder[name]
            )
                is { ExitCode: not 0 } failed
                ? throw new InvalidOperationException(failed.Error)
                : folder[name];
    }
}
