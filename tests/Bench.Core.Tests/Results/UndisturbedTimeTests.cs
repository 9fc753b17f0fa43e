using Bench.Core.Results;
using MathNet.Numerics.Distributions;

namespace Bench.Core.Tests.Results;

public class UndisturbedTimeTests
{
    private const double Reference = 20_000;

    private static readonly MachineSpeed Usual = new(Reference, Drift: 0.03);

    [Fact]
    public void A_slow_spell_moves_the_mean_and_not_the_figure()
    {
        var launch = LaunchOf(at => at < 30 ? (180, 2 * Reference) : (100, Reference));

        var time = new UndisturbedTime([launch, launch, launch], Usual).ToTiming();

        Assert.Equal((100, 148), (time.NsPerOp.Value, time.MeanNs));
        Assert.True(time.CoversNextRun);
    }

    [Fact]
    public void Collections_and_costly_keys_keep_their_share()
    {
        // One iteration in ten pays for a collection, and every fifth has a key that costs half as much again.
        var launch = LaunchOf(at => (100 + (at % 10 == 0 ? 300 : 0) + (at % 5 == 1 ? 50 : 0), Reference));

        Assert.Equal(140, new UndisturbedTime([launch, launch, launch], Usual).Nanoseconds, 1e-9);
    }

    [Fact]
    public void A_step_of_the_clock_is_taken_out_and_leaves_the_cycles_alone()
    {
        var boosted = LaunchOf(_ => (94, 0.94 * Reference)) with { Gigahertz = 3 / 0.94 };
        var lowered = LaunchOf(_ => (106, 1.06 * Reference)) with { Gigahertz = 3 / 1.06 };

        var time = new UndisturbedTime([boosted, boosted, boosted], MachineSpeed.Of([boosted, lowered])).ToTiming();

        Assert.Equal(100, time.NsPerOp.Value, 1e-9);
        Assert.Equal(300, time.CyclesPerOp!.Value, 1e-9);
    }

    [Fact]
    public void One_process_that_never_warmed_up_is_outvoted_and_asks_for_more_launches()
    {
        var time = new UndisturbedTime([Steady(100), Steady(700), Steady(101)], Usual);

        Assert.Equal((101, true), (time.Nanoseconds, time.WantsMoreLaunches));
    }

    [Fact]
    public void One_more_slow_process_does_not_move_the_figure_from_the_fast_kind_to_the_slow()
    {
        var (fast, slow) = (Steady(900), Steady(1050));

        var mostlyFast = new UndisturbedTime([fast, fast, fast, slow, slow], Usual);
        var mostlySlow = new UndisturbedTime([fast, fast, slow, slow, slow], Usual);

        Assert.Equal(Math.Sqrt(900 * 1050), mostlyFast.Nanoseconds, 1e-9);
        Assert.Equal(mostlyFast.Nanoseconds, mostlySlow.Nanoseconds, 1e-9);
    }

    [Fact]
    public void Launches_of_a_short_call_that_agree_promise_less_than_those_of_a_long_one()
    {
        Assert.True(Agreeing(300).ProcessMargin > 3 * Agreeing(30_000).ProcessMargin);
        Assert.False(Agreeing(300).WantsMoreLaunches);

        static UndisturbedTime Agreeing(double nanoseconds) =>
            new([Steady(nanoseconds), Steady(nanoseconds), Steady(nanoseconds)], Usual);
    }

    [Fact]
    public void A_case_that_never_met_a_quiet_machine_says_so_and_its_interval_reaches_the_truth()
    {
        var slowed = LaunchOf(_ => (150, 1.8 * Reference));

        var time = new UndisturbedTime([slowed, slowed, slowed], Usual);

        Assert.True(time.IsDisturbed);
        Assert.InRange(100, time.ToTiming().NsPerOp.Low, time.ToTiming().NsPerOp.High);
    }

    [Theory]
    [InlineData(1.15, 0.0, false)]
    [InlineData(1.15, 1.0, true)]
    [InlineData(1.5, 0.0, true)]
    public void A_slightly_slow_reference_loop_disturbs_only_an_operation_that_follows_it(
        double leastSlowdown,
        double sensitivity,
        bool isDisturbed
    )
    {
        var launch = LaunchOf(at =>
        {
            var slowdown = leastSlowdown + (0.05 * (at % 4));
            return (100 * Math.Pow(slowdown, sensitivity), slowdown * Reference);
        });

        Assert.Equal(isDisturbed, new UndisturbedTime([launch, launch, launch], Usual).IsDisturbed);
    }

    [Fact]
    public void An_operation_that_does_not_follow_the_reference_loop_is_not_scaled_by_it()
    {
        var launch = LaunchOf(at => (100, (1.15 + (0.05 * (at % 4))) * Reference));

        var time = new UndisturbedTime([launch, launch, launch], Usual).ToTiming();

        Assert.Equal(100, time.NsPerOp.Value, 1e-9);
        Assert.Equal(Enumerable.Repeat(100.0, 50), UndisturbedTime.Iterations(launch, time.Speed));
    }

    [Fact]
    public void Two_launches_make_no_promise() =>
        Assert.False(new UndisturbedTime([Steady(100), Steady(100)], Usual).ToTiming().CoversNextRun);

    [Theory]
    [InlineData(0.005, 3)]
    [InlineData(0.02, 3)]
    [InlineData(0.02, 12)]
    public void The_interval_holds_the_next_runs_figure(double processSpread, int launches)
    {
        var random = new Random(4);
        var covered = Enumerable
            .Range(0, 400)
            .Count(_ =>
            {
                var (figure, next) = (Run().NsPerOp, Run().NsPerOp.Value);
                return figure.Low <= next && next <= figure.High;
            });

        Assert.InRange(covered, 0.95 * 400, 400);

        Timing Run() =>
            new UndisturbedTime(
                [.. Normal.Samples(random, 100, 100 * processSpread).Take(launches).Select(Steady)],
                Usual
            ).ToTiming();
    }

    [Fact]
    public void The_usual_speed_is_found_though_most_of_the_run_was_slow()
    {
        var launch = LaunchOf(at => (100, at < 35 ? Reference * (1.5 + (at / 50.0)) : Reference));

        Assert.Equal(Reference, MachineSpeed.Of([launch, launch])!.ReferenceNs);
    }

    [Fact]
    public void Slow_launches_do_not_set_the_usual_speed_by_going_on_for_longer()
    {
        // One launch in five is quiet, but under a tenth of the iterations.
        var slow = LaunchOf(_ => (130, 1.25 * Reference), count: 150);

        Assert.Equal(Reference, MachineSpeed.Of([Steady(100), slow, slow, slow, slow])!.ReferenceNs);
    }

    [Fact]
    public void A_short_run_allows_more_for_drift_than_a_long_one()
    {
        Assert.Equal((0.08, 0.03), (Drift(seconds: 2), Drift(seconds: 600)));

        static double Drift(double seconds) =>
            MachineSpeed.Of([Steady(100) with { AtSeconds = 0 }, Steady(100) with { AtSeconds = seconds }])!.Drift;
    }

    private static Launch Steady(double nanoseconds) => LaunchOf(_ => (nanoseconds, Reference));

    private static Launch LaunchOf(Func<int, (double Nanoseconds, double ReferenceNs)> iteration, int count = 50)
    {
        var iterations = Enumerable.Range(0, count).Select(iteration).ToList();
        return new Launch(1, iterations.ConvertAll(one => one.Nanoseconds), 0)
        {
            ReferenceNs = iterations.ConvertAll(one => one.ReferenceNs),
        };
    }
}
