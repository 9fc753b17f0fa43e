using Bench.App.Reports.Content;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Tests.Estimation.Simulated;

namespace Bench.App.Tests.Running;

public sealed class MeteringPhaseTests
{
    private static readonly Flaws Rails = new(1, null)
    {
        IsGauge = false,
        RateStepWatts = 0.01,
        PollSeconds = 0.25,
    };
    private static readonly Flaws LaptopGauge = new(8, 36) { Smoothing = (55, 0), PollSeconds = 1 };

    private static readonly string[] Essential =
    [
        "rc2-40-ecb",
        "blowfish-448-ecb",
        "xtea-ecb",
        "aes-128-ecb",
        "des-ecb",
        "sha256",
        "rsa-2048",
        "ecdsa-p256",
        "pairing-typea",
    ];

    [Fact]
    public void On_a_laptops_gauge_the_default_run_meters_nine_essential_cases_to_ten_per_cent_within_its_hour()
    {
        var (machine, simulation) = Device(new DeviceEffects());

        var run = simulation.Run(SimulatedMetering.DefaultPlan, Show(machine, LaptopGauge));

        Assert.InRange(machine.Timeline.Now, 0, 59.5 * 60);
        Assert.Subset(Measured(run).Select(result => result.Case.Algorithm).ToHashSet(), Essential.ToHashSet());
        Assert.All(Measured(run), result =>
        {
            var joules = result.Energy!.JoulesPerOp;
            Assert.InRange(joules.RelativeError, 0, 0.1);
            Assert.InRange(simulation.WattsOf(result.Case) / Machine.OperationsPerSecond, joules.Low, joules.High);
        });
        Assert.Contains(run.Warnings, warning => warning.Text.Contains("name algorithms", StringComparison.Ordinal));
    }

    [Fact]
    public void On_rails_it_ends_within_a_quarter_of_an_hour_and_neighbours_share_a_rest()
    {
        var (machine, simulation) = Device(new DeviceEffects());

        var run = simulation.Run(SimulatedMetering.DefaultPlan, Show(machine, Rails));

        Assert.InRange(machine.Timeline.Now, 10 * 60, 14.5 * 60);
        Assert.InRange(Measured(run).Count, 14, 40);
        Assert.DoesNotContain(run.Results, result => result.HasNote(Note.Warming, Note.Gauge));
        Assert.Equal(
            run.Windows.Count(window => window.Kind == WindowKind.Load) + 1,
            run.Windows.Count(window => window.Kind == WindowKind.Idle)
        );
        Assert.All(run.Windows.Where(window => window.Kind == WindowKind.Idle), rest =>
            Assert.Equal(4, rest.Watts!.Value, 0.1)
        );
    }

    [Fact]
    public void On_a_device_that_heats_it_keeps_its_time_says_so_and_gives_nothing_per_charge()
    {
        var effects = new DeviceEffects { Heat = new(0.25, 20, 60) };
        var (machine, simulation) = Device(effects);

        var run = simulation.Run(SimulatedMetering.DefaultPlan, Show(machine, Rails));

        Assert.InRange(machine.Timeline.Now, 0, 14.5 * 60);
        Assert.Subset(Measured(run).Select(result => result.Case.Algorithm).ToHashSet(), Essential.ToHashSet());
        var charged = run with { EnergySource = run.EnergySource! with { FullChargeJoules = 180_000 } };
        Assert.All(run.Results.Where(result => result.Energy is not null), result =>
        {
            var joules = result.Energy!.JoulesPerOp;
            Assert.True(result.HasNote(Note.Warming));
            Assert.InRange(
                effects.SustainedWatts(simulation.WattsOf(result.Case)) / Machine.OperationsPerSecond,
                joules.Low,
                joules.High
            );
            Assert.Null(PerCharge.Operations(charged, result));
            Assert.NotNull(PerCharge.Operations(charged, result with { Notes = [] }));
        });
    }

    [Fact]
    public void A_rail_that_ignores_the_load_gives_way_to_the_battery()
    {
        var (machine, simulation) = Device(new DeviceEffects());
        var noise = new Random(1);
        var deaf = Show(machine, Rails);
        deaf.Tamper = reading => reading with { Watts = 2 + (0.01 * noise.NextDouble()) };
        var cases = Catalogue.Builtin.SelectCases(["sha256"], new CaseFilter { Providers = ["bc"], Sizes = [64] });

        var run = simulation.Run(new RunPlan(cases, "quick", "auto"), deaf, Show(machine, new Flaws(2, 7.2)));

        Assert.Equal(7.2, run.EnergySource!.StepJoules);
        Assert.Equal(simulation.WattsOf(cases[0]), Assert.Single(Measured(run)).Energy!.NetWatts, 0.3);
        Assert.Contains(run.Warnings, warning => warning.Text.Contains("did not rise", StringComparison.Ordinal));
    }

    [Fact]
    public void An_occasional_call_is_not_metered_and_its_joules_are_marked_as_derived()
    {
        var (machine, simulation) = Device(new DeviceEffects());
        var hot = new BenchCase("sha256", "", "hash", "bc", 64);
        var alone = hot.Called(CallPattern.First) with { Algorithm = "sha512" };
        var plan = new RunPlan([hot.Called(CallPattern.AfterIdle), hot, alone], "quick", "auto");

        var run = simulation.Run(plan, Show(machine, Rails));

        var rested = run.Results.Single(result => result.Case.Calls == CallPattern.AfterIdle);
        Assert.Equal(hot, Assert.Single(Measured(run)).Case);
        Assert.Equal(Measured(run)[0].Energy!.NetWatts, rested.Energy!.NetWatts);
        Assert.True(rested.HasNote(Note.Derived));
        Assert.Null(run.Results.Single(result => result.Case == alone).Energy);
    }

    private static (Machine, SimulatedMetering) Device(DeviceEffects effects)
    {
        var machine = new Machine(new Background { NoiseWatts = 0.1, Effects = effects }, new Random(1));
        return (machine, new SimulatedMetering(machine, coreWatts: 6));
    }

    private static Instrument Show(Machine machine, Flaws flaws) => new(machine, flaws, new Random(1));

    private static List<CaseResult> Measured(SavedRun run) =>
        [.. run.Results.Where(result => result.Energy?.Basis == EnergyBasis.Measured)];
}
