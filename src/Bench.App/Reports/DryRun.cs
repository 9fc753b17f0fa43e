using Bench.App.Output;
using Bench.App.Running;
using Bench.App.Running.Metering;
using Bench.App.Running.Scheduling;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports;

/// <summary>Prints what a run would do and how long it would take.</summary>
internal static class DryRun
{
    public static void Print(Catalogue catalogue, SavedRun run, EnergyChoice choice, RunEnergy energy)
    {
        var cases = RunStart.RemainingCases(run);
        var runnable = RunStart.AvailableCases(catalogue, cases);
        var seconds = new DurationForecast(catalogue, runnable, Effort.Parse(run.Plan.Effort)).SecondsLeft;
        seconds += choice.Spec.Name == EnergyChoice.External ? ExternalMetering.Seconds(run.Plan, runnable.Count) : 0;
        var (observing, perCase) = TypicalSeconds(energy, run.Plan);
        var metering = perCase > 0 ? MeteringPlan.Choose(run.Plan, runnable, perCase, seconds + observing) : null;
        var unavailable = cases.Except(runnable).ToHashSet();
        foreach (var benchCase in cases)
        {
            var (algorithm, implementation, operation) = catalogue.Resolve(benchCase);
            string?[] marks =
            [
                SecurityMark.Of(implementation.Security ?? algorithm.Security)?.Word,
                benchCase.SizeBytes is { } size && operation.PaddedSize(size) != size
                    ? $"padded to {operation.PaddedSize(size)} B"
                    : null,
                unavailable.Contains(benchCase) ? $"unavailable: {implementation.GetUnavailableReason()}" : null,
                metering?.Metered.Contains(benchCase) == true ? "metered" : null,
            ];
            Console.WriteLine(
                string.Join("  ", marks.OfType<string>().Select(mark => $"[{mark}]").Prepend(benchCase.Label))
            );
        }

        Console.WriteLine();
        Console.WriteLine(
            $"{cases.Count} cases at effort {run.Plan.Effort}: about {Quantity.Duration(seconds + observing + (perCase * metering?.Metered.Count ?? 0))}."
        );
        Console.WriteLine(
            energy.Absence is { } absence ? $"Times only, no joules. {absence}"
            : metering is null ? $"Energy: {choice.Saved}."
            : $"Energy: {energy.Source?.Info.Name ?? choice.Saved}, taken to need {Quantity.Duration(perCase)} a metered case, as is typical; a real run observes the source and plans anew. {metering.Explanation}".TrimEnd()
        );
    }

    // Observing a gauge takes minutes, which a dry run must not.
    private static (double Observing, double PerCase) TypicalSeconds(RunEnergy energy, RunPlan plan) =>
        energy.Source?.Info.IsGauge switch
        {
            null => (0, 0),
            true => (plan.WindowSeconds is { } window ? (Math.Min(300, 2 * window), 2.5 * window) : (300, 720)),
            false => (20, plan.WindowSeconds is { } window ? (2 * window) + 5 : 25),
        };
}
