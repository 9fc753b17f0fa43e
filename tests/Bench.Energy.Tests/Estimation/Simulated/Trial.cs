using Bench.Energy.Estimation;
using Bench.Energy.Sources;

namespace Bench.Energy.Tests.Estimation.Simulated;

/// <summary>
/// One simulated run: a new machine and gauge are observed, and a load is metered after unannounced work.
/// </summary>
/// <param name="Error">Of joules per operation, as a share of the truth; null for a rejection.</param>
/// <param name="NaiveError">Of the mean rate in the loads less the mean rate in the idle windows.</param>
internal sealed record Trial(
    string Kind,
    double? Error,
    double HalfWidth,
    double? NaiveError,
    double Seconds,
    double ObservingSeconds,
    Rejection? Refusal
)
{
    public const int Seed = 2026;

    public IReadOnlyList<MeasurementWarning> Warnings { get; init; } = [];

    public bool IsCovered => Math.Abs(Error ?? 0) <= HalfWidth;

    public static List<Trial> RunAll(IReadOnlyList<Scenario> scenarios, int seed)
    {
        var seeds = new Random(seed);
        var runs = scenarios
            .SelectMany(scenario =>
                Enumerable.Range(0, scenario.Runs).Select(_ => (Scenario: scenario, Seed: seeds.Next()))
            )
            .ToList();
        return [.. runs.AsParallel().AsOrdered().Select(run => Run(run.Scenario, new Random(run.Seed)))];
    }

    private static Trial Run(Scenario scenario, Random random)
    {
        var machine = new Machine(scenario.DrawBackground(random), new Random(random.Next()));
        var rates = new List<Reading>();
        using var instrument = new Instrument(machine, scenario.Draw(random), new Random(random.Next()));
        using var meter = new LoadMeter(instrument, machine.Timeline, readings => rates.Add(readings[^1]));
        var coreWatts = random.Between(3, 10);
        machine.Work(coreWatts, random.Between(0.5, 3));
        var start = machine.Timeline.Now;
        var observation = meter.ObserveWithDevice(scenario.Goal, machine.Load(coreWatts));
        var observing = machine.Timeline.Now - start;
        if (observation.Rejection is not null)
        {
            return new Trial(scenario.Name, null, 0, null, 0, observing, observation.Rejection);
        }

        var watts = coreWatts * random.Spread(0.6, 1.6);
        machine.Work(watts, random.Spread(1, 60));
        start = machine.Timeline.Now;
        var measurement = meter.Measure(machine.Load(watts), scenario.Goal);
        var trial = new Trial(
            scenario.Name,
            null,
            0,
            null,
            machine.Timeline.Now - start,
            observing,
            measurement.Rejection
        );
        if (measurement.Energy is not { } energy)
        {
            return trial;
        }

        var loads = measurement
            .Windows.Where(window => window is { Kind: MeasurementWindowKind.Load, Refusal: null })
            .ToList();
        var trueJoules = loads.Sum(load => machine.NetJoules(load.StartSeconds, load.EndSeconds));
        var truth = trueJoules / loads.Sum(load => load.Operations!.Value);
        var naiveWatts =
            MeanRate(loads)
            - MeanRate([.. measurement.Windows.Where(window => window.Kind == MeasurementWindowKind.Idle)]);
        return trial with
        {
            Error = (energy.JoulesPerOperation.Value / truth) - 1,
            HalfWidth = energy.JoulesPerOperation.HalfWidth / truth,
            Warnings = energy.Warnings,
            NaiveError = (naiveWatts * energy.Seconds / trueJoules) - 1,
        };

        double? MeanRate(List<MeasurementWindow> windows) =>
            rates
                .Where(rate =>
                    windows.Exists(window => rate.Seconds > window.StartSeconds && rate.Seconds <= window.EndSeconds)
                )
                .Average(rate => rate.Watts);
    }
}
