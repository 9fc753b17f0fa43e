using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.App.Reports.Content;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Figures;

/// <summary>The figures of a family that give each implementation a row.</summary>
internal sealed class RowFigures(FamilyResults family, FigureStyle style)
{
    private const int MaxRows = 64;
    private const int MaxPanels = 3;

    private string Threads =>
        family.AtFewestThreads[0].Case.Threads is > 1 and var threads ? $" On {threads} threads." : "";

    private string Caveat =>
        family.Id == Family.PasswordHash ? " That holds between providers only: these are slow on purpose." : "";

    public IEnumerable<Figure> Latency() =>
        family.AtFewestThreads is [var only]
            ? Launches(only)
            : Dots("latency", "latency", CaseMetric.Latency, family.AtFewestThreads, preferLarge: false);

    /// <summary>
    /// Megabytes per joule for what is judged by the megabyte, and joules per operation for the rest.
    /// </summary>
    public IEnumerable<Figure> Energy(EnergyKind kind)
    {
        var isBulk = family.AtFewestThreads.ToLookup(result => family.IsBulk(SizedOperation.Of(result)));
        return Dots("mb-per-joule", "data per joule", CaseMetric.Efficiency(kind), isBulk[true], preferLarge: true)
            .Concat(Dots("energy", "energy per operation", CaseMetric.Energy(kind), isBulk[false], preferLarge: true));
    }

    /// <summary>
    /// The studies' chart: bars for speed and dots for energy. With no energy, a ranking by throughput alone.
    /// </summary>
    public IEnumerable<Figure> Bars(EnergyKind? kind)
    {
        foreach (var job in family.MainSizedOperations(family.AtFewestThreads))
        {
            var (speed, efficiency) = (family.Speed(job), kind is null ? null : family.EnergyEfficiency(job, kind));
            var ranked = family
                .AtFewestThreads.Where(result => SizedOperation.Of(result) == job)
                .OrderBy(result => (family.SecurityLevelOf(result), result.Time!.NsPerOp.Value))
                .ToList();
            var parts = FigureStyle.Split(ranked, MaxRows);
            foreach (var (part, index) in parts.Select((part, index) => (part, index)))
            {
                var hasDots = part.Any(result => efficiency?.Of(result) is not null);
                if (ranked.Count > 1 && (hasDots || family.IsBulk(job)))
                {
                    var what = hasDots ? "speed and energy" : "throughput";
                    var title = $"{family.Title}: {what}, {job.Title}{FigureStyle.PartSuffix(index, parts.Count)}";
                    var heading = style.HeadingOf(
                        title,
                        (speed.IsHigherBetter ? "More is better." : "Less is better.") + Caveat + Threads,
                        part,
                        hasDots ? kind : null
                    );
                    var name = $"{family.Id}-{(hasDots ? "combined" : "throughput")}-{job.Operation}";
                    yield return new Figure(family.Id, name, () => DrawBars(heading, part, speed, efficiency));
                }
            }
        }
    }

    // One figure alone is no chart, so a lone case stands beside the launches that it comes from.
    private IEnumerable<Figure> Launches(CaseResult only)
    {
        var look = style.SeriesStyleOf(only);
        var launches = only.Time!.Launches.Select(
            (launch, index) =>
                new DotRow(
                    new Caption($"Launch {index + 1}"),
                    look,
                    [new ChartValue(Estimate.Exact(TimingStatistics.PerOperation(launch).Average()))]
                )
        );
        DotRow[] rows =
        [
            new(style.CaptionOf(only), look, [new ChartValue(only.Time.NsPerOp)]),
            .. launches.Take(MaxRows),
        ];
        var subtitle = $"{OwnTerms.Launch} Each is shown by its plain mean, disturbed or not.{Threads}";
        var heading = style.HeadingOf($"{family.Title}: latency", subtitle, [only]);
        yield return new Figure(family.Id, $"{family.Id}-latency", () =>
            DotChart.Draw(heading, [SizedOperation.Of(only).Title], rows, FigureStyle.ScaleOf(CaseMetric.Latency))
        );
    }

    private FigureCanvas DrawBars(
        FigureHeading heading,
        IEnumerable<CaseResult> results,
        CaseMetric speed,
        CaseMetric? efficiency
    )
    {
        var rows = results.Select(result => new BarRow(
            style.CaptionOf(result),
            style.SeriesStyleOf(result),
            FigureStyle.ChartValueOf(speed, result)!,
            efficiency is null ? null : FigureStyle.ChartValueOf(efficiency, result)
        )
        {
            Group = Group(result),
        });
        return BarChart.Draw(
            heading,
            [.. rows],
            FigureStyle.ShortScaleOf(speed),
            efficiency is null ? null : FigureStyle.ShortScaleOf(efficiency),
            mayBeLog: true
        );
    }

    private IEnumerable<Figure> Dots(
        string name,
        string title,
        CaseMetric measure,
        IEnumerable<CaseResult> results,
        bool preferLarge
    )
    {
        var known = results.Where(result => measure.Of(result) is not null).ToList();
        if (known.Count < 2)
        {
            return [];
        }

        var everyJob = known
            .Select(SizedOperation.Of)
            .Distinct()
            .GroupBy(job => job.Operation)
            .SelectMany(operation => operation.OrderBy(job => job.SizeBytes))
            .ToList();
        var jobs = everyJob.Count <= MaxPanels ? everyJob : SizedOperation.Typical(known, preferLarge);

        // A fourth panel is squeezed in rather than left alone on a canvas.
        var parts = (
            from panels in FigureStyle.Split(jobs, MaxPanels + 1)
            let implementations = known
                .Where(result => panels.Contains(SizedOperation.Of(result)))
                .GroupBy(result => result.Case.ImplementationId)
                .OrderBy(implementation => family.SecurityLevelOf(implementation.First()))
            from rows in FigureStyle.Split(
                implementations.Select(implementation => implementation.ToList()).ToList(),
                MaxRows
            )
            select (
                Jobs: panels
                    .Where(job => rows.Any(row => row.Exists(result => SizedOperation.Of(result) == job)))
                    .ToList(),
                Rows: rows
            )
        ).ToList();
        return parts.Select(
            (part, index) => new Figure(family.Id, $"{family.Id}-{name}", () => Draw(part.Jobs, part.Rows, index))
        );

        FigureCanvas Draw(List<SizedOperation> panels, List<CaseResult>[] rows, int index)
        {
            var subtitle =
                (measure.IsHigherBetter ? "Further right is better." : "Further left is better.") + Caveat + Threads;
            var heading = style.HeadingOf(
                $"{family.Title}: {title}{FigureStyle.PartSuffix(index, parts.Count)}",
                subtitle,
                [.. rows.SelectMany(row => row)],
                measure.Kind
            );
            return DotChart.Draw(
                heading,
                [.. panels.Select(job => job.Title)],
                [.. rows.Select(row => Row(measure, panels, row))],
                FigureStyle.ScaleOf(measure),
                "signature"
            );
        }
    }

    private DotRow Row(CaseMetric measure, List<SizedOperation> jobs, List<CaseResult> cases) =>
        new(
            style.CaptionOf(cases),
            style.SeriesStyleOf(cases[0]),
            [
                .. jobs.Select(job =>
                    FigureStyle.ChartValueOf(measure, cases.Find(result => SizedOperation.Of(result) == job))
                ),
            ]
        )
        {
            Group = Group(cases[0]),
            SideText =
                family.Id == Family.Signature && cases[0].Facts.Footprint.TryGetValue("signature", out var bytes)
                    ? Quantity.Bytes(bytes)
                    : "",
        };

    private string Group(CaseResult result) => family.SecurityLevelOf(result) is { } bits ? $"{bits}-bit security" : "";
}
