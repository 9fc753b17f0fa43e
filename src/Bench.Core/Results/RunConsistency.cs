using Bench.Core.Primitives;

namespace Bench.Core.Results;

/// <summary>Finds values in a loaded run that no run can have produced, so that no report is drawn from them.</summary>
internal static class RunConsistency
{
    // Far beyond any measurement in any unit here, and far from where sums and ratios of figures overflow.
    private const double SmallestFigure = 1e-18;
    private const double LargestFigure = 1e15;

    // With two launches, an interval can span dozens of powers of ten.
    private const double WidestInterval = 1e60;

    public static string? FindFault(SavedRun run)
    {
        if (
            run.Plan.Cases.Concat(run.Results.Select(result => result.Case)).FirstOrDefault(IsImpossible) is
            { } impossible
        )
        {
            return $"the case '{impossible.Label}' has an impossible size or number of threads";
        }

        if (run.Results.GroupBy(result => result.Case).FirstOrDefault(same => same.Count() > 1) is { } doubled)
        {
            return $"the case '{doubled.Key.Label}' has two results";
        }

        if (
            run.Results.FirstOrDefault(result => !HasSoundFigures(result) || result.Facts.Tls is { IsSound: false }) is
            { } unsound
        )
        {
            return $"the figures of '{unsound.Case.Label}' are missing, not above zero, "
                + "impossibly large or small, or outside their own interval";
        }

        if (!IsSoundIfKnown(run.EnergySource?.FullChargeJoules))
        {
            return "the battery's full charge is impossible";
        }

        if (run.Steps?.Select(step => FindFault(run, step)).FirstOrDefault(fault => fault is not null) is { } inStep)
        {
            return inStep;
        }

        return run.Windows.All(IsSound) ? null : "a window ends before it starts, or has impossible figures";
    }

    private static string? FindFault(SavedRun run, StepRecord? step) =>
        step is null || step.Results?.Any(result => result is null) == true ? "a guided step holds a null"
        : !new[] { step.Baseline?.Watts, step.Radio?.SendJoulesPerByte, step.Radio?.ReceiveJoulesPerByte }
            .OfType<Estimate>()
            .All(IsSound)
            ? $"the figures of the step '{step.Id}' are not above zero, or outside their own interval"
        : FindFault(run with { Results = step.Results ?? [], Steps = null });

    private static bool IsImpossible(BenchCase benchCase) =>
        benchCase.SizeBytes is < 1 or > ByteSize.MaxBytes || benchCase.Threads < 1;

    private static bool HasSoundFigures(CaseResult result) =>
        result.Status is CaseStatus.Ok or CaseStatus.Unverified
            ? result.Time is { Launches.Count: > 0 } time
                && IsSound(time.NsPerOp)
                && (double.IsNaN(time.AllocatedBytes) || IsInRange(time.AllocatedBytes))
                && IsInRange(time.CyclesPerOp ?? 0)
                && time.Launches.All(IsSound)
                && (result.Energy is null || IsSound(result.Energy))
            : result is { Time: null, Energy: null };

    private static bool IsInRange(double value) => Math.Abs(value) <= LargestFigure;

    private static bool IsSoundIfKnown(double? value) => value is null or (>= SmallestFigure and <= LargestFigure);

    private static bool IsSound(Estimate figure) =>
        IsSoundIfKnown(figure.Value)
        && figure.Low <= figure.Value
        && figure.Value <= figure.High
        && figure.Low >= figure.Value / WidestInterval
        && figure.High <= figure.Value * WidestInterval;

    private static bool IsSound(CaseEnergy energy) =>
        IsSound(energy.JoulesPerOp)
        && IsSoundIfKnown(energy.NetWatts)
        && IsSoundIfKnown(energy.GrossJoulesPerOp)
        && IsSoundIfKnown(energy.MeteredNsPerOp)
        && energy.OtherChannelWatts.Values.All(IsInRange);

    private static bool IsSound(Window window) =>
        window.StartSeconds <= window.EndSeconds
        && IsInRange(window.StartSeconds)
        && IsInRange(window.EndSeconds)
        && IsInRange(window.Watts ?? 0);

    private static bool IsSound(Launch launch) =>
        launch is { OperationsPerIteration: > 0, Nanoseconds.Count: > 0 }
        && launch.Nanoseconds.All(IsInRange)
        && IsOnePerIteration(launch.ReferenceNs, launch)
        && IsOnePerIteration(launch.ClockRates, launch)
        && launch.ReferenceNs?.All(reference => reference > 0) != false;

    private static bool IsOnePerIteration(IReadOnlyList<double>? readings, Launch launch) =>
        readings is null || readings.Count == launch.Nanoseconds.Count;
}
