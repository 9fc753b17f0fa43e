using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Running;

/// <summary>The record of a run as it stands before its next case: new, or carried on.</summary>
internal static class RunStart
{
    public static SavedRun New(RunPlan plan) =>
        new()
        {
            FormatVersion = SavedRun.CurrentFormat,
            Started = DateTimeOffset.UtcNow,
            Device = RunEnvironment.Describe(),
            Runtime = RunEnvironment.Runtime,
            Libraries = RunEnvironment.Libraries(plan.Cases),
            Conditions = new Dictionary<string, string>(),
            Plan = plan,
            Results = [],
            Windows = [],
            Warnings = [],
        };

    /// <summary>One run holds figures of one device, one build and one plan; anything else is refused.</summary>
    public static SavedRun Resume(SavedRun earlier, RunPlan plan)
    {
        var now = New(plan);
        var difference =
            !plan.Cases.ToHashSet().SetEquals(earlier.Plan.Cases) ? "its cases differ from those named now"
            : plan with
            {
                Cases = earlier.Plan.Cases,
                Energy = earlier.Plan.Energy,
                IsDefaultSelection = earlier.Plan.IsDefaultSelection,
            } != earlier.Plan
                ? "it was planned with other options"
            : EnergyKind(plan) != EnergyKind(earlier.Plan) ? $"it was planned with --energy {earlier.Plan.Energy}"
            : now.Device with { Os = earlier.Device.Os } != earlier.Device
                ? $"it ran on another device ({earlier.Device.Processor}, {earlier.Device.ProcessArchitecture})"
            : now.Runtime != earlier.Runtime ? $"it ran on {earlier.Runtime}, and this is {now.Runtime}"
            : now
                .Libraries.FirstOrDefault(library =>
                    earlier.Libraries.GetValueOrDefault(library.Key, library.Value) != library.Value
                )
                .Key
                is { } changed
                ? $"it ran with {changed} {earlier.Libraries[changed]}, and this is {now.Libraries[changed]}"
            : null;
        return difference is null
            ? earlier
            : throw new BadInputException(
                $"That run cannot be resumed like this: {difference}. On the same device, --resume and --out are enough; otherwise start a new run."
            );
    }

    /// <summary>A failed case is tried again, since a crash or a hang may not recur.</summary>
    public static IReadOnlyList<BenchCase> RemainingCases(SavedRun run) =>
        [
            .. run.Plan.Cases.Except(
                run.Results.Where(result => result.Status != CaseStatus.Failed && !result.IsUnfinished)
                    .Select(result => result.Case)
            ),
        ];

    /// <summary>The cases whose provider this device has. For planning only: the worker's known-answer test has the last word.</summary>
    public static IReadOnlyList<BenchCase> AvailableCases(Catalogue catalogue, IEnumerable<BenchCase> cases) =>
        [
            .. cases
                .GroupBy(one => catalogue.Resolve(one).Implementation)
                .Where(group => group.Key.GetUnavailableReason() is null)
                .SelectMany(group => group),
        ];

    /// <summary>The monotonic clock restarts with the machine, so a resumed run finds its place on the timeline by the wall clock.</summary>
    public static double SecondsSinceStart(SavedRun run) =>
        Math.Max(
            (DateTimeOffset.UtcNow - run.Started).TotalSeconds,
            run.Windows.Select(window => window.EndSeconds + 1).DefaultIfEmpty().Max()
        );

    // A folder or a meter's address may change with a restart; an assumed power may not.
    private static string EnergyKind(RunPlan plan) => plan.Energy.Split(':')[0];
}
