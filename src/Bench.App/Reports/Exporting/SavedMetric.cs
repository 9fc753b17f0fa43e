using Bench.App.Output;
using Bench.Core.Results;
using Bench.Energy.Diagnosing;
using BenchmarkDotNet.Columns;
using BenchmarkDotNet.Reports;

namespace Bench.App.Reports.Exporting;

/// <summary>A figure of a saved case that BenchmarkDotNet cannot work out from its iterations.</summary>
internal sealed record SavedMetric(string Id, string DisplayName, string Legend, string Unit, int PriorityInCategory)
    : IMetricDescriptor
{
    // The first two have the ids of the memory diagnoser's.
    private static readonly SavedMetric Allocated = new(
        "Allocated Memory",
        "Allocated",
        "Managed memory per operation",
        "B",
        1
    )
    {
        UnitType = UnitType.Size,
        NumberFormat = "0.##",
    };

    private static readonly SavedMetric Gen0 = new(
        "Gen0Collects",
        "Gen0",
        "Collections per 1000 operations",
        "Count",
        2
    )
    {
        NumberFormat = "#0.0000",
    };

    private static readonly SavedMetric Undisturbed = new("Undisturbed", "Undisturbed", "The run's ns_per_op", "ns", 3)
    {
        UnitType = UnitType.Time,
    };

    private static readonly SavedMetric PerJoule = new(
        "Energy.MegabytesPerJoule",
        "MB/J",
        "Megabytes per joule",
        "MB/J",
        105
    )
    {
        TheGreaterTheBetter = true,
    };

    public UnitType UnitType { get; private init; } = UnitType.Dimensionless;

    public string NumberFormat { get; private init; } = "N3";

    public bool TheGreaterTheBetter { get; private init; }

    public static IEnumerable<Metric> Of(CaseResult result)
    {
        var time = result.Time;
        (SavedMetric Metric, double? Value)[] figures =
        [
            (Allocated, time?.AllocatedBytes),
            (Gen0, time is null ? null : Collections(time) * 1000.0 / Operations(time)),
            (Undisturbed, time?.NsPerOp.Value),
            (PerJoule, result.MegabytesPerJoule?.Value),
        ];
        return figures
            .Where(figure => figure.Value is not null)
            .Select(figure => new Metric(figure.Metric, figure.Value!.Value))
            .Concat(EnergyOf(result));
    }

    public static long Operations(Timing time) =>
        time.Launches.Sum(launch => launch.OperationsPerIteration * launch.Nanoseconds.Count);

    /// <summary>Null unless every launch counted them.</summary>
    public static int? Collections(Timing time) =>
        time.Launches.All(launch => launch.Collections is not null)
            ? time.Launches.Sum(launch => launch.Collections)
            : null;

    public bool GetIsAvailable(Metric metric) => true;

    private static Metric[] EnergyOf(CaseResult result)
    {
        if (result.Energy is not { JoulesPerOp: var joules } energy)
        {
            return [];
        }

        var basis = result.Notes.Where(note => note.Code is Note.Shared or Note.Assumed);
        var warnings = basis.Select(note => Prose.WithFullStop(Prose.Capitalise(note.Text)));
        return EnergyMetric.Of(joules.Value, joules.Margin, energy.NetWatts, energy.Boundary, warnings);
    }
}
