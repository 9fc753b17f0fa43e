using Bench.Core.Results;

namespace Bench.Core.Analysis.Comparison;

/// <param name="Values">One for each run.</param>
internal sealed record Difference(string Name, IReadOnlyList<string> Values)
{
    /// <summary>A value, such as <c>Arm64</c>, makes sense without the name.</summary>
    public bool IsSelfExplanatory { get; init; }
}

/// <summary>What sets runs apart, other than their figures.</summary>
internal static class Differences
{
    public const string EnergySource = "energy source";
    public const string EnergyBoundary = "energy boundary";
    public const string Unknown = "not recorded";

    // Charge, temperature and other load differ between any two runs, so they are not listed.
    private static readonly string[] Settings =
    [
        "power plan",
        "power mode",
        "battery saver",
        "mains",
        "no-input throttle",
        "emulation",
    ];

    public static IReadOnlyList<Difference> Between(IReadOnlyList<SavedRun> runs) =>
        [.. Traits(runs).Where(trait => trait.Values.Distinct().Skip(1).Any())];

    /// <summary>The same device, set up in the same way, so that only drift can have changed its speed.</summary>
    public static bool IsSameMachine(SavedRun one, SavedRun other) =>
        one.Device with { Os = other.Device.Os } == other.Device
        && (one.Runtime, one.Plan.Cores) == (other.Runtime, other.Plan.Cores)
        && Array.TrueForAll(Settings, name => Course(one, name) == Course(other, name));

    /// <summary>Whether they differ or not; those that best tell two runs apart come first.</summary>
    public static IEnumerable<Difference> Traits(IReadOnlyList<SavedRun> runs)
    {
        return
        [
            Trait("model", run => run.Device.Model),
            SelfExplanatory("processor", run => run.Device.Processor),
            SelfExplanatory("architecture", run =>
                run.Device.ProcessArchitecture
                + (
                    run.Device.OsArchitecture == run.Device.ProcessArchitecture
                        ? ""
                        : $" on {run.Device.OsArchitecture}"
                )
            ),
            Trait("logical cores", run => $"{run.Device.LogicalCores}"),
            Trait("cores used", run => run.Plan.Cores ?? "any"),
            Trait("intrinsics", run => run.Plan.NoIntrinsics ? "off" : "on"),
            SelfExplanatory("runtime", run => run.Runtime),
            SelfExplanatory("operating system", run => run.Device.Os),
            .. Settings.Select(name => Trait(name, run => Course(run, name))),
            // A library is recorded only where a case uses it, so its absence is no difference.
            .. runs.SelectMany(run => run.Libraries.Keys)
                .Distinct()
                .Select(name => Trait($"{name} library", run => run.Libraries.GetValueOrDefault(name)))
                .Where(trait => !trait.Values.Contains(Unknown) || trait.Values.Distinct().Count() > 2),
            .. RuntimeSettings(runs)
                .Select(name => Trait(name, run => run.Invocation!.RuntimeSettings.GetValueOrDefault(name, "not set"))),
            Trait("effort", run => run.Plan.Effort),
            Trait(EnergySource, run =>
                run.EnergySource is { } source ? $"{source.Name}, channel {source.Channel}" : "none"
            ),
            Trait(EnergyBoundary, Boundaries),
        ];

        Difference SelfExplanatory(string name, Func<SavedRun, string?> read) =>
            Trait(name, read) with
            {
                IsSelfExplanatory = true,
            };

        Difference Trait(string name, Func<SavedRun, string?> read) =>
            new(name, [.. runs.Select(run => read(run) is { Length: > 0 } value ? value : Unknown)]);
    }

    private static IEnumerable<string> RuntimeSettings(IReadOnlyList<SavedRun> runs) =>
        runs.All(run => run.Invocation is not null)
            ? runs.SelectMany(run => run.Invocation!.RuntimeSettings.Keys).Distinct()
            : [];

    // A setting may change midway, as when battery saver comes on.
    private static string Course(SavedRun run, string name) =>
        string.Join(
            ", then ",
            run.Results.Select(result => result.Conditions)
                .Prepend(run.Conditions)
                .Select(state => state.GetValueOrDefault(name))
                .OfType<string>()
                .Distinct()
        );

    private static string Boundaries(SavedRun run) =>
        string.Join(
            " and ",
            run.Results.Select(result => result.Energy)
                .OfType<CaseEnergy>()
                .Select(energy => energy.Basis == EnergyBasis.Assumed ? "assumed" : energy.Boundary)
                .Distinct()
                .Order(StringComparer.Ordinal)
                .DefaultIfEmpty("none")
        );
}
