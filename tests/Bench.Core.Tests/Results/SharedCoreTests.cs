using Bench.Core.Results;

namespace Bench.Core.Tests.Results;

/// <summary>
/// An operation of 300 cycles beside a reference loop of 60 000. A lightly shared core adds 8 % to the loop's cycles and
/// a quarter to the operation's, and a high clock hides most of the first.
/// </summary>
public class SharedCoreTests
{
    private static readonly Iteration Quiet = new(Cycles: 300, ReferenceCycles: 60_000, Gigahertz: 3);
    private static readonly Iteration Shared = new(Cycles: 375, ReferenceCycles: 64_800, Gigahertz: 3.1);

    private static readonly Launch QuietLaunch = LaunchOf(_ => Quiet);
    private static readonly Launch SharedLaunch = LaunchOf(_ => Shared);

    [Fact]
    public void A_lightly_shared_core_at_a_high_clock_moves_neither_the_usual_speed_nor_the_figure()
    {
        Launch[] launches = [QuietLaunch, SharedLaunch, SharedLaunch, SharedLaunch, QuietLaunch];

        var speed = MachineSpeed.Of(launches)!;

        Assert.Equal((20_000, 60_000, 0.4), (speed.ReferenceNs, speed.ReferenceCycles, speed.QuietShare));
        Assert.Equal(100, new UndisturbedTime(launches, speed).Nanoseconds, 1e-9);
    }

    [Fact]
    public void A_case_that_met_only_such_a_core_is_disturbed()
    {
        var speed = MachineSpeed.Of([QuietLaunch, SharedLaunch]);

        Assert.True(new UndisturbedTime([SharedLaunch, SharedLaunch, SharedLaunch], speed).IsDisturbed);
    }

    [Fact]
    public void A_step_of_the_clock_is_no_sharing()
    {
        var lowered = LaunchOf(_ => Quiet with { Gigahertz = 2.8 });

        Assert.Equal(1, MachineSpeed.Of([QuietLaunch, lowered])!.QuietShare);
    }

    [Fact]
    public void Interrupted_readings_of_the_clock_neither_set_the_usual_cycles_nor_make_a_shared_spell_quiet()
    {
        var misread = SharedLaunch with
        {
            ClockRates = [.. Enumerable.Range(0, 50).Select(at => at % 3 == 1 ? 1 : 3.1)],
        };

        var speed = MachineSpeed.Of([QuietLaunch, QuietLaunch, misread])!;

        Assert.Equal(60_000, speed.ReferenceCycles);
        Assert.DoesNotContain(true, speed.QuietIterations(misread));
    }

    [Fact]
    public void The_iterations_next_to_a_shared_one_do_not_count()
    {
        var launch = LaunchOf(at => at == 10 ? Shared : Quiet);

        var isQuiet = MachineSpeed.Of([launch])!.QuietIterations(launch);

        Assert.Equal([9, 10, 11], Enumerable.Range(0, 50).Where(at => !isQuiet[at]));
    }

    [Theory]
    [InlineData(0.9, 3, false)]
    [InlineData(0.4, 3, true)]
    [InlineData(0.4, 10, false)]
    public void A_case_ignores_the_reference_loop_only_if_the_machine_cannot_explain_its_launches(
        double quietShare,
        int launches,
        bool isDisturbed
    )
    {
        var launch = LaunchOf(at => Shared with { ReferenceCycles = 72_000 + (3_000 * (at % 4)) });
        var speed = MachineSpeed.Of([QuietLaunch])! with { QuietShare = quietShare };

        Assert.Equal(isDisturbed, new UndisturbedTime([.. Enumerable.Repeat(launch, launches)], speed).IsDisturbed);
    }

    private static Launch LaunchOf(Func<int, Iteration> iteration)
    {
        var iterations = Enumerable.Range(0, 50).Select(iteration).ToList();
        return new Launch(1, iterations.ConvertAll(one => one.Cycles / one.Gigahertz), 0)
        {
            ReferenceNs = iterations.ConvertAll(one => one.ReferenceCycles / one.Gigahertz),
            ClockRates = iterations.ConvertAll(one => one.Gigahertz),
        };
    }

    private sealed record Iteration(double Cycles, double ReferenceCycles, double Gigahertz);
}
