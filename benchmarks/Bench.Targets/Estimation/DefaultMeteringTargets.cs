using Bench.App.Tests.Running;
using Bench.Core.Results;
using Bench.Energy.Tests.Estimation.Simulated;
using MathNet.Numerics.Statistics;

namespace Bench.Targets.Estimation;

/// <summary>What the default run meters within its time, on a fake clock, after the longest timing allowed.</summary>
internal sealed class DefaultMeteringTargets : ITargetGroup
{
    private const int Devices = 24;
    private const int EssentialCases = 9;

    public string Name => "default-metering";

    public IEnumerable<Target> Measure()
    {
        var heat = Named("heat, rails");
        EffectScenario gauge = new("gauge of 8 s and 36 J", random =>
            EffectScenario.SlowGauge(random) with
            {
                Smoothing = (55, 0),
            }
        );
        return
        [
            .. Of(gauge, minutes: 60, intervalPercent: 10),
            .. Of(Named("heat, 8 s gauge"), minutes: 60),
            .. Of(Named("turbo, 8 s gauge"), minutes: 60),
            .. Of(new("rails", heat.Source), minutes: 15),
            .. Of(heat, minutes: 15),
        ];
    }

    private static EffectScenario Named(string name) => EffectScenario.All.Single(scenario => scenario.Name == name);

    private static IEnumerable<Target> Of(EffectScenario scenario, double minutes, double? intervalPercent = null)
    {
        var seeds = new Random(77);
        var runs = Enumerable.Range(0, Devices).Select(_ => Run(scenario, new Random(seeds.Next()))).ToList();
        var trials = runs.SelectMany(run => run.Trials).ToList();
        var intervals = trials.ConvertAll(trial => 100 * trial.HalfWidth / (1 + trial.Error!.Value));
        yield return new Target(
            $"{scenario.Name}: longest run, minutes",
            runs.Max(run => run.Seconds) / 60,
            AtMost: minutes
        );
        yield return new Target(
            "the same: fewest cases with joules of their own",
            runs.Min(run => run.Trials.Count),
            AtLeast: intervalPercent is null ? null : EssentialCases,
            Detail: $"median {runs.Select(run => (double)run.Trials.Count).Median()}"
        );
        yield return new Target(
            "the same: widest interval, ± %",
            intervals.Max(),
            AtMost: intervalPercent,
            Detail: $"{intervals.Count(interval => interval <= 10)} of {intervals.Count} within ±10 %; {new Score(trials)}"
        );
        yield return new Target("the same: silent misses, %", new Score(trials).SilentMisses, AtMost: 5);
    }

    private static (double Seconds, List<Trial> Trials) Run(EffectScenario scenario, Random random)
    {
        var effects = scenario.Device(random);
        var machine = new Machine(EffectScenario.Background(random) with { Effects = effects }, random);
        var simulation = new SimulatedMetering(machine, random.Between(4, 8));
        var run = simulation.Run(
            SimulatedMetering.DefaultPlan,
            new Instrument(machine, scenario.Source(random), random)
        );
        var trials =
            from result in run.Results
            where result.Energy?.Basis == EnergyBasis.Measured
            let joules = result.Energy!.JoulesPerOp.Times(
                Machine.OperationsPerSecond / effects.SustainedWatts(simulation.WattsOf(result.Case))
            )
            select new Trial(scenario.Name, joules.Value - 1, joules.High - joules.Value, null, 0, 0, null)
            {
                Warnings =
                [
                    .. result
                        .Notes.Where(note => note.Code is Note.Warming or Note.Gauge)
                        .Select(note => new Energy.Estimation.MeasurementWarning(note.Code, note.Text)),
                ],
            };
        return (machine.Timeline.Now, [.. trials]);
    }
}
