using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Published;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Analysis.Studies;

/// <summary>
/// A paper as a declaration over the catalogue. Its cases are those that its tables, figures and claims ask for.
/// </summary>
internal sealed record Study(Paper Paper, IReadOnlyList<string> Devices, TimeStatistic Statistic)
{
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

    /// <summary>In running order: the cases that one worker can take stand together, small sizes first.</summary>
    public IReadOnlyList<BenchCase> Cases() =>
        CasesNeededBy(
            Figures
                .SelectMany(paperFigure => paperFigure.Rows)
                .SelectMany(row => row.Cells)
                .Concat(Claims.SelectMany(claim => claim.Checks).Select(check => check.Ratio))
        );

    public static IReadOnlyList<BenchCase> CasesNeededBy(IEnumerable<MetricExpression> probes)
    {
        var asked = new CaseCollector();
        foreach (var probe in probes)
        {
            probe.Read(asked);
        }

        return
        [
            .. from benchCase in asked.Cases.Distinct()
            group benchCase by benchCase.ImplementationId into worker
            from operation in worker.GroupBy(one => one.Operation)
            from benchCase in operation.OrderBy(one => one.SizeBytes)
            select benchCase,
        ];
    }

    private sealed class CaseCollector : DeviceFigures
    {
        public List<BenchCase> Cases { get; } = [];

        public override SourcedEstimate? Cost(BenchCase benchCase, CostMetric metric) => Note([benchCase]);

        public override SourcedEstimate? Cost(ModelledSuite suite, int sizeBytes, CostMetric metric) =>
            Note(suite.Needs(TlsSide.Client, sizeBytes));

        public override CaseFacts? Facts(BenchCase benchCase)
        {
            Note([benchCase]);
            return null;
        }

        private SourcedEstimate? Note(IEnumerable<BenchCase> cases)
        {
            Cases.AddRange(cases);
            return null;
        }
    }
}
