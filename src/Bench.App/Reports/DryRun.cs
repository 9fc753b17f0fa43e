using Bench.App.Output;
using Bench.App.Running;
using Bench.App.Running.Metering;
using Bench.App.Running.Scheduling;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Estimation;
using Bench.Energy.Platform;

namespace Bench.App.Reports;

/// <summary>Prints what a run would do and how long it would take.</summary>
internal static class DryRun
{
    // A laptop at rest with its screen on, and what one busy core adds. About half of metering is load.
    private const double TypicalIdleWatts = 5;
    private const double TypicalCoreWatts = 6;
    private const double BusyShareOfMetering = 0.5;

    public static void Print(
        Catalogue catalogue,
        SavedRun run,
        EnergyChoice choice,
        RunEnergy energy,
        double floorPercent
    )
    {
        var cases = RunStart.RemainingCases(run);
        var runnable = RunStart.AvailableCases(catalogue, cases);
        var seconds = new DurationForecast(catalogue, runnable, Effort.Parse(run.Plan.Effort)).SecondsLeft;
        seconds +=
            choice.Spec.Name == EnergyChoice.External
                ? ExternalMetering.Seconds(run.Plan, runnable.Count(one => one.Calls == CallPattern.Hot))
                : 0;
        var (observing, pace) = Typical(energy, run.Plan);
        var fullJoules = DeviceBattery.Read(energy.Source)?.FullJoules;
        var metering = pace is null
            ? null
            : MeteringPlan.Choose(run.Plan, runnable, pace, observing, seconds, fullJoules);
        var perCase = metering?.CaseSeconds ?? 0;
        var meteringSeconds = metering is null or { Metered.Count: 0 }
            ? 0
            : observing + pace!.RestSeconds + (metering.Metered.Count * (perCase + MeteringPlan.PreparingSeconds));
        var isLimited =
            run.Plan.IsDefaultSelection
            && Effort.Parse(run.Plan.Effort) == Effort.Quick
            && choice.Spec.Name != EnergyChoice.External;
        seconds = isLimited ? Math.Min(seconds, MeteringPlan.DefaultTimingSeconds) : seconds;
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
            $"{cases.Count} cases at effort {run.Plan.Effort}: about {Quantity.Duration(seconds + meteringSeconds)}."
        );
        Console.WriteLine(
            energy.Absence is { } absence ? $"Times only, no joules. {absence}"
            : metering is null ? $"Energy: {choice.Saved}."
            : $"Energy: {energy.Source?.Info.Name ?? choice.Saved}, taken to need {Quantity.Duration(perCase)} a metered case, as is typical; a real run observes the source and the device, and plans anew. {metering.Explanation}".TrimEnd()
        );
        if (fullJoules is { } full)
        {
            var cores = runnable.Select(one => one.Threads).DefaultIfEmpty(1).Average();
            var busySeconds = seconds + (BusyShareOfMetering * meteringSeconds);
            var joules = (TypicalIdleWatts * (seconds + meteringSeconds)) + (TypicalCoreWatts * cores * busySeconds);
            Console.WriteLine(Charges(joules, full, floorPercent));
        }
    }

    private static string Charges(double joules, double fullJoules, double floorPercent)
    {
        var charges = (int)Math.Ceiling(joules / (fullJoules * (1 - (floorPercent / 100))));
        return $"Battery: {Prose.Count(charges, "charge")} from full down to {floorPercent} %. The plan draws about "
            + $"{MeteringAnnouncement.ShareOfBattery(joules, fullJoules)}, taking {TypicalIdleWatts} W at rest and "
            + $"{TypicalCoreWatts} W more for a busy core."
            + (charges > 1 ? " The run stops when the battery is low; charge it, and go on with --resume." : "");
    }

    // Observing takes minutes, which a dry run must not.
    private static (double ObservingSeconds, MeteringPace? Pace) Typical(RunEnergy energy, RunPlan plan) =>
        (energy.Source?.Info.IsGauge, plan.WindowSeconds) switch
        {
            (null, _) => (0, null),
            (true, null) => (
                330,
                new MeteringPace(CaseSeconds: 400, ShortestSeconds: 250, RestSeconds: 140, IsSlowGauge: true)
            ),
            (false, null) => (
                190,
                new MeteringPace(CaseSeconds: 26, ShortestSeconds: 24, RestSeconds: 6, IsSlowGauge: false)
            ),
            ({ } isGauge, { } window) => (
                Math.Min(190, DeviceObserver.LimitSeconds(new MeterGoal(WindowSeconds: window)) ?? 20),
                new MeteringPace((1.5 * window) + 5, (1.5 * window) + 5, (window / 2) + 5, isGauge && window >= 30)
            ),
        };
}
