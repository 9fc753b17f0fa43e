using BenchmarkDotNet.Columns;
using BenchmarkDotNet.Reports;

namespace Bench.Energy.Diagnosing;

/// <summary>A number in the JSON and XML exports, which show every public property of this type beside it.</summary>
internal sealed record EnergyMetric(
    string Id,
    string DisplayName,
    string Legend,
    string Unit,
    string NumberFormat,
    int PriorityInCategory
) : IMetricDescriptor
{
    public static readonly EnergyMetric Joules = new(
        "Energy.Joules",
        "J/op",
        "Joules per operation, above idle",
        "J",
        "G4",
        100
    );

    public static readonly EnergyMetric Error = new(
        "Energy.Error",
        "J/op error",
        "Half of the 95 % interval of J/op",
        "J",
        "G2",
        101
    );

    public static readonly EnergyMetric Watts = new("Energy.Watts", "Watts", "Power above idle", "W", "G3", 102);

    /// <summary>What the joules include. A metric's value can only be a number, so this travels here.</summary>
    public string Boundary { get; init; } = "";

    /// <summary>What a reader must know about the figure, as sentences.</summary>
    public string Warnings { get; init; } = "";

    public UnitType UnitType => UnitType.Dimensionless;

    public bool TheGreaterTheBetter => false;

    public static Metric[] Of(
        double joules,
        double error,
        double watts,
        string boundary,
        IEnumerable<string> warnings
    ) =>
        [
            new(Joules with { Boundary = boundary, Warnings = string.Join(' ', warnings) }, joules),
            new(Error with { Boundary = boundary }, error),
            new(Watts with { Boundary = boundary }, watts),
        ];

    /// <summary>Null where the benchmark has no joules.</summary>
    public Metric? In(BenchmarkReport? report) => report?.Metrics.GetValueOrDefault(Id);

    // A metric's own column could show neither a prefix nor a reason.
    public bool GetIsAvailable(Metric metric) => false;
}
