using Bench.App.Output;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

/// <summary>Every timed case of a family, one to a row.</summary>
internal static class CaseTable
{
    public static Table Of(SavedRun run, FamilyResults family)
    {
        var footnotes = new Footnotes(run.Warnings);
        var kinds = EnergyKind.In(family.All);
        var hasThroughput = HasThroughput(family);
        var pairwiseComparisons = PairwiseComparison
            .AgainstBouncyCastle(family.All)
            .ToLookup(pairwise => pairwise.First.Case);
        var table = Table.Of(
            family.Title,
            family.All,
            [
                .. Identity(family.All),
                Figure(CaseMetric.Latency),
                Error(CaseMetric.Latency, family.All),
                new("MB/s", true, result => FigureCell(CaseMetric.Throughput, hasThroughput ? result : null)),
                Cycles(family),
                new(
                    "Speed",
                    true,
                    result => pairwiseComparisons[result.Case].Select(Advantage).FirstOrDefault(Cell.Empty),
                    "against BouncyCastle"
                )
                {
                    Meaning = "Speed: as a multiple of BouncyCastle's on the same case; too close is within the noise.",
                    IsDetail = true,
                },
                new("Allocated", true, result => Cell.Of(result.Time!.AllocatedBytes, Quantity.Bytes), "per op")
                {
                    Meaning = "Allocated: managed memory; a native library's own is not seen.",
                    IsDetail = true,
                },
                .. kinds.SelectMany(kind => EnergyColumns(run, family, kind)),
                new("Notes", false, result => footnotes.For([result])),
            ]
        );
        return table with { Footnotes = footnotes.Texts, Remarks = [.. Remarks(family.All)], HasRowPerCase = true };
    }

    public static Cell Name(CaseResult result) =>
        new(CaseLabels.Name(result)) { Marks = CaseLabels.Marks(result), AlgorithmOf = result };

    public static Cell ProviderName(CaseResult result) => new(result.Case.Provider) { ProviderOf = result };

    public static IEnumerable<Column<CaseResult>> Identity(IReadOnlyList<CaseResult> results)
    {
        var hasThreads = results.Any(result => result.Case.Threads > 1);
        return
        [
            new("Algorithm", false, Name),
            new("Operation", false, result => new Cell(result.Case.Operation)) { IsKey = true },
            new("Provider", false, ProviderName) { IsKey = true },
            new("Size", true, result => Cell.Of(result.Case.SizeBytes, size => ByteSize.Format((int)size)))
            {
                IsKey = true,
            },
            new("Threads", true, result =>
                Cell.Of(hasThreads ? result.Case.Threads : null, threads => $"{(int)threads}")
            )
            {
                IsKey = true,
            },
        ];
    }

    /// <summary>The figure of a case, if it has one, marked where its power is shared from another size.</summary>
    public static Cell FigureCell(CaseMetric measure, CaseResult? result) =>
        result is not null && measure.Of(result) is { } estimate
            ? new Cell(measure.Format(estimate.Value), estimate.Value)
            {
                Marks = measure.IsShared(result) ? [EnergyKind.SharedMark(result).Word] : [],
            }
            : Cell.Empty;

    public static IEnumerable<string> EnergyRemarks(IReadOnlyList<CaseResult> results)
    {
        var remarks = EnergyKind
            .In(results)
            .Select(kind => kind.IsAssumed ? EnergyKind.AssumedWarning : Prose.WithFullStop(kind.Description));
        var shared = results.Where(result => result.Energy?.Basis == EnergyBasis.Shared);
        return remarks.Concat(shared.Select(result => EnergyKind.SharedMark(result).Meaning).Distinct());
    }

    private static IEnumerable<string> Remarks(IReadOnlyList<CaseResult> results)
    {
        foreach (var remark in EnergyRemarks(results))
        {
            yield return remark;
        }

        if (results.Any(result => result.Case.Threads > 1))
        {
            yield return "On several threads, Time/op is the wall time divided by the operations of all threads.";
        }
    }

    private static double? WorkPerCharge(SavedRun run, FamilyResults family, CaseResult result) =>
        IsPerOperation(family) ? PerCharge.Operations(run, result) : PerCharge.Megabytes(run, result);

    // Signing one short message has no throughput worth a column.
    private static bool HasThroughput(FamilyResults family) =>
        !family.IsOccasional && (!family.IsPublicKey || family.All.Any(result => result.Case.SizeBytes >= 1000));

    private static bool IsPerOperation(FamilyResults family) => family.IsPublicKey || family.IsOccasional;

    // A clock rate that was measured under load says nothing of a call after a rest.
    private static Column<CaseResult> Cycles(FamilyResults family)
    {
        return new("Cycles", true, result => family.IsOccasional ? Cell.Empty : CellOf(result), "estimated")
        {
            IsDetail = true,
            IsForPaper = true,
            Meaning = "Cycles: the time multiplied by a clock rate that was measured beside it, per byte or operation.",
        };

        Cell CellOf(CaseResult result) =>
            family.IsBulk(SizedOperation.Of(result))
                ? Cell.Of(CycleEstimate.PerByte(result), cycles => $"{Quantity.Number(cycles)}/B")
                : Cell.Of(CycleEstimate.PerOperation(result), cycles => $"{Quantity.Number(cycles)}/op");
    }

    private static Column<CaseResult> Figure(CaseMetric measure) =>
        new(measure.ShortTitle, true, result => FigureCell(measure, result), measure.Kind?.Tag ?? "");

    // What is no promise about the next run does not stand as 95 %.
    public static Column<CaseResult> Error(CaseMetric measure, IEnumerable<CaseResult> results)
    {
        var anyCovers = results.Any(Covers);
        return new(anyCovers ? "95 % CI" : "Scatter", true, result => measure.Of(result) is not { } estimate
                ? Cell.Empty
            : anyCovers && !Covers(result) ? new Cell("few launches")
            : new Cell(
                Quantity.Error(estimate),
                estimate.RelativeError
            )) { Meaning = anyCovers ? "95 % CI: the next run should give a figure this close to the one on its left." : "Scatter: how this run's samples spread. It is no 95 % interval: the next run may differ by more." };

        static bool Covers(CaseResult result) => result.Time?.CoversNextRun == true;
    }

    private static Cell Advantage(PairwiseComparison pairwise) =>
        new(pairwise.IsTooClose ? "too close" : $"{PairwiseComparison.FormatRatio(pairwise.Ratio)}×", pairwise.Ratio);

    private static IEnumerable<Column<CaseResult>> EnergyColumns(SavedRun run, FamilyResults family, EnergyKind kind)
    {
        var energy = CaseMetric.Energy(kind);
        var efficiency = CaseMetric.Efficiency(kind);
        var hasThroughput = HasThroughput(family);
        return
        [
            // Splitting here keeps each figure beside its interval.
            Figure(energy) with
            {
                StartsPart = true,
            },
            Error(energy, family.All),
            new(
                "MB/J",
                true,
                result => FigureCell(efficiency, hasThroughput ? result : null) with { Marks = [] },
                kind.Tag
            ),
            Detail(kind.IsAssumed ? "Power" : "Net power", result => result.Energy!.NetWatts, Quantity.Power),
            Detail(
                IsPerOperation(family) ? "Ops per charge" : "MB per charge",
                result => WorkPerCharge(run, family, result),
                Quantity.Number
            ) with
            {
                Meaning = PerCharge.Meaning,
            },
        ];

        Column<CaseResult> Detail(string title, Func<CaseResult, double?> read, Func<double, string> format) =>
            new(title, true, result => Cell.Of(EnergyKind.Of(result) == kind ? read(result) : null, format), kind.Tag)
            {
                IsDetail = true,
            };
    }
}
