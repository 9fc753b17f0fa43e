using Bench.Energy.Tests.Estimation.Simulated;

namespace Bench.Targets.Estimation;

/// <summary>The estimator against simulated machines and gauges, on a fake clock. The figures depend on the seed alone.</summary>
internal sealed class IntervalTargets : ITargetGroup
{
    // The tests use the first. The second shows that nothing was fitted to it.
    private static readonly int[] Seeds = [Trial.Seed, 77];

    public string Name => "intervals";

    public IEnumerable<Target> Measure()
    {
        var planned = new List<Trial>();
        foreach (var seed in Seeds)
        {
            var trials = Trial.RunAll(Scenario.Planned, seed);
            var score = new Score(trials);
            planned.AddRange(trials);
            yield return new Target(
                $"Seed {seed}, truth inside the 95 % interval, %",
                score.Coverage,
                AtLeast: 93,
                Detail: score.ToString()
            );
            yield return new Target($"Seed {seed}, median error, %", score.MedianError, AtMost: 3);
            yield return new Target($"Seed {seed}, bias, %", score.Bias, AtLeast: -1, AtMost: 1);
            yield return new Target($"Seed {seed}, cases with a note, %", score.Warned, AtMost: 5);
        }

        foreach (
            var kind in planned
                .Concat(Seeds.SelectMany(seed => Trial.RunAll(Scenario.Windowed, seed)))
                .GroupBy(trial => trial.Kind)
        )
        {
            var score = new Score([.. kind]);
            yield return kind.Key == Scenario.Windowed[0].Name
                ? new Target($"{kind.Key}, worst error, %", score.WorstError, AtMost: 5, Detail: score.ToString())
                : new Target($"{kind.Key}, median error, %", score.MedianError, Detail: score.ToString());
        }
    }
}
