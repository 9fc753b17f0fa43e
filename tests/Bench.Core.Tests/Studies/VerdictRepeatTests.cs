using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;
using Bench.Core.Results;
using MathNet.Numerics.Distributions;

namespace Bench.Core.Tests.Studies;

public class VerdictRepeatTests
{
    private const int MaxLaunches = 12;

    // The standard deviation between processes, on the logarithm.
    private const double TypicalScatter = 0.015;
    private const double WideScatter = 0.04;

    private static readonly StudyImplementation Des = new("DES", "des-ecb");
    private static readonly StudyImplementation TripleDes = new("3DES", "3des-ecb");
    private static readonly BenchCase First = Des.Case("encrypt", 1024);
    private static readonly BenchCase Second = TripleDes.Case("encrypt", 1024);

    private static readonly Study FirstIsFaster = StudyList.Get("hager2005") with
    {
        Claims = [new Claim("", [RatioCheck.Less(Des.Time("encrypt", 1024), TripleDes.Time("encrypt", 1024))])],
    };

    [Theory]
    [InlineData(0.95, 0.08, true)] // Undecided, and a sharper figure would hold.
    [InlineData(1.05, 0.08, true)] // A sharper figure would be reversed.
    [InlineData(0.91, 0.08, true)] // It holds, but too narrowly to stop early.
    [InlineData(0.80, 0.08, false)] // It holds clearly.
    [InlineData(1.01, 0.08, false)] // No number of launches would decide it.
    [InlineData(0.98, 0.025, false)] // Undecided, but sharp enough.
    public void Only_a_verdict_that_launches_could_change_waits_for_them(double ratio, double error, bool waits)
    {
        var awaited = Awaited(FirstIsFaster, Timed(First, ratio, error), Timed(Second, 1, error));

        Assert.Equal(waits ? [First, Second] : [], awaited);
    }

    [Fact]
    public void A_case_that_adds_little_to_the_error_is_left_alone() =>
        Assert.Equal([Second], Awaited(FirstIsFaster, Timed(First, 0.95, 0.02), Timed(Second, 1, 0.1)));

    [Fact]
    public void An_open_check_of_a_claim_that_another_check_reverses_is_left_alone()
    {
        var reversed = RatioCheck.Under(Des.Time("encrypt", 1024) / TripleDes.Time("encrypt", 1024), 0.1);
        var study = FirstIsFaster with { Claims = [new Claim("", [.. FirstIsFaster.Claims[0].Checks, reversed])] };

        Assert.Empty(Awaited(study, Timed(First, 0.95, 0.08), Timed(Second, 1, 0.08)));
    }

    [Fact]
    public void An_energy_claim_goes_by_time_until_it_is_metered()
    {
        var check = RatioCheck.Less(Des.Energy("encrypt", 1024), TripleDes.Energy("encrypt", 1024));
        var study = FirstIsFaster with { Claims = [new Claim("", [check]) { TimeGivesHint = true }] };

        Assert.Equal([First, Second], Awaited(study, Timed(First, 0.95, 0.08), Timed(Second, 1, 0.08)));
    }

    [Fact]
    public void A_disturbed_case_is_awaited_if_a_claim_rests_on_it()
    {
        Note[] disturbed = [new(Note.Disturbed, "")];
        var inClaim = Timed(First, 0.1, 0.02) with { Notes = disturbed };
        var inTableOnly = Timed(Des.Case("encrypt", 4096), 1, 0.02) with { Notes = disturbed };

        Assert.Equal([First], Awaited(FirstIsFaster, inClaim, inTableOnly, Timed(Second, 1, 0.02)));
    }

    [Fact]
    public void With_the_typical_scatter_a_true_tie_is_decided_in_at_most_one_run_in_twenty() =>
        Assert.InRange(1 - ShareOf(ClaimOutcome.Undecided, trueRatio: 1, TypicalScatter, MaxLaunches), 0, 0.05);

    // Three launches understate so wide a scatter, and decide more than one tie in twenty.
    [Fact]
    public void With_a_wide_scatter_looking_again_decides_no_more_ties_than_three_launches_do() =>
        Assert.InRange(
            ShareOf(ClaimOutcome.Undecided, trueRatio: 1, WideScatter, MaxLaunches),
            ShareOf(ClaimOutcome.Undecided, trueRatio: 1, WideScatter, UndisturbedTime.MinLaunches),
            1
        );

    [Fact]
    public void Further_launches_decide_a_difference_that_three_often_miss()
    {
        Assert.InRange(ShareOf(ClaimOutcome.Holds, trueRatio: 0.93, WideScatter, UndisturbedTime.MinLaunches), 0, 0.75);
        Assert.InRange(ShareOf(ClaimOutcome.Holds, trueRatio: 0.93, WideScatter, MaxLaunches), 0.9, 1);
    }

    private static double ShareOf(ClaimOutcome outcome, double trueRatio, double scatter, int maxLaunches)
    {
        var processes = new LogNormal(0, scatter, new Random(2026));
        return Enumerable.Range(0, 2000).Average(_ => Simulate(trueRatio, processes, maxLaunches) == outcome ? 1 : 0);
    }

    private static ClaimOutcome Simulate(double trueRatio, LogNormal processes, int maxLaunches)
    {
        Dictionary<BenchCase, List<Launch>> launches = new() { [First] = [], [Second] = [] };
        List<BenchCase> due = [First, Second];
        for (var round = 1; round <= maxLaunches; round++)
        {
            due.ForEach(one => launches[one].Add(Launch(1e6 * processes.Sample() * (one == First ? trueRatio : 1))));
            due = round < UndisturbedTime.MinLaunches ? due : [.. VerdictRepeats.Of(FirstIsFaster, RunOf(launches))];
        }

        var inputs = new MeasuredInputs(RunOf(launches), FirstIsFaster.Statistic);
        return StudyVerdicts.Of(FirstIsFaster, inputs)[0].Measured.Outcome;

        static Launch Launch(double nanoseconds) => new(1, [nanoseconds], 0) { ReferenceNs = [20_000] };
    }

    private static SavedRun RunOf(Dictionary<BenchCase, List<Launch>> launches) =>
        InventedRun.Of(
            from entry in launches
            let time = new UndisturbedTime(entry.Value, new MachineSpeed(20_000, Drift: 0.03))
            select InventedRun.Result(entry.Key, 1) with
            {
                Time = time.ToTiming(),
            }
        );

    private static CaseResult Timed(BenchCase benchCase, double seconds, double error)
    {
        var result = InventedRun.Result(benchCase, seconds);
        var figure = Estimate.Exact(seconds * 1e9).WidenedToFactor(1 + error);
        return result with { Time = result.Time! with { NsPerOp = figure } };
    }

    private static List<BenchCase> Awaited(Study study, params CaseResult[] results) =>
        [.. VerdictRepeats.Of(study, InventedRun.Of(results)).OrderByDescending(one => one.Algorithm)];
}
