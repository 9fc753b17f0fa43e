using Bench.App.Output;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Verification;
using Bench.Energy.Platform;

namespace Bench.App.Running.Interleaving;

/// <summary>Times one plan on two builds in alternating turns, and saves a run for each whose launches pair up with the other's.</summary>
internal sealed class InterleavedRuns(ProgramBuild old, ProgramBuild now, RunPlan plan, int pairs)
{
    public const int DefaultPairs = 8;
    public const int MaxPairs = 200;

    private const double SecondsToStartAPair = 1;
    private const double SecondsForACase = 0.8;

    /// <summary>The runs go into <c>old</c> and <c>new</c> under <paramref name="folder"/>, or under a new one in artifacts/runs.</summary>
    public (SavedRun Old, SavedRun New) Run(string? folder, CancellationToken interrupted)
    {
        var blank = RunStart.New(
            plan with
            {
                Effort = "interleaved",
                InterleavingId = Guid.NewGuid().ToString("N"),
            }
        ) with
        {
            Conditions = new Dictionary<string, string>(ThisDevice.Conditions().Describe()),
            Warnings =
            [
                new Note(Note.NoEnergy, "Interleaved turns are too short to meter. Use `cryptobench run` for joules."),
            ],
        };
        folder ??= RunLocation.ForNew(blank);
        using var oldFolder = RunFolder.Create(Path.Combine(folder, "old"));
        using var newFolder = RunFolder.Create(Path.Combine(folder, "new"));
        RunRecorder[] recorders = [Recorder(oldFolder, old.Identity), Recorder(newFolder, now.Identity)];
        var implementations = plan.Cases.GroupBy(one => one.ImplementationId).ToList();
        var seconds = pairs * ((implementations.Count * SecondsToStartAPair) + (plan.Cases.Count * SecondsForACase));
        Progress.Say(
            $"{Prose.Count(plan.Cases.Count, "case")} in {pairs} pairs of workers, about {Quantity.Duration(Math.Ceiling(seconds))}. Saving to {Path.GetFullPath(folder)}"
        );
        using var awake = ThisDevice.KeepAwake();
        try
        {
            foreach (var (cases, done) in implementations.Select((cases, done) => (cases.ToList(), done)))
            {
                Progress.Show(
                    $"[{done + 1}/{implementations.Count}] {(cases[0] with { Operation = "", SizeBytes = null, Threads = 1 }).Label}"
                );
                foreach (var (side, result) in Measure(cases, interrupted))
                {
                    recorders[side].Add(result);
                }
            }
        }
        finally
        {
            Progress.Clear();
        }

        return (recorders[0].Run, recorders[1].Run);

        RunRecorder Recorder(RunFolder target, BuildIdentity build) =>
            new(target, blank with { Device = build.Device, Runtime = build.Runtime, Libraries = build.Libraries });
    }

    private static CaseResult Result(BenchCase benchCase, List<(VerificationResult Verdict, Launch? Launch)> samples)
    {
        if (samples.Find(sample => sample.Launch is null).Verdict is { } against)
        {
            return CaseResults.WithoutFigures(Catalogue.Builtin, benchCase, against);
        }

        // Turns are seconds apart and each sums up several calls, so these two notes would misread them.
        var result = CaseResults.Timed(
            Catalogue.Builtin,
            benchCase,
            samples[0].Verdict,
            [.. samples.Select(sample => sample.Launch!)]
        );
        return result with { Notes = [.. result.Notes.Where(note => note.Code is not (Note.Trend or Note.Median))] };
    }

    private List<(int Side, CaseResult Result)> Measure(List<BenchCase> cases, CancellationToken interrupted)
    {
        var samples = new List<(int Side, BenchCase Case, VerificationResult Verdict, Launch? Launch)>();
        for (var pair = 0; pair < pairs; pair++)
        {
            // The builds swap seats from pair to pair, so that starting first favours neither.
            int[] sides = pair % 2 == 0 ? [0, 1] : [1, 0];
            using var workers = new WorkerPair([.. sides.Select(side => side == 0 ? old : now)], plan, interrupted);
            foreach (
                var benchCase in cases.Where(one =>
                    samples
                        .Where(sample => sample.Case == one && sample.Launch is null)
                        .DistinctBy(sample => sample.Side)
                        .Count() < 2
                )
            )
            {
                samples.AddRange(
                    sides.Zip(workers.Time(benchCase), (side, sample) =>
                        (side, benchCase, sample.Verdict, sample.Launch)
                    )
                );
            }
        }

        return
        [
            .. samples
                .GroupBy(sample => (sample.Side, sample.Case), sample => (sample.Verdict, sample.Launch))
                .Select(group => (group.Key.Side, Result(group.Key.Case, [.. group]))),
        ];
    }
}
