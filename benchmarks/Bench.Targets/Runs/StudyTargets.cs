using System.Diagnostics;
using Bench.Core.Analysis.Published;
using Bench.Core.Analysis.Studies;
using Bench.Core.Results;
using Bench.Testing;

namespace Bench.Targets.Runs;

/// <summary>Each study from start to rendered report, without an energy source. The runs are kept, under artifacts/studies.</summary>
internal sealed class StudyTargets : ITargetGroup
{
    public string Name => "studies";

    public IEnumerable<Target> Measure()
    {
        var parent = Path.Combine(Repository.Root, "artifacts", "studies", $"{DateTime.UtcNow:yyyyMMdd-HHmmss}");
        foreach (var name in StudyList.Names)
        {
            var folder = Path.Combine(parent, name);
            var clock = Stopwatch.StartNew();
            using var program = Cli.Start(
                "run",
                "--study",
                name,
                "--effort",
                "quick",
                "--energy",
                "none",
                "--out",
                folder
            );
            var finished = program.Wait(minutes: 30);
            var minutes = clock.Elapsed.TotalMinutes;
            var timed =
                finished.ExitCode == 0
                    ? RunFile
                        .Load(folder)
                        .Results.Count(result => result.Time is not null || result.Status == CaseStatus.Unavailable)
                    : 0;
            var planned = StudyList.Get(name).Cases().Count;
            yield return new Target(
                $"{name}, no energy source: minutes",
                timed == planned ? minutes : double.NaN,
                AtMost: name == Paper.Hager2005.Key ? 2 : 10,
                Detail: $"{timed} of {planned} cases timed or unavailable, exit code {finished.ExitCode}, in {Path.GetRelativePath(Repository.Root, folder)}"
            );
        }
    }
}
