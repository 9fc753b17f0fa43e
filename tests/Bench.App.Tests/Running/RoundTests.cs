using Bench.App.Running;
using Bench.App.Running.Metering;
using Bench.App.Running.Workers;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Verification;
using Bench.Energy;

namespace Bench.App.Tests.Running;

/// <summary>The run loop, on workers that are no processes.</summary>
public sealed class RoundTests : IDisposable
{
    private static readonly BenchCase[] Cases =
    [
        .. from algorithm in "md5 sha1 sha256 sha512".Split(' ')
        from size in Enumerable.Range(1, 3)
        select new BenchCase(algorithm, "", "hash", Provider.BouncyCastle, 64 * size),
    ];

    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Theory]
    [InlineData("quick", 3, 12)]
    [InlineData("normal", 5, 60)]
    public void Every_case_is_launched_once_a_round_in_a_fresh_process(string effort, int rounds, int processes)
    {
        var workers = new FakeWorkers();

        var run = Run(workers, New(effort));

        Assert.Equal(rounds * Cases.Length, workers.Launches.Count);
        Assert.All(workers.Launches.Chunk(Cases.Length), round => Assert.Distinct(round.Select(one => one.Case)));
        Assert.Distinct(workers.Launches);
        Assert.Equal((processes, 4), (workers.Launches.Max(one => one.Worker), workers.KnownAnswerTests));
        Assert.Equal(Cases, run.Results.Select(result => result.Case));
        Assert.All(run.Results, result => Assert.True(result is { IsUnfinished: false, Time.CoversNextRun: true }));
        Assert.False(File.Exists(folder[$"run/{RunJournal.Name}"]));
    }

    [Fact]
    public void A_first_call_has_a_process_to_itself_and_is_never_scaled_to_the_usual_speed()
    {
        var cases = Cases.Take(2).SelectMany(one => Enum.GetValues<CallPattern>().Select(one.Called)).ToList();
        var workers = new FakeWorkers { Slowdown = (_, one) => one.Calls == CallPattern.Hot ? 1 : 1.05 };

        var run = Run(workers, RunStart.New(new RunPlan(cases, "quick", "none")));

        var byWorker = workers.Launches.ToLookup(one => one.Worker, one => one.Case);
        Assert.Equal(6, byWorker.Count(served => served.ToList() is [{ Calls: CallPattern.First }]));
        Assert.Equal((9, 1), (byWorker.Count, workers.KnownAnswerTests));
        Assert.All(run.Results.Where(result => result.Case.Calls != CallPattern.Hot), result =>
            Assert.True(result.Time is { NsPerOp.Value: 1050, CoversNextRun: true, CyclesPerOp: null })
        );
    }

    [Fact]
    public void The_known_answers_of_a_first_call_run_in_another_process()
    {
        var workers = new FakeWorkers();

        Run(workers, RunStart.New(new RunPlan([Cases[0].Called(CallPattern.First)], "quick", "none")));

        Assert.Equal([2, 3, 4], workers.Launches.Select(one => one.Worker));
        Assert.Equal(1, workers.KnownAnswerTests);
    }

    [Fact]
    public void The_seed_repeats_the_order_and_rounds_differ()
    {
        var (first, again, other) = (Order(1, "a"), Order(1, "b"), Order(2, "c"));

        Assert.Equal(first, again);
        Assert.NotEqual(first, other);
        Assert.NotEqual(first.Take(Cases.Length), first.Skip(Cases.Length).Take(Cases.Length));

        List<BenchCase> Order(int seed, string name)
        {
            var workers = new FakeWorkers();
            Run(workers, New() with { Seed = seed }, name);
            return workers.Launches.ConvertAll(one => one.Case);
        }
    }

    [Fact]
    public void A_case_that_met_slow_spells_is_launched_again_and_reads_true()
    {
        var planned = 3 * Cases.Length;
        var workers = new FakeWorkers { Slowdown = (number, one) => one == Cases[0] && number <= planned ? 2 : 1 };

        var result = Run(workers, New()).Results[0];

        Assert.Equal([Cases[0], Cases[0]], workers.Launches.Skip(planned).Select(one => one.Case));
        Assert.Equal((FakeWorkers.Nanoseconds, 1600), (result.Time!.NsPerOp.Value, result.Time.MeanNs));
        Assert.False(result.HasNote(Note.Disturbed));
    }

    [Fact]
    public void A_case_that_ran_beside_other_programs_is_launched_again_and_loses_the_note()
    {
        var twoRounds = 2 * Cases.Length;
        var workers = new FakeWorkers
        {
            OtherCores = (number, one) => one == Cases[0] && number <= twoRounds ? 0.9 : 0,
        };

        var result = Run(workers, New()).Results[0];

        Assert.Equal((4, false), (result.Time!.Launches.Count, result.HasNote(Note.OtherLoad)));
    }

    [Fact]
    public void Disturbed_cases_add_three_fifths_to_a_run_and_no_more()
    {
        var workers = new FakeWorkers { OtherCores = (_, _) => 0.9 };

        Run(workers, New());

        Assert.Equal(Math.Ceiling(1.6 * 3 * Cases.Length), workers.Launches.Count);
    }

    [Fact]
    public void A_disturbed_case_is_launched_past_twice_the_planned_rounds()
    {
        var fiveRepeats = (3 * Cases.Length) + 5;
        var workers = new FakeWorkers { Slowdown = (number, one) => one == Cases[0] && number <= fiveRepeats ? 2 : 1 };

        var result = Run(workers, New()).Results[0];

        Assert.Equal((10, false), (result.Time!.Launches.Count, result.HasNote(Note.Disturbed)));
    }

    [Fact]
    public void A_case_that_looked_quiet_is_disturbed_once_the_machine_has_shown_itself_faster()
    {
        using var held = RunFolder.Open(folder["run"]);
        var book = new LaunchBook(new RunRecorder(held, New()) { Progress = new FakeWorkers() }, Catalogue.Builtin);
        foreach (var (benchCase, referenceNs) in new[] { (Cases[0], 40_000), (Cases[1], 20_000) })
        {
            var launch = new Launch(1, [referenceNs, referenceNs], 0) { ReferenceNs = [referenceNs, referenceNs] };
            for (var round = 0; round < 3; round++)
            {
                book.Add(benchCase, new VerificationResult(CaseStatus.Ok), launch);
            }
        }

        var lookedDisturbed = book.IsDisturbed(Cases[0]);
        book.Reassess();

        Assert.Equal((false, true), (lookedDisturbed, book.IsDisturbed(Cases[0])));
    }

    [Fact]
    public void A_case_that_is_always_disturbed_says_so()
    {
        var run = Run(new FakeWorkers { Slowdown = (_, one) => one == Cases[0] ? 2 : 1 }, New());

        Assert.Equal(Cases[0], Assert.Single(run.Results, result => result.HasNote(Note.Disturbed)).Case);
    }

    [Fact]
    public void A_kill_loses_only_the_launch_in_hand_and_resuming_does_the_rest_in_the_same_order()
    {
        const int Fatal = 29;
        var whole = new FakeWorkers();
        Run(whole, New(), "whole");
        Run(new FakeWorkers { Slowdown = (number, _) => number == Fatal ? CopyAsAKillLeavesIt() : 1 }, New());
        var killed = RunFile.Load(folder["killed"]);
        var rest = new FakeWorkers();

        var resumed = Run(rest, killed, "killed");

        Assert.Equal(Fatal - 1, killed.Results.Sum(result => result.Time!.Launches.Count));
        Assert.Contains(killed.Results, result => result.HasNote(Note.FewLaunches) && !result.Time!.CoversNextRun);
        Assert.Equal(whole.Launches.Skip(Fatal - 1).Select(one => one.Case), rest.Launches.Select(one => one.Case));
        Assert.All(resumed.Results, result =>
            Assert.Equal((3, false), (result.Time!.Launches.Count, result.IsUnfinished))
        );

        double CopyAsAKillLeavesIt()
        {
            folder.Write($"killed/{RunFile.Name}", File.ReadAllText(folder[$"run/{RunFile.Name}"]));
            var lines = RunJournal.Read(folder[$"run/{RunJournal.Name}"]);
            Assert.NotEmpty(lines);
            folder.Write($"killed/{RunJournal.Name}", string.Join('\n', [.. lines, lines[0][..40]]));
            return 1;
        }
    }

    [Fact]
    public void The_bytes_written_grow_with_the_run_and_not_with_its_square()
    {
        BenchCase[] many = [.. Enumerable.Range(1, 60).Select(size => Cases[0] with { SizeBytes = size })];
        var lengths = new HashSet<long>();
        var workers = new FakeWorkers { Slowdown = (_, _) => NoteLength() };

        Run(workers, RunStart.New(new RunPlan(many, "quick", "none")));

        // Writing it after each launch would come to some ninety times its final size.
        Assert.InRange(lengths.Sum(), 1, 10 * new FileInfo(folder[$"run/{RunFile.Name}"]).Length);

        double NoteLength()
        {
            lengths.Add(new FileInfo(folder[$"run/{RunFile.Name}"]).Length);
            return 1;
        }
    }

    [Theory]
    [InlineData(true, 0)]
    [InlineData(false, 1)]
    public void A_pause_repeats_the_launch_and_a_crash_costs_its_case(bool wasPaused, int failed)
    {
        var workers = new FakeWorkers
        {
            Slowdown = (number, _) => number == 17 ? throw new WorkerException("lost") { WasPaused = wasPaused } : 1,
        };

        var run = Run(workers, New());

        Assert.Equal(failed, run.Results.Count(result => result is { Status: CaseStatus.Failed, Time: null }));
        Assert.Equal(Cases.Length - failed, run.Results.Count(result => result.Time?.Launches.Count == 3));
    }

    [Fact]
    public void The_time_left_follows_the_real_pace()
    {
        var workers = new FakeWorkers { SecondsPerLaunch = 2 };

        Run(workers, New());

        Assert.StartsWith("[13/36, 48 s left]", workers.Statuses[12], StringComparison.Ordinal);
    }

    private static SavedRun New(string effort = "quick") =>
        RunStart.New(new RunPlan(Cases, effort, "none")) with
        {
            Seed = 7,
        };

    private SavedRun Run(FakeWorkers workers, SavedRun run, string name = "run")
    {
        using (var held = RunFolder.Open(folder[name]))
        {
            var recorder = new RunRecorder(held, run) { Progress = workers };
            var context = new RunContext(Catalogue.Builtin, workers, workers, new Timeline(workers.Clock));
            var session = new RunSession(recorder, new TimesOnly(), new ConditionMonitor(recorder, null, 0), context);
            Assert.Equal(new RunOutcome(), session.Run(TestContext.Current.CancellationToken));
        }

        return RunFile.Load(folder[name]);
    }
}
