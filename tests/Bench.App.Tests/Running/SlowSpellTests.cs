using System.Diagnostics;
using Bench.App.Running;
using Bench.App.Running.Benchmarking;
using Bench.App.Running.Scheduling;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy;
using Microsoft.Extensions.Time.Testing;

namespace Bench.App.Tests.Running;

/// <summary>Repeats on a machine whose cores are all shared for a while. The planned rounds take 90 s.</summary>
public class SlowSpellTests
{
    private static readonly BenchCase[] Cases =
    [
        .. Enumerable.Range(1, 30).Select(size => new BenchCase("md5", "", "hash", Provider.BouncyCastle, size)),
    ];

    // No core runs the reference loop in one cycle.
    private static readonly MachineSpeed NeverMet = new(20_000, Drift: 0.03) { ReferenceCycles = 1 };

    [Fact]
    public void A_spell_longer_than_all_the_repeats_of_a_case_is_waited_out()
    {
        var machine = Run(quietFrom: 130);

        Assert.False(machine.IsDisturbed(Cases[0]));
        Assert.Equal(5, machine.LongestWait);
    }

    [Fact]
    public void The_planned_rounds_never_wait() => Assert.Equal(0, Run(quietFrom: 0).LongestWait);

    [Theory]
    [InlineData(false, 144)]
    [InlineData(true, 315)]
    public void Waiting_counts_as_repeating_for_which_a_verdict_has_longer(bool isAwaited, double seconds)
    {
        var machine = Run(quietFrom: double.PositiveInfinity, affected: Cases.Length, _ => isAwaited ? Cases : []);

        Assert.InRange(machine.Now, seconds, seconds + 1);
    }

    [Theory]
    [InlineData(5, 5)]
    [InlineData(100, 12)]
    public void A_quiet_case_is_launched_while_a_verdict_waits_for_it_up_to_four_times_the_rounds(
        int decidedAt,
        int launches
    )
    {
        var machine = Run(quietFrom: 0, awaited: now => now.LaunchesOf(Cases[3]) < decidedAt ? [Cases[3]] : []);

        Assert.Equal(launches, machine.LaunchesOf(Cases[3]));
        Assert.Equal(3, machine.LaunchesOf(Cases[4]));
    }

    [Fact]
    public void Past_the_limit_of_a_run_only_an_awaited_case_is_repeated()
    {
        var machine = Run(quietFrom: 180, affected: 2, now => [.. Cases[..1].Where(now.IsDisturbed)], limitSeconds: 90);

        Assert.False(machine.IsDisturbed(Cases[0]));
        Assert.Equal(3, machine.LaunchesOf(Cases[1]));
    }

    [Fact]
    public void The_search_for_a_free_core_gives_up_when_its_time_is_over()
    {
        var start = Stopwatch.GetTimestamp();

        FreeCore.Await(NeverMet, maxSeconds: 0.1, TestContext.Current.CancellationToken);

        Assert.True(Stopwatch.GetElapsedTime(start).TotalSeconds >= 0.1);
    }

    [Fact]
    public void An_interruption_ends_the_search_for_a_free_core() =>
        Assert.Throws<OperationCanceledException>(() =>
            FreeCore.Await(NeverMet, maxSeconds: 60, new CancellationToken(canceled: true))
        );

    private static SharedMachine Run(
        double quietFrom,
        int affected = 1,
        Func<SharedMachine, BenchCase[]>? awaited = null,
        double limitSeconds = double.PositiveInfinity
    )
    {
        var workers = new FakeWorkers();
        var context = new RunContext(Catalogue.Builtin, workers, workers, new Timeline(workers.Clock));
        var machine = new SharedMachine(workers.Clock, quietFrom, Cases[..affected]);
        new RoundScheduler(Cases, Effort.Quick, seed: 7, context)
        {
            LimitSeconds = limitSeconds,
            FindAwaited = awaited is null ? null : () => awaited(machine).ToHashSet(),
        }.Run(machine);
        return machine;
    }

    /// <summary>An affected case is disturbed until two of its launches, of a second each, follow the spell.</summary>
    private sealed class SharedMachine(FakeTimeProvider clock, double quietFrom, BenchCase[] affected) : ILauncher
    {
        private readonly List<(BenchCase Case, bool IsQuiet)> launches = [];

        public double Now => (clock.GetUtcNow() - clock.Start).TotalSeconds;

        public double LongestWait { get; private set; }

        public int? LaunchesOf(BenchCase benchCase) => launches.Count(launch => launch.Case == benchCase);

        public bool IsUnsettled(BenchCase benchCase) => IsDisturbed(benchCase);

        public bool IsDisturbed(BenchCase benchCase) =>
            affected.Contains(benchCase) && launches.Count(launch => launch == (benchCase, true)) < 2;

        public void AwaitQuiet(BenchCase benchCase, double maxSeconds)
        {
            LongestWait = Math.Max(LongestWait, maxSeconds);
            clock.Advance(TimeSpan.FromSeconds(Math.Clamp(quietFrom - Now, 0, maxSeconds)));
        }

        public void Launch(BenchCase benchCase)
        {
            launches.Add((benchCase, Now >= quietFrom));
            clock.Advance(TimeSpan.FromSeconds(1));
        }

        public void EndWorkers() { }

        public void EndRound() { }
    }
}
