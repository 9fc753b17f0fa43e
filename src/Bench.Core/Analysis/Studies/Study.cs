using Bench.Core.Analysis.Published;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Studies;

/// <summary>
/// A paper as a declaration over the catalogue. Its cases are those that its tables, figures and claims ask for.
/// </summary>
internal sealed record Study(Paper Paper, IReadOnlyList<string> Devices, TimeStatistic Statistic)
{
    /// <summary>What the paper set out to learn, for a reader who has not seen it.</summary>
    public required string Question { get; init; }

    /// <summary>The authors ran OpenSSL, so the system's library is the nearest to theirs, and runs by default.</summary>
    public bool PrefersSystem { get; init; }

    public required IReadOnlyList<PaperFigure> Figures { get; init; }

    public required IReadOnlyList<Claim> Claims { get; init; }

    /// <summary>What is done as the paper did it.</summary>
    public required IReadOnlyList<string> Followed { get; init; }

    /// <summary>What is done otherwise, and why.</summary>
    public required IReadOnlyList<string> Departures { get; init; }

    public required IReadOnlyList<string> NotRepeated { get; init; }

    public IReadOnlyList<PlainTable> PlainTables { get; init; } = [];

    public IReadOnlyList<PowerTrace> Traces { get; init; } = [];

    public IReadOnlyList<GuidedStep> Steps { get; init; } = [];

    /// <summary>What <see cref="GuidedStep.LowBattery"/> runs again.</summary>
    public IReadOnlyList<BenchCase> Rerun { get; init; } = [];

    public IReadOnlyList<PublishedFigures> Published { get; } =
    [.. Devices.Select(id => new PublishedFigures(PublishedData.Device(id)))];

    public bool PrintsEnergy => Published.Any(device => device.Device.EnergyMethod != "none");

    public IEnumerable<MetricExpression> CheckedRatios() =>
        Claims.SelectMany(claim => claim.Checks).Select(check => check.Ratio);

    /// <summary>What runs unless options say otherwise.</summary>
    public IReadOnlyList<BenchCase> Cases() => PrefersSystem ? CasesOnBothLibraries() : InRunningOrder(Declared());

    public IReadOnlyList<BenchCase> CasesOnBothLibraries() => InRunningOrder(WithCounterparts(Declared()));

    /// <summary>Declared cases, and the same work on the system's library where it offers that.</summary>
    public static IEnumerable<BenchCase> WithCounterparts(IEnumerable<BenchCase> declared) =>
        declared.SelectMany(one => new[] { SystemCounterpart.Of(one), one }).OfType<BenchCase>().Distinct();

    // The cases that one worker can take stand together, small sizes first.
    private static List<BenchCase> InRunningOrder(IEnumerable<BenchCase> cases) =>
        [
            .. from benchCase in cases
            group benchCase by benchCase.ImplementationId into worker
            from operation in worker.GroupBy(one => one.Operation)
            from benchCase in operation.OrderBy(one => one.SizeBytes)
            select benchCase,
        ];

    private IEnumerable<BenchCase> Declared()
    {
        var cells = Figures.SelectMany(paperFigure => paperFigure.Rows).SelectMany(row => row.Cells);
        return new CaseCollector(cells.Concat(CheckedRatios())).Cases;
    }
}
