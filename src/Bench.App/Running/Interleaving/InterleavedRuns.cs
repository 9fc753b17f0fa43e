using Bench.App.Output;
using Bench.App.Running.OwnCode;
using Bench.App.Running.Scheduling;
using Bench.App.Running.Workers;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy;
using Bench.Energy.Platform;

namespace Bench.App.Running.Interleaving;

/// <summary>Times one plan on two builds in alternating turns, and saves two runs whose launches pair up.</summary>
/// <param name="blank">The record of the plan before any case.</param>
internal sealed class InterleavedRuns(ProgramBuild old, ProgramBuild now, SavedRun blank, int pairs)
{
    /// <summary>Turns need a hot loop, so the default list loses its occasional calls.</summary>
    public static RunPlan KeepHotLoops(RunPlan plan)
    {
        var hot = plan.Cases.Where(one => one.Calls == CallPattern.Hot).ToList();
        return hot.Count == plan.Cases.Count || (plan.IsDefaultSelection && hot.Count > 0)
            ? plan with
            {
                Cases = hot,
            }
            : throw new BadInputException(
                "--interleave times hot loops only. Make a run with --calls on each build, and compare the two."
            );
    }

    public const int DefaultPairs = 8;
    public const int MaxPairs = 200;

    /// <summary>The runs go into <c>old</c> and <c>new</c> under the folder, or under a new one in artifacts/runs.</summary>
    public (SavedRun Old, SavedRun New) Run(string? folder, CancellationToken interrupted)
    {
        var plan = blank.Plan with { Effort = "interleaved", InterleavingId = Guid.NewGuid().ToString("N") };
        folder ??= RunLocation.ForNew(blank);
        using var oldFolder = RunFolder.Create(Path.Combine(folder, "old"));
        using var newFolder = RunFolder.Create(Path.Combine(folder, "new"));
        RunRecorder[] recorders = [Recorder(oldFolder, old, plan), Recorder(newFolder, now, plan)];
        var context = new RunContext(
            now.Catalogue,
            new WorkerProcessFactory(plan.NoIntrinsics),
            new ConsoleProgress(),
            new Timeline(TimeProvider.System)
        );
        var effort = WorkerPair.AsEffort(pairs);
        var seconds = new DurationForecast(context.Catalogue, plan.Cases, effort).SecondsLeft;
        Progress.Say(
            $"{Prose.Count(plan.Cases.Count, "case")} in {pairs} pairs of workers, "
                + $"about {Quantity.Duration(Math.Ceiling(seconds))}. Saving to {Path.GetFullPath(folder)}"
        );

        using var awake = ThisDevice.KeepAwake();
        LaunchBook[] books = [new(recorders[0], old.Catalogue), new(recorders[1], now.Catalogue)];
        try
        {
            using var launcher = new PairLauncher([old, now], books, plan, context.Timeline, interrupted);
            new RoundScheduler(plan.Cases, effort, blank.Seed ?? 0, context).Run(launcher);
            foreach (var (recorder, book) in recorders.Zip(books))
            {
                recorder.Add(book.Reassess().ConvertAll(Finish));
            }
        }
        finally
        {
            Progress.Clear();
            Array.ForEach(recorders, recorder => recorder.Flush());
        }

        return (recorders[0].Run, recorders[1].Run);
    }

    // Each iteration sums up several calls, so the note on a search would misread them.
    private static CaseResult Finish(CaseResult timed) =>
        timed with
        {
            IsUnfinished = false,
            Notes = [.. timed.Notes.Where(note => note.Code != Note.Median)],
        };

    private RunRecorder Recorder(RunFolder folder, ProgramBuild program, RunPlan plan)
    {
        var build = program.Identity;
        var noEnergy = "Interleaved turns are too short to meter. Use `cryptobench run` for joules.";
        var run = blank with
        {
            Plan = plan,
            Device = build.Device,
            Runtime = build.Runtime,
            Libraries = build.Libraries,
            Invocation = blank.Invocation is { } invocation ? invocation with { Commit = build.Commit } : null,
            Conditions = new Dictionary<string, string>(ThisDevice.Conditions().Describe()),
            Warnings = [new Note(Note.NoEnergy, noEnergy)],
        };
        return new RunRecorder(folder, run.WithOwnCode(program.Code?.Files ?? []));
    }
}
