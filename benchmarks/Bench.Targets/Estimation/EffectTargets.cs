using Bench.Energy.Tests.Estimation.Simulated;

namespace Bench.Targets.Estimation;

/// <summary>The estimator on devices with heat, a fan, turbo or an imperfect sensor, on a fake clock.</summary>
internal sealed class EffectTargets : ITargetGroup
{
    private const int Devices = 60;

    // Not the seed of the tests.
    private const int Seed = 78;

    public string Name => "effects";

    public IEnumerable<Target> Measure()
    {
        foreach (var scenario in EffectScenario.All)
        {
            var score = new Score(scenario.Run(Devices, Seed));
            yield return new Target(
                $"{scenario.Name}: silent misses, %",
                score.SilentMisses,
                AtMost: 5,
                Detail: score.ToString()
            );
            if (scenario.HasErrorTarget)
            {
                yield return new Target("the same: median error, %", score.MedianError, AtMost: 5);
            }
        }
    }
}
