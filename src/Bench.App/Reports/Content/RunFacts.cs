using System.Globalization;
using Bench.App.Output;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

internal sealed record Fact(string Name, string Value);

internal sealed record FactList(string Title, IReadOnlyList<Fact> Facts);

/// <summary>What ran the cases, in what state, and how to read the figures.</summary>
internal static class RunFacts
{
    public const string Units = "MB is 1,000,000 bytes and KiB is 1,024.";

    private const int MaxSteps = 3;
    private const int MaxValues = 12;

    public static string DeviceName(SavedRun run) =>
        run.Device.Model is { Length: > 0 } model ? model : run.Device.Processor;

    public static string Started(SavedRun run) =>
        run.Started.UtcDateTime.ToString("yyyy-MM-dd HH:mm 'UTC'", CultureInfo.InvariantCulture);

    public static IReadOnlyList<FactList> Of(SavedRun run, bool hasRankings = true) =>
        [
            new("Device", Known(Device(run))),
            new("Conditions", Known(Conditions(run))),
            new("Reading the figures", Known(Method(run, hasRankings))),
        ];

    /// <summary>The system's entry names its library, and others may.</summary>
    public static string Libraries(IEnumerable<KeyValuePair<string, string>> versions) =>
        string.Join(
            ", ",
            versions.Select(library =>
                library.Key == Provider.System || library.Value.StartsWith(library.Key, StringComparison.Ordinal)
                    ? library.Value
                    : $"{library.Key} {library.Value}"
            )
        );

    /// <summary>Which spread the intervals of time cover.</summary>
    public static string DescribeIntervals(IEnumerable<CaseResult> results)
    {
        var covering = results.Select(result => result.Time?.CoversNextRun).OfType<bool>().Distinct().ToList();
        return covering switch
        {
            [] => "",
            [true] => "Intervals are 95 %: the next run's figure should lie within them.",
            [false] => "The intervals of time are not 95 %: they show the scatter of too few launches, "
                + "and the next run may differ by much more.",
            _ => "Intervals are 95 %, except for cases with too few launches, whose next run may differ by much more.",
        };
    }

    private static List<Fact> Known(IEnumerable<(string Name, string? Value)> facts) =>
        [.. facts.Where(fact => !string.IsNullOrEmpty(fact.Value)).Select(fact => new Fact(fact.Name, fact.Value!))];

    private static IEnumerable<(string, string?)> Device(SavedRun run)
    {
        var device = run.Device;
        var isEmulated = !device.ProcessArchitecture.Equals(device.OsArchitecture, StringComparison.OrdinalIgnoreCase);
        var emulation = isEmulated ? $" (not native to {device.OsArchitecture})" : "";
        return
        [
            ("Model", device.Model),
            ("Processor", $"{device.Processor}, {Prose.Count(device.LogicalCores, "logical core")}"),
            ("System", $"{device.Os}, {device.OsArchitecture}"),
            ("Runtime", $"{run.Runtime}, {device.ProcessArchitecture}{emulation}"),
            ("Libraries", Libraries(run.Libraries)),
            ("Energy source", run.EnergySource is { } source ? Source(source) : "none"),
            (
                "Full charge",
                run.EnergySource?.FullChargeJoules is { } joules ? $"{Quantity.Number(joules / 3600)} Wh" : null
            ),
        ];
    }

    private static string Source(SourceRecord source) =>
        string.Join(
            ", ",
            new[]
            {
                source.Name,
                $"channel {source.Channel}",
                source.StepJoules is > 0 and { } step ? $"steps of {Quantity.Energy(step)}" : null,
                source.PeriodSeconds is > 0 and { } period ? $"renewed every {Quantity.Duration(period)}" : null,
                source.LagSeconds is > 0 and { } lag ? $"lagging by {Quantity.Duration(lag)}" : null,
            }.OfType<string>()
        );

    private static IEnumerable<(string, string?)> Conditions(SavedRun run) =>
        [
            ("Started", Started(run)),
            ("Effort", run.Plan.Effort),
            ("Cores used", run.Plan.Cores ?? "any, as the system chose"),
            ("Hardware intrinsics", run.Plan.NoIntrinsics ? "switched off in the runtime" : null),
            ("Metered window", run.Plan.WindowSeconds is { } seconds ? Quantity.Duration(seconds) : null),
            .. from condition in run.Conditions.Concat(run.Results.SelectMany(result => result.Conditions))
            group condition.Value by condition.Key into values
            select (Prose.Capitalise(values.Key.Replace('-', ' ').Replace('_', ' ')), DescribeChange([.. values])),
        ];

    private static string DescribeChange(List<string> values)
    {
        var steps = values.Where((value, index) => index == 0 || value != values[index - 1]).ToList();
        var distinct = steps.Distinct().ToList();
        return steps.Count <= MaxSteps ? string.Join(", then ", steps)
            : distinct.Count <= MaxValues ? $"varied: {string.Join("; ", distinct)}"
            : $"varied: {values[0]} at first, {values[^1]} at the end; run.json has each case's";
    }

    private static IEnumerable<(string, string?)> Method(SavedRun run, bool hasRankings)
    {
        var kinds = EnergyKind.In(run.Results);
        return
        [
            ("Intervals", DescribeIntervals(run.Results)),
            ("Too close to call", "The difference is within the noise of the two cases' launches."),
            (
                "Rankings",
                hasRankings
                    ? "The findings rank one operation at one size, and public-key schemes at one security level. "
                        + "They never recommend a broken, deprecated or unverified algorithm."
                    : null
            ),
            ("Energy", string.Join(' ', kinds.Select(kind => Prose.WithFullStop(kind.Description)))),
            ("Units", Units),
        ];
    }
}
