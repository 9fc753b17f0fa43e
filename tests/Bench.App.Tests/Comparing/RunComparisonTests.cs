using Bench.App.Reports.Comparison;
using Bench.App.Tests.Reports;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Sources;
using MathNet.Numerics.Distributions;

namespace Bench.App.Tests.Comparing;

public sealed class RunComparisonTests
{
    [Fact]
    public void Two_quick_runs_are_never_judged_by_their_own_intervals_alone()
    {
        var comparison = RunComparison.Of(MadeUp.Run(Quick("a", 1000)), MadeUp.Run(Quick("a", 1550)));

        Assert.Equal(ChangeVerdict.Unconfirmed, comparison.Cases[0].Time.Verdict);
        Assert.Equal(55, comparison.Cases[0].Time.Percent, precision: 6);
        Assert.True(comparison.Cases[0].Time.LowPercent < 0);
        Assert.Empty(comparison.Regressions(0));
    }

    [Fact]
    public void One_doubled_case_among_two_hundred_fails_any_threshold_below_it()
    {
        var comparison = RunComparison.Of(Many(200, _ => 1000), Many(200, index => index == 7 ? 2000 : 1000));

        Assert.Equal(["hash-7 hash bc 1 KiB"], comparison.Regressions(99));
        Assert.Empty(comparison.Regressions(101));
        Assert.Empty(RunComparison.Of(comparison.New, comparison.Old).Regressions(0));
    }

    [Fact]
    public void A_regression_on_a_busy_machine_fails_with_a_warning()
    {
        var comparison = RunComparison.Of(
            MadeUp.Run(Quick("a", 1000)),
            MadeUp.Run(Quick("a", 3000) with { Notes = [new Note("other-load", "busy")] })
        );

        Assert.Single(comparison.Regressions(10));
        Assert.Contains(ComparisonFindings.Warnings(comparison), warning =>
            warning.Contains("marked busy", StringComparison.Ordinal)
        );
    }

    [Fact]
    public void A_broad_slowdown_that_no_case_proves_fails_through_the_geometric_mean() =>
        Assert.Equal(
            ["the geometric mean of time"],
            RunComparison.Of(Many(40, _ => 1000), Many(40, _ => 1400)).Regressions(10)
        );

    [Fact]
    public void The_geometric_mean_cancels_a_doubling_against_a_halving() =>
        Assert.Equal(
            0,
            RunComparison.Of(Many(2, _ => 1000), Many(2, index => index == 0 ? 2000 : 500)).MeanTime.Percent,
            precision: 6
        );

    [Theory]
    [InlineData(1, null, false)]
    [InlineData(5, null, true)]
    [InlineData(1, 10.0, true)]
    public void More_launches_or_a_smaller_allowance_show_a_smaller_change(
        int launches,
        double? allowance,
        bool isSignificant
    ) =>
        Assert.Equal(
            isSignificant,
            RunComparison
                .Of(
                    MadeUp.Run(InARow(MadeUp.Result("a", 1000, launches: launches))),
                    MadeUp.Run(InARow(MadeUp.Result("a", 1400, launches: launches))),
                    allowance
                )
                .MeanTime.Significant
        );

    [Theory]
    [InlineData(1.20, 1.20, null, false)]
    [InlineData(1.00, 1.20, null, true)]
    [InlineData(0.92, 1.15, null, true)]
    [InlineData(1.40, 1.40, "efficiency", true)]
    public void A_change_counts_unless_the_same_machine_slowed_by_as_much(
        double machine,
        double time,
        string? cores,
        bool isWorse
    )
    {
        var now = MadeUp.Run(Timed(time, machine));

        var change = RunComparison
            .Of(MadeUp.Run(Timed(1, 1)), now with { Plan = now.Plan with { Cores = cores } })
            .MeanTime;

        Assert.Equal(isWorse, change.Verdict == ChangeVerdict.Worse);
        Assert.Equal(100 * (time - 1), change.Percent, 1e-6);

        static CaseResult Timed(double time, double machine)
        {
            var result = MadeUp.Result("a", 1000 * time, error: 0.09, launches: 3);
            return result with { Time = result.Time! with { Speed = new MachineSpeed(20_000 * machine, Drift: 0.08) } };
        }
    }

    [Fact]
    public void Holm_multiplies_by_the_tests_left_and_keeps_the_order() =>
        Assert.Equal([0.09, 0.04, 0.09, 0.6], Holm.Correct([0.04, 0.01, 0.03, 0.6]).Select(p => Math.Round(p, 9)));

    [Fact]
    public void The_trimmed_mean_matches_a_worked_example()
    {
        // Winsorised to 2, 2, 3, 4, 4: the squares sum to 4, over 3 × 2 for the three that are kept.
        var ratio = LogRatio.OfPairs([100, 3, -50, 2, 4]);

        Assert.Equal((3.0, 2.0), (ratio.Value, ratio.DegreesOfFreedom));
        Assert.Equal(4.3027 * Math.Sqrt(4 / 6.0), ratio.High - ratio.Value, precision: 3);
    }

    [Fact]
    public void Paired_turns_keep_both_error_rates_while_the_machine_swings_by_sixty_percent()
    {
        var random = new Random(1);

        // Two hundred trials cannot tell a rate of 3 % from the limit of 5 %.
        Assert.InRange(
            Enumerable.Range(0, 1000).Count(_ => Interleaved(random, slowdown: 1).Regressions(0).Count > 0),
            0,
            50
        );
        Assert.InRange(
            Enumerable.Range(0, 100).Count(_ => Interleaved(random, slowdown: 1.1).Cases[0].Time.Exceeds(5)),
            95,
            100
        );
    }

    [Fact]
    public void Runs_of_different_sittings_are_not_paired()
    {
        var comparison = Interleaved(new Random(2), slowdown: 1.1);

        Assert.True(comparison.IsPaired);
        Assert.False(
            RunComparison
                .Of(
                    comparison.Old,
                    comparison.New with
                    {
                        Plan = comparison.New.Plan with { InterleavingId = "other" },
                    }
                )
                .IsPaired
        );
    }

    [Theory]
    [InlineData(EnergyBasis.Measured, Boundary.Battery, true)]
    [InlineData(EnergyBasis.Measured, Boundary.Wall, false)]
    [InlineData(EnergyBasis.Assumed, Boundary.Battery, false)]
    internal void Joules_are_compared_only_when_measured_at_one_boundary(
        EnergyBasis basis,
        string boundary,
        bool areCompared
    )
    {
        var comparison = RunComparison.Of(
            MadeUp.Run(Quick("a", 1000).Metered(2)),
            MadeUp.Run(Quick("a", 1000).Metered(6, basis, boundary))
        );

        Assert.Equal(areCompared ? ["a hash bc 1 KiB (energy)"] : [], comparison.Regressions(50));
        Assert.Equal(!areCompared, comparison.Differences.Any(difference => difference.Name == "energy boundary"));
        Assert.Equal(areCompared ? 0 : 1, comparison.IncomparableEnergies);
    }

    [Fact]
    public void Cases_on_one_side_are_listed_and_only_a_new_failure_fails()
    {
        var comparison = RunComparison.Of(
            MadeUp.Run(Quick("kept", 1), Quick("dropped", 1), Quick("wrong", 1)),
            MadeUp.Run(
                Quick("kept", 1),
                Quick("added", 1),
                Quick("wrong", 1).Without(CaseStatus.Failed, "wrong answer")
            )
        );

        Assert.Equal(["dropped", "wrong"], comparison.OnlyOld.Select(lone => lone.Timed.Case.Algorithm));
        Assert.Equal(["added"], comparison.OnlyNew.Select(lone => lone.Timed.Case.Algorithm));
        Assert.Equal(["wrong hash bc 1 KiB (failed)"], comparison.Regressions(1000));
    }

    [Fact]
    public void Differences_name_device_runtime_library_and_power_mode_but_not_the_charge()
    {
        var old = MadeUp.Run(Quick("a", 1));
        var now = old with
        {
            Device = old.Device with { Processor = "Other" },
            Runtime = ".NET 10.0.0",
            Libraries = new Dictionary<string, string>(old.Libraries) { ["BouncyCastle"] = "2.8.0", ["mcl"] = "3" },
            Conditions = new Dictionary<string, string> { ["power mode"] = "best efficiency", ["charge"] = "20 %" },
        };

        Assert.Equal(
            ["processor", "runtime", "power mode", "BouncyCastle library"],
            RunComparison.Of(old, now).Differences.Select(difference => difference.Name)
        );
    }

    [Fact]
    public void Runs_with_nothing_in_common_say_what_each_has() =>
        Assert.Contains(
            "OLD has only a hash bc 1 KiB; NEW has only b hash bc 1 KiB",
            Assert
                .Throws<BadInputException>(() => RunComparison.Of(MadeUp.Run(Quick("a", 1)), MadeUp.Run(Quick("b", 1))))
                .Message
        );

    internal static CaseResult Quick(string algorithm, double nanoseconds)
    {
        var result = MadeUp.Result(algorithm, nanoseconds);
        return result with
        {
            Time = result.Time! with { Launches = [new Launch(1, [.. Enumerable.Repeat(nanoseconds, 15)], 0)] },
        };
    }

    private static SavedRun Many(int count, Func<int, double> nanoseconds) =>
        MadeUp.Run([.. Enumerable.Range(0, count).Select(index => Quick($"hash-{index}", nanoseconds(index)))]);

    // Five cases, of which the first is slowed. Each process has its own speed, and each turn the machine's state of the moment.
    private static RunComparison Interleaved(Random random, double slowdown)
    {
        var states = Enumerable
            .Range(0, 5 * 8 * 12)
            .Select(_ => random.Next(2) == 0 ? 1000.0 : 1600)
            .Chunk(12)
            .Chunk(8)
            .ToList();
        return RunComparison.Of(Side(1), Side(slowdown));

        SavedRun Side(double factor)
        {
            var run = MadeUp.Run([
                .. states.Select(
                    (pairs, index) =>
                        Quick($"hash-{index}", 1300) with
                        {
                            Time = new Timing(
                                new Estimate(1300, 1200, 1400),
                                0,
                                [
                                    .. pairs.Select(turns =>
                                        Worker(turns, (index == 0 ? factor : 1) * LogNormal.Sample(random, 0, 0.008))
                                    ),
                                ]
                            ),
                        }
                ),
            ]);
            return run with { Plan = run.Plan with { InterleavingId = "one" } };
        }

        Launch Worker(double[] turns, double speed) =>
            new(1, [.. turns.Select(state => state * speed * LogNormal.Sample(random, 0, 0.02))], 0);
    }

    // As the first release made them, one straight after another.
    private static CaseResult InARow(CaseResult result) =>
        result with
        {
            Time = result.Time! with { CoversNextRun = false },
        };
}
