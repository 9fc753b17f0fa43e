using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.App.Reports.Content;
using Bench.App.Reports.Figures;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.SideBySide;

/// <summary>
/// The figures of one family, each with all the runs in it. Here a colour stands for a run, not for an algorithm.
/// </summary>
internal sealed class RunSetFigures(RunSet runSet, FamilyResults family)
{
    private const int MostRows = 48;
    private const int MostPanels = 6;

    public static IEnumerable<Figure> Overview(RunSet runSet, IReadOnlyList<Standing> standings) =>
        from ofKind in standings.GroupBy(standing => standing.Kind)
        let what = ofKind.Key is null ? "time" : "energy"
        let parts = FigureStyle.Split(ofKind.ToList(), Math.Max(1, MostRows / runSet.Entrants.Count))
        from part in parts.Select((shown, index) => (Standings: shown, Suffix: FigureStyle.Part(index, parts.Count)))
        select new Figure(null, $"overview-{what}", () => DrawOverview(runSet, part.Standings, what, part.Suffix));

    public IEnumerable<Figure> All()
    {
        var large = Rows(preferLarge: true).ToLookup(row => family.IsBulk(Job.Of(row)));
        var small = Rows(preferLarge: false);
        var bulk = large[true].ToList();
        var single = large[false].ToList();
        return
        [
            .. Grid("throughput", "throughput in MB/s", bulk, runSet.Lanes(Measure.Throughput)),
            .. Grid("latency", "time per operation", small, runSet.Lanes(Measure.Latency)),
            .. Grid("mb-per-joule", "data per joule in MB/J", bulk, runSet.EnergyLanes(Measure.Efficiency, bulk)),
            .. Grid("energy", "energy per operation", single, runSet.EnergyLanes(Measure.Energy, single)),
            .. runSet.Kinds.SelectMany(Combined),
            .. BySize(),
            .. ByThreads(),
        ];
    }

    private static FigureCanvas DrawOverview(RunSet runSet, Standing[] standings, string what, string titleSuffix)
    {
        var boundary = Prose.Closed(standings[0].Kind?.Description ?? "");
        var heading = new Heading(
            $"{Prose.Capital(what)} against the best run, by family{titleSuffix}",
            $"Further left is better. Geometric means over the cases that the runs share. {boundary}".TrimEnd()
        )
        {
            Footnotes = ["Intervals are 95 %, with the allowance for runs that were timed apart.", Origin(runSet)],
        };
        var rows =
            from standing in standings
            from cost in standing.Costs
            select new DotRow(new Caption(cost.Entrant.Label), cost.Entrant.Look, [new Datum(cost.Cost)])
            {
                Group = $"{standing.Family.Title}, {Prose.Count(standing.Cases, "case")}",
            };
        var scale = new Scale($"Multiple of the best run's {what}", ratio => $"{Quantity.Number(ratio)} ×");
        return DotChart.Draw(heading, [""], [.. rows], scale);
    }

    private static string Origin(RunSet runSet)
    {
        var runs = runSet.Entrants.Select(one => one.Run).OrderBy(run => run.Started).ToList();
        string[] dates = [RunFacts.Started(runs[0]), RunFacts.Started(runs[^1])];
        return $"{runs.Count} runs, {string.Join(" to ", dates.Distinct())} · Crypto.Bench";
    }

    // Where only some fit, sound algorithms that many runs have come first.
    private static List<T> Foremost<T>(IEnumerable<T> items, Func<T, CaseResult> rowOf, Func<T, int> runs, int most)
    {
        var all = items.Where(item => runs(item) > 0).ToList();
        return
        [
            .. all.Intersect(
                all.OrderBy(item => (rowOf(item).Facts.Security.BrokenBecause is not null, -runs(item))).Take(most)
            ),
        ];
    }

    private static GridRow GridRowOf(CaseResult row, IReadOnlyList<Lane> lanes, Caption caption)
    {
        var rivals = lanes.Where(lane => lane.Of(row) is not null).ToLookup(lane => lane.Measure.Kind);
        return new GridRow(caption, [.. lanes.Select(lane => lane.Of(row) is null ? null : Cell(lane))])
        {
            Group = Job.Of(row).Title,
        };

        GridCell Cell(Lane lane)
        {
            var (result, field) = (lane.Entrant.Match(row)!, rivals[lane.Measure.Kind].ToList());
            var leads =
                field.Count > 1
                && lane.Measure.Kind is not { IsAssumed: true }
                && field
                    .Where(rival => rival != lane)
                    .All(rival =>
                        new PairwiseComparison(lane.Measure, result, rival.Entrant.Match(row)!)
                            is { Ratio: > 1, IsTooClose: false, IsUnconfirmed: false }
                    );
            return new GridCell(
                FigureStyle.DatumOf(lane.Measure, result)!,
                field.Count == 1 && rivals.Count > 1 ? null : field.Max(rival => rival.Of(row)!.Value),
                leads
            );
        }
    }

    private List<CaseResult> Rows(bool preferLarge) =>
        [
            .. Job.Typical(family.Base, preferLarge)
                .SelectMany(job => family.Base.Where(row => Job.Of(row) == job).OrderBy(family.LevelOf)),
        ];

    private Caption CaptionOf(CaseResult row) =>
        FigureStyle.CaptionOf(row) with
        {
            Detail = string.Join(
                ", ",
                new[]
                {
                    row.Case.Provider,
                    family.LevelOf(row) is { } bits ? $"{bits}-bit" : null,
                    family.Id == Family.Signature && row.Facts.Footprint.TryGetValue("signature", out var bytes)
                        ? Quantity.Bytes(bytes)
                        : null,
                }.OfType<string>()
            ),
        };

    private Heading HeadingOf(
        string title,
        string subtitle,
        IReadOnlyList<Lane> lanes,
        IReadOnlyList<CaseResult> rows,
        string selection = ""
    )
    {
        var kinds = lanes.Select(lane => lane.Measure.Kind).OfType<EnergyKind>().Distinct().ToList();
        var isShared = lanes.Any(lane =>
            rows.Select(lane.Entrant.Match).Any(result => result is not null && lane.Measure.IsShared(result))
        );
        var threads =
            rows.All(row => row.Case.Threads == rows[0].Case.Threads) && rows[0].Case.Threads > 1
                ? $" On {rows[0].Case.Threads} threads."
                : "";
        return new Heading(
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
                    selection,
                    family.Selection,
                    runSet.Spread,
                    Origin(runSet),
                }.Where(footnote => footnote.Length > 0),
            ],
        };
    }

    private IEnumerable<Figure> Grid(string name, string title, List<CaseResult> rows, IReadOnlyList<Lane> lanes)
    {
        var parts = FigureStyle.Split(rows.FindAll(row => lanes.Any(lane => lane.Of(row) is not null)), MostRows);
        return parts.Select((part, index) => new Figure(family.Id, $"{family.Id}-{name}", () => Draw(part, index)));

        FigureCanvas Draw(CaseResult[] part, int index)
        {
            var better = lanes[0].Measure.IsMoreBetter ? "Longer" : "Shorter";
            var sizes = family.Id == Family.Signature ? " The bytes after a name are its signature's." : "";
            var subtitle = $"{better} is better. Each row has its own scale from zero; a clear leader is bold.{sizes}";
            var heading = HeadingOf(title + FigureStyle.Part(index, parts.Count), subtitle, lanes, part);
            var columns = lanes.Select(lane => new GridColumn(
                lane.Entrant.Label,
                lane.Measure.Kind?.Tag ?? "",
                lane.Entrant.Look
            ));
            var gridRows = part.Select(row => GridRowOf(row, lanes, CaptionOf(row)));
            return GridChart.Draw(heading, [.. columns], [.. gridRows], lanes[0].Measure.Format);
        }
    }

    private IEnumerable<Figure> Combined(EnergyKind kind)
    {
        foreach (var job in family.MainJobs(family.Base))
        {
            var speed = family.Speed(job);
            var thrift = family.Thrift(job, kind);
            var all = family.Base.Where(row => Job.Of(row) == job).OrderBy(family.LevelOf).ToList();
            var lanes = runSet.Lanes(thrift).Where(lane => all.Exists(row => lane.Of(row) is not null)).ToList();
            if (lanes.Count < 2)
            {
                continue;
            }

            var rows = Foremost(
                all,
                row => row,
                row => lanes.Count(lane => lane.Of(row) is not null),
                Math.Max(1, MostRows / (lanes.Count + 1))
            );
            var selection =
                rows.Count < all.Count || lanes.Count < runSet.Entrants.Count
                    ? $"{rows.Count} of {all.Count} implementations, "
                        + $"on the {lanes.Count} runs with joules of this boundary."
                    : "";
            var bars =
                from row in rows
                from entrant in lanes.Select(lane => lane.Entrant)
                let result = entrant.Match(row)
                where result?.Time is not null
                select new BarRow(
                    new Caption(entrant.Label),
                    entrant.Look,
                    FigureStyle.DatumOf(speed, result)!,
                    FigureStyle.DatumOf(thrift, result)
                )
                {
                    Group = CaseLabels.InProse(row),
                };
            var heading = HeadingOf(
                $"speed and energy, {job.Title}",
                speed.IsMoreBetter ? "More is better." : "Less is better.",
                lanes,
                rows,
                selection
            );
            yield return new Figure(family.Id, $"{family.Id}-combined-{job.Operation}", () =>
                BarChart.Draw(
                    heading,
                    [.. bars],
                    FigureStyle.BriefScaleOf(speed),
                    FigureStyle.BriefScaleOf(thrift),
                    mayBeLog: true
                )
            );
        }
    }

    private IEnumerable<Figure> BySize() =>
        from operation in family.Base.Where(row => row.Case.SizeBytes is not null).GroupBy(row => row.Case.Operation)
        from figure in Lines(
            $"throughput-by-size-{operation.Key}",
            $"throughput against size, {operation.Key}",
            Measure.Throughput,
            Sweep.Size,
            operation
        )
        select figure;

    private IEnumerable<Figure> ByThreads() =>
        from job in Job.Typical(family.All.Except(family.Base), preferLarge: true)
        from measure in runSet
            .Kinds.Select(kind => family.Thrift(job, kind))
            .Prepend(family.IsBulk(job) ? Measure.Throughput : Measure.Rate)
        let what = measure.Kind is null ? "speed" : "energy"
        from figure in Lines(
            $"{what}-by-threads-{job.Operation}",
            $"{what} against threads, {job.Title}",
            measure,
            Sweep.Threads,
            family.All.Where(row => Job.Of(row) == job)
        )
        select figure;

    private IEnumerable<Figure> Lines(
        string name,
        string title,
        Measure measure,
        Sweep sweep,
        IEnumerable<CaseResult> results
    )
    {
        var lanes = runSet.Lanes(measure);
        var all = results
            .GroupBy(result => result.Case.ImplementationId)
            .Select(rows => rows.OrderBy(sweep.Of).ToList())
            .Where(rows => lanes.Any(lane => rows.Count(row => lane.Of(row) is not null) > 1))
            .ToList();
        var kept = Foremost(
            all,
            rows => rows[0],
            rows => lanes.Count(lane => rows.Exists(row => lane.Of(row) is not null)),
            2 * MostPanels
        );
        var parts = FigureStyle.Split(kept, MostPanels);
        var selection =
            kept.Count < all.Count
                ? $"{kept.Count} of {all.Count} implementations are drawn, sound ones first. The tables hold them all."
                : "";
        return parts.Select((part, index) => new Figure(family.Id, $"{family.Id}-{name}", () => Draw(part, index)));

        FigureCanvas Draw(List<CaseResult>[] part, int index)
        {
            var shown = part.SelectMany(rows => rows).ToList();
            var direction = measure.IsMoreBetter ? "Higher is better." : "Lower is better.";
            var heading = HeadingOf(title + FigureStyle.Part(index, parts.Count), direction, lanes, shown, selection);
            var xAxis = Axis.LogAt(shown.Select(sweep.Of), sweep.Format);
            return LineChart.Draw(heading, [.. part.Select(PanelOf)], sweep.Title, xAxis, FigureStyle.ScaleOf(measure));
        }

        LinePanel PanelOf(List<CaseResult> rows)
        {
            var lines = lanes.Select(lane => SeriesOf(lane, rows)).Where(series => series.Points.Count > 0);
            return new LinePanel(CaseLabels.InProse(rows[0]), [.. lines]);
        }

        Series SeriesOf(Lane lane, List<CaseResult> rows) =>
            new(
                new Caption(lane.Entrant.Label),
                lane.Entrant.Look,
                [
                    .. rows.Where(row => lane.Of(row) is not null)
                        .Select(row => (sweep.Of(row), FigureStyle.DatumOf(measure, lane.Entrant.Match(row))!)),
                ]
            );
    }
}
