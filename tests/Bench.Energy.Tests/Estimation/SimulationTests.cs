using Bench.Energy.Tests.Estimation.Simulated;

namespace Bench.Energy.Tests.Estimation;

public sealed class SimulationTests
{
    [Fact]
    public void Planned_measurements_cover_the_truth_and_are_near_it_without_bias()
    {
        var trials = Trial.RunAll(Scenario.Planned, Trial.Seed);

        var score = new Score(trials);
        Assert.True(trials.Count >= 1000);
        Assert.True(
            score is { Coverage: >= 93, MedianError: <= 3, Bias: >= -1 and <= 1, Refused: <= 2, Warned: <= 5 },
            score.ToString()
        );
        Assert.All(trials.GroupBy(trial => trial.Kind, (name, kind) => (name, Score: new Score([.. kind]))), kind =>
            Assert.True(kind.Score is { Coverage: >= 88, MedianError: <= 3 }, kind.ToString())
        );
    }

    [Fact]
    public void Fixed_windows_are_honest_and_20_seconds_give_five_per_cent()
    {
        var scores = Trial
            .RunAll([.. Scenario.Windowed.Select(scenario => scenario with { Runs = 50 })], Trial.Seed)
            .GroupBy(trial => trial.Kind, (_, kind) => new Score([.. kind]))
            .ToList();

        Assert.True(scores[0] is { WorstError: <= 5, Refused: 0 }, scores[0].ToString());
        Assert.All(scores, score => Assert.True(score is { Coverage: >= 93, Refused: <= 20 }, score.ToString()));
    }
}
