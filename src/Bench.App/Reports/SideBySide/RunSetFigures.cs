using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.App.Reports.Content;
using Bench.App.Reports.Figures;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.SideBySide;

/// <summary>
/// The figures of one family, each with all the runs in it. Here a colour stands for a run, not for an algorithm.
/// </summary>
internal sealed class RunSetFigures(RunSet runSet, FamilyResults family)
{
    private const int MaxRows = 48;
    private const int MaxPanels = 6;
    private const string Allowance =
        "Some cases have too few launches, so the intervals are not 95 %: they include an allowance for the noise.";

    public static IEnumerable<Figure> Overview(RunSet runSet, IReadOnlyList<FamilyRanking> familyRankings) =>
        from ofKind in familyRankings.GroupBy(familyRanking => familyRanking.Kind)
        let what = ofKind.Key is null ? "time" : "energy"
        let parts = FigureStyle.Split(ofKind.ToList(), Math.Max(1, MaxRows / runSet.Runs.Count))
        from part in parts.Select(
            (shown, index) => (Standings: shown, Suffix: FigureStyle.PartSuffix(index, parts.Count))
        )
        select new Figure(null, $"overview-{what}", () => DrawOverview(runSet, part.Standings, what, part.Suffix));

    public IEnumerable<Figure> All()
    {
        var large = Rows(preferLarge: true).ToLookup(row => family.IsBulk(SizedOperation.Of(row)));
        var small = Rows(preferLarge: false);
        var bulk = large[true].ToList();
        var single = large[false].ToList();
        return
        [
            .. Grid("throughput", "throughput in MB/s", bulk, runSet.Columns(CaseMetric.Throughput)),
            .. Grid("latency", "time per operation", small, runSet.Columns(CaseMetric.Latency)),
            .. Grid("mb-per-joule", "data per joule in MB/J", bulk, runSet.EnergyColumns(CaseMetric.Efficiency, bulk)),
            .. Grid("energy", "energy per operation", single, runSet.EnergyColumns(CaseMetric.Energy, single)),
            .. runSet.Kinds.SelectMany(Combined),
            .. BySize(),
            .. ByThreads(),
        ];
    }

    private static FigureCanvas DrawOverview(
        RunSet runSet,
        FamilyRanking[] familyRankings,
        string what,
        string titleSuffix
    )
    {
        var boundary = Prose.WithFullStop(familyRankings[0].Kind?.Description ?? "");
        var heading = new FigureHeading(
            $"{Prose.Capitalise(what)} against the best run, by family{titleSuffix}",
            $"Further left is better. Geometric means over the cases that the runs share. {boundary}".TrimEnd()
        )
        {
            Footnotes =
            [
                runSet.CoversNextRun ? "Intervals are 95 %, and include the noise between runs." : Allowance,
                Origin(runSet),
            ],
        };
        var rows =
            from familyRanking in familyRankings
            from cost in familyRanking.Costs
            select new DotRow(new Caption(cost.Entrant.Label), cost.Entrant.Style, [new ChartValue(cost.Cost)])
            {
                Group = $"{familyRanking.Family.Title}, {Prose.Count(familyRanking.Cases, "case")}",
            };
        var scale = new AxisFormat($"Multiple of the best run's {what}", ratio => $"{Quantity.Number(ratio)} ×");
        return DotChart.Draw(heading, [""], [.. rows], scale);
    }

    private static string Origin(RunSet runSet)
    {
        var runs = runSet.Runs.Select(one => one.Run).OrderBy(run => run.Started).ToList();
        string[] dates = [RunFacts.Started(runs[0]), RunFacts.Started(runs[^1])];
        return $"{runs.Count} runs, {string.Join(" to ", dates.Distinct())} · Crypto.Bench";
    }

    // Where only some fit, sound algorithms that many runs have come first.
    private static List<T> MostRelevant<T>(IEnumerable<T> items, Func<T, CaseResult> rowOf, Func<T, int> runs, int most)
    {
        var all = items.Where(item => runs(item) > 0).ToList();
        return
        [
            .. all.Intersect(
                all.OrderBy(item => (rowOf(item).Facts.Security.BrokenBecause is not null, -runs(item))).Take(most)
            ),
        ];
    }

    private static GridRow GridRowOf(CaseResult row, IReadOnlyList<RunColumn> lanes, Caption caption)
    {
        var rivals = lanes.Where(lane => lane.Of(row) is not null).ToLookup(lane => lane.Measure.Kind);
        return new GridRow(caption, [.. lanes.Select(lane => lane.Of(row) is null ? null : Cell(lane))])
        {
            Group = SizedOperation.Of(row).Title,
        };

        GridCell Cell(RunColumn lane)
        {
            var (result, field) = (lane.LabelledRun.Match(row)!, rivals[lane.Measure.Kind].ToList());
            var leads =
                field.Count > 1
                && lane.Measure.Kind is not { IsAssumed: true }
                && field
                    .Where(rival => rival != lane)
                    .All(rival =>
                        new PairwiseComparison(lane.Measure, result, rival.LabelledRun.Match(row)!)
                        {
                            Across = ComparedAcross.Runs,
                        }
                            is { Ratio: > 1, IsTooClose: false, IsUnconfirmed: false }
                    );
            return new GridCell(
                FigureStyle.ChartValueOf(lane.Measure, result)!,
                field.Count == 1 && rivals.Count > 1 ? null : field.Max(rival => rival.Of(row)!.Value),
                leads
            );
        }
    }

    private List<CaseResult> Rows(bool preferLarge) =>
        [
            .. SizedOperation
                .Typical(family.AtFewestThreads, preferLarge)
                .SelectMany(job =>
                    family.AtFewestThreads.Where(row => SizedOperation.Of(row) == job).OrderBy(family.SecurityLevelOf)
                ),
        ];

    private Caption CaptionOf(CaseResult row) =>
        FigureStyle.CaptionOf(row, "") with
        {
            Detail = string.Join(
                ", ",
                new[]
                {
                    family.Names.Library(row),
                    family.SecurityLevelOf(row) is { } bits ? $"{bits}-bit" : null,
                    family.Id == Family.Signature && row.Facts.Footprint.TryGetValue("signature", out var bytes)
                        ? Quantity.Bytes(bytes)
                        : null,
                }.OfType<string>()
            ),
        };

    private FigureHeading HeadingOf(
        string title,
        string subtitle,
        IReadOnlyList<RunColumn> lanes,
        IReadOnlyList<CaseResult> rows,
        string selection = ""
    )
    {
        var kinds = lanes.Select(lane => lane.Measure.Kind).OfType<EnergyKind>().Distinct().ToList();
        var isShared = lanes.Any(lane =>
            rows.Select(lane.LabelledRun.Match).Any(result => result is not null && lane.Measure.IsShared(result))
        );
        var threads =
            rows.All(row => row.Case.Threads == rows[0].Case.Threads) && rows[0].Case.Threads > 1
                ? $" On {rows[0].Case.Threads} threads."
                : "";
        return new FigureHeading(
            $"{family.Title}: {title}",
            subtitle + threads + (kinds is [var only] ? $" {only.Description}." : "")
        )
        {
            Alarm = kinds switch
            {
                { Count: > 1 } => $"{RunSet.MixedBoundaries} Each boundary has its own scale.",
                [{ IsAssumed: true }] => EnergyKind.AssumedWarning,
                _ => "",
            },
            Footnotes =
            [
                .. new[]
                {
                    isShared ? $"† {EnergyKind.SharedMeaning}" : "",
                    rows.Any(row => row.Case.Provider == Provider.Builtin) ? OwnTerms.Builtin : "",
                    selection,
                    family.Selection,
                    runSet.IntervalDescription,
                    Origin(runSet),
                }.Where(footnote => footnote.Length > 0),
            ],
        };
    }

    private IEnumerable<Figure> Grid(string name, string title, List<CaseResult> rows, IReadOnlyList<RunColumn> lanes)
    {
        var parts = FigureStyle.Split(rows.FindAll(row => lanes.Any(lane => lane.Of(row) is not null)), MaxRows);
        return parts.Select((part, index) => new Figure(family.Id, $"{family.Id}-{name}", () => Draw(part, index)));

        FigureCanvas Draw(CaseResult[] part, int index)
        {
            var better = lanes[0].Measure.IsHigherBetter ? "Longer" : "Shorter";
            var sizes = family.Id == Family.Signature ? " The bytes after a name are its signature's." : "";
            var subtitle = $"{better} is better. Each row has its own scale from zero; a clear leader is bold.{sizes}";
            var heading = HeadingOf(title + FigureStyle.PartSuffix(index, parts.Count), subtitle, lanes, part);
            var columns = lanes.Select(lane => new GridColumn(
                lane.LabelledRun.Label,
                lane.Measure.Kind?.Tag ?? "",
                lane.LabelledRun.Style
            ));
            var gridRows = part.Select(row => GridRowOf(row, lanes, CaptionOf(row)));
            return GridChart.Draw(heading, [.. columns], [.. gridRows], lanes[0].Measure.Format);
        }
    }

    private IEnumerable<Figure> Combined(EnergyKind kind)
    {
        foreach (var job in family.MainSizedOperations(family.AtFewestThreads))
        {
            var speed = family.Speed(job);
            var efficiency = family.EnergyEfficiency(job, kind);
            var all = family
                .AtFewestThreads.Where(row => SizedOperation.Of(row) == job)
                .OrderBy(family.SecurityLevelOf)
                .ToList();
            var lanes = runSet.Columns(efficiency).Where(lane => all.Exists(row => lane.Of(row) is not null)).ToList();
            if (lanes.Count < 2)
            {
                continue;
            }

            var rows = MostRelevant(
                all,
                row => row,
                row => lanes.Count(lane => lane.Of(row) is not null),
                Math.Max(1, MaxRows / (lanes.Count + 1))
            );
            var selection =
                rows.Count < all.Count || lanes.Count < runSet.Runs.Count
                    ? $"{rows.Count} of {all.Count} implementations, "
                        + $"on the {lanes.Count} runs with joules of this boundary."
                    : "";
            var bars =
                from row in rows
                from labelledRun in lanes.Select(lane => lane.LabelledRun)
                let result = labelledRun.Match(row)
                where result?.Time is not null
                select new BarRow(
                    new Caption(labelledRun.Label),
                    labelledRun.Style,
                    FigureStyle.ChartValueOf(speed, result)!,
                    FigureStyle.ChartValueOf(efficiency, result)
                )
                {
                    Group = family.Names.InProse(row),
                };
            var heading = HeadingOf(
                $"speed and energy, {job.Title}",
                speed.IsHigherBetter ? "More is better." : "Less is better.",
                lanes,
                rows,
                selection
            );
            yield return new Figure(family.Id, $"{family.Id}-combined-{job.Operation}", () =>
                BarChart.Draw(
                    heading,
                    [.. bars],
                    FigureStyle.ShortScaleOf(speed),
                    FigureStyle.ShortScaleOf(efficiency),
                    mayBeLog: true
                )
            );
        }
    }

    private IEnumerable<Figure> BySize() =>
        from operation in family
            .AtFewestThreads.Where(row => row.Case.SizeBytes is not null && !family.IsOccasional)
            .GroupBy(row => row.Case.Operation)
        from figure in Lines(
            $"throughput-by-size-{operation.Key}",
            $"throughput against size, {operation.Key}",
            CaseMetric.Throughput,
            Sweep.Size,
            operation
        )
        select figure;

    private IEnumerable<Figure> ByThreads() =>
        from job in SizedOperation.Typical(family.All.Except(family.AtFewestThreads), preferLarge: true)
        from measure in runSet
            .Kinds.Select(kind => family.EnergyEfficiency(job, kind))
            .Prepend(family.IsBulk(job) ? CaseMetric.Throughput : CaseMetric.Rate)
        let what = measure.Kind is null ? "speed" : "energy"
        from figure in Lines(
            $"{what}-by-threads-{job.Operation}",
            $"{what} against threads, {job.Title}",
            measure,
            Sweep.Threads,
            family.All.Where(row => SizedOperation.Of(row) == job)
        )
        select figure;

    private IEnumerable<Figure> Lines(
        string name,
        string title,
        CaseMetric measure,
        Sweep sweep,
        IEnumerable<CaseResult> results
    )
    {
        var lanes = runSet.Columns(measure);
        var all = results
            .GroupBy(result => result.Case.ImplementationId)
            .Select(rows => rows.OrderBy(sweep.Of).ToList())
            .Where(rows => lanes.Any(lane => rows.Count(row => lane.Of(row) is not null) > 1))
            .ToList();
        var kept = MostRelevant(
            all,
            rows => rows[0],
            rows => lanes.Count(lane => rows.Exists(row => lane.Of(row) is not null)),
            2 * MaxPanels
        );
        var parts = FigureStyle.Split(kept, MaxPanels);
        var selection =
            kept.Count < all.Count
                ? $"{kept.Count} of {all.Count} implementations are drawn, sound ones first. The tables hold them all."
                : "";
        return parts.Select((part, index) => new Figure(family.Id, $"{family.Id}-{name}", () => Draw(part, index)));

        FigureCanvas Draw(List<CaseResult>[] part, int index)
        {
            var shown = part.SelectMany(rows => rows).ToList();
            var direction = measure.IsHigherBetter ? "Higher is better." : "Lower is better.";
            var heading = HeadingOf(
                title + FigureStyle.PartSuffix(index, parts.Count),
                direction,
                lanes,
                shown,
                selection
            );
            var xAxis = Axis.LogAt(shown.Select(sweep.Of), sweep.Format);
            return LineChart.Draw(heading, [.. part.Select(PanelOf)], sweep.Title, xAxis, FigureStyle.ScaleOf(measure));
        }

        LinePanel PanelOf(List<CaseResult> rows)
        {
            var lines = lanes.Select(lane => SeriesOf(lane, rows)).Where(series => series.Points.Count > 0);
            return new LinePanel(family.Names.InProse(rows[0]), [.. lines]);
        }

        Series SeriesOf(RunColumn lane, List<CaseResult> rows) =>
            new(
                new Caption(lane.LabelledRun.Label),
                lane.LabelledRun.Style,
                [
                    .. rows.Where(row => lane.Of(row) is not null)
                        .Select(row =>
                            (sweep.Of(row), FigureStyle.ChartValueOf(measure, lane.LabelledRun.Match(row))!)
                        ),
                ]
            );
    }
}
