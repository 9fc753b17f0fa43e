using System.Globalization;
using Bench.App.Output;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

internal sealed record Fact(string Name, string Value);

internal sealed record FactList(string Title, IReadOnlyList<Fact> Facts);

/// <summary>What ran the cases, in what state, and how to read the figures.</summary>
internal static class RunFacts
{
    public const string Units = "MB is 1,000,000 bytes and KiB is 1,024.";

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
            (
                "Libraries",
                string.Join(
                    ", ",
                    run.Libraries.Select(library =>
                        library.Value.StartsWith(library.Key, StringComparison.Ordinal)
                            ? library.Value
                            : $"{library.Key} {library.Value}"
                    )
                )
            ),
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

    // Gives the first and last value, or the extremes where those came in between.
    private static string DescribeChange(List<string> values)
    {
        var distinct = values.Distinct().ToList();
        if (distinct is [var only])
        {
            return only;
        }

        if (
            Extremes(distinct) is var (min, max)
            && !new HashSet<string> { min, max }.SetEquals([values[0], values[^1]])
        )
        {
            return $"between {min} and {max}";
        }

        if (distinct.Count > 3)
        {
            return $"varied: {values[0]} at first, {values[^1]} at the end";
        }

        return values[^1] == distinct[^1] ? string.Join(", then ", distinct) : $"varied: {string.Join("; ", distinct)}";
    }

    // Null unless every value is a number with its unit.
    private static (string Min, string Max)? Extremes(List<string> values)
    {
        return values.TrueForAll(value => Number(value) is not null)
            ? (values.MinBy(Number)!, values.MaxBy(Number)!)
            : null;

        static double? Number(string text) =>
            double.TryParse(text.Split(' ')[0], CultureInfo.InvariantCulture, out var number) ? number : null;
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
                        + "They never recommend a broken or unverified algorithm."
                    : null
            ),
            ("Energy", string.Join(' ', kinds.Select(kind => Prose.WithFullStop(kind.Description)))),
            ("Units", Units),
        ];
    }
}
