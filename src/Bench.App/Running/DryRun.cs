using Bench.App.Running.Metering;
using Bench.Core.Catalog;
using Bench.Core.Results;

namespace Bench.App.Running;

/// <summary>Prints what a run would do and how long it would take.</summary>
internal static class DryRun
{
    public static void Print(SavedRun run, EnergyChoice energy)
    {
        var cases = RunStart.CasesLeft(run);
        var obstacles = new Dictionary<Implementation, string?>();
        var runnable = new List<BenchCase>();
        foreach (var benchCase in cases)
        {
            var (algorithm, implementation, operation) = CaseSelection.Resolve(benchCase);
            if (!obstacles.TryGetValue(implementation, out var obstacle))
            {
                obstacles[implementation] = obstacle = implementation.FindObstacle();
            }

            string?[] marks =
            [
                (implementation.Security ?? algorithm.Security).BrokenBecause is null ? null : "broken",
                benchCase.SizeBytes is { } size && operation.Padded(size) != size ? $"padded to {operation.Padded(size)} B" : null,
                obstacle is null ? null : $"unavailable: {obstacle}",
            ];
            Console.WriteLine(string.Join("  ", marks.OfType<string>().Select(mark => $"[{mark}]").Prepend(benchCase.Label)));
            if (obstacle is null)
            {
                runnable.Add(benchCase);
            }
        }

        var timing = new DurationForecast(runnable, Effort.Parse(run.Plan.Effort)).SecondsLeft;
        var (metering, sentence) = energy.Forecast(run.Plan, runnable);
        Console.WriteLine();
        Console.WriteLine($"{cases.Count} cases at effort {run.Plan.Effort}: about {Progress.Duration(timing + metering)}.");
        Console.WriteLine(sentence);
    }
}
