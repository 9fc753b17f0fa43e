using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.App.Reports.Content;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Figures;

/// <summary>The figures of a family that give each implementation a row.</summary>
internal sealed class RowFigures(FamilyResults family, FigureStyle style)
{
    private const int MostRows = 64;
    private const int MostPanels = 3;

    private string Threads => family.Base[0].Case.Threads is > 1 and var threads ? $" On {threads} threads." : "";

    public IEnumerable<Figure> Latency() =>
        Dots("latency", "latency", Measure.Latency, family.Base, preferLarge: false);

    /// <summary>
    /// Megabytes per joule for what is judged by the megabyte, and joules per operation for the rest.
    /// </summary>
    public IEnumerable<Figure> Energy(EnergyKind kind)
    {
        var isBulk = family.Base.ToLookup(result => family.IsBulk(Job.Of(result)));
        return Dots("mb-per-joule", "data per joule", Measure.Efficiency(kind), isBulk[true], preferLarge: true)
            .Concat(Dots("energy", "energy per operation", Measure.Energy(kind), isBulk[false], preferLarge: true));
    }

    /// <summary>
    /// The studies' chart: bars for speed and dots for energy. With no energy, a ranking by throughput alone.
    /// </summary>
    public IEnumerable<Figure> Bars(EnergyKind? kind)
    {
        foreach (var job in family.MainJobs(family.Base))
        {
            var (speed, thrift) = (family.Speed(job), kind is null ? null : family.Thrift(job, kind));
            var ranked = family
                .Base.Where(result => Job.Of(result) == job)
                .OrderBy(result => (family.LevelOf(result), result.Time!.NsPerOp.Value))
                .ToList();
            var parts = FigureStyle.Split(ranked, MostRows);
            foreach (var (part, index) in parts.Select((part, index) => (part, index)))
            {
                var hasDots = part.Any(result => thrift?.Of(result) is not null);
                if (hasDots || (family.IsBulk(job) && ranked.Count > 1))
                {
                    var what = hasDots ? "speed and energy" : "throughput";
                    var title = $"{family.Title}: {what}, {job.Title}{FigureStyle.Part(index, parts.Count)}";
                    var heading = style.HeadingOf(
                        title,
                        (speed.IsMoreBetter ? "More is better." : "Less is better.") + Threads,
                        part,
                        hasDots ? kind : null
                    );
                    var name = $"{family.Id}-{(hasDots ? "combined" : "throughput")}-{job.Operation}";
                    yield return new Figure(family.Id, name, () => DrawBars(heading, part, speed, thrift));
                }
            }
        }
    }

    private FigureCanvas DrawBars(Heading heading, IEnumerable<CaseResult> results, Measure speed, Measure? thrift)
    {
        var rows = results.Select(result => new BarRow(
            FigureStyle.CaptionOf(result),
            style.LookOf(result),
            FigureStyle.DatumOf(speed, result)!,
            thrift is null ? null : FigureStyle.DatumOf(thrift, result)
        )
        {
            Group = Group(result),
        });
        return BarChart.Draw(
            heading,
            [.. rows],
            FigureStyle.BriefScaleOf(speed),
            thrift is null ? null : FigureStyle.BriefScaleOf(thrift),
            mayBeLog: true
        );
    }

    private IEnumerable<Figure> Dots(
        string name,
        string title,
        Measure measure,
        IEnumerable<CaseResult> results,
        bool preferLarge
    )
    {
        var known = results.Where(result => measure.Of(result) is not null).ToList();
        var everyJob = known
            .Select(Job.Of)
            .Distinct()
            .GroupBy(job => job.Operation)
            .SelectMany(operation => operation.OrderBy(job => job.SizeBytes))
            .ToList();
        var jobs = everyJob.Count <= MostPanels ? everyJob : Job.Typical(known, preferLarge);

        // A fourth panel is squeezed in rather than left alone on a canvas.
        var parts = (
            from panels in FigureStyle.Split(jobs, MostPanels + 1)
            let implementations = known
                .Where(result => panels.Contains(Job.Of(result)))
                .GroupBy(result => result.Case.ImplementationId)
                .OrderBy(implementation => family.LevelOf(implementation.First()))
            from rows in FigureStyle.Split(
                implementations.Select(implementation => implementation.ToList()).ToList(),
                MostRows
            )
            select (
                Jobs: panels.Where(job => rows.Any(row => row.Exists(result => Job.Of(result) == job))).ToList(),
                Rows: rows
            )
        ).ToList();
        return parts.Select(
            (part, index) => new Figure(family.Id, $"{family.Id}-{name}", () => Draw(part.Jobs, part.Rows, index))
        );

        FigureCanvas Draw(List<Job> panels, List<CaseResult>[] rows, int index)
        {
            var subtitle = (measure.IsMoreBetter ? "Further right is better." : "Further left is better.") + Threads;
            var heading = style.HeadingOf(
                $"{family.Title}: {title}{FigureStyle.Part(index, parts.Count)}",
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

    private DotRow Row(Measure measure, List<Job> jobs, List<CaseResult> cases) =>
        new(
            FigureStyle.CaptionOf(cases[0]),
            style.LookOf(cases[0]),
            [.. jobs.Select(job => FigureStyle.DatumOf(measure, cases.Find(result => Job.Of(result) == job)))]
        )
        {
            Group = Group(cases[0]),
            Aside =
                family.Id == Family.Signature && cases[0].Facts.Footprint.TryGetValue("signature", out var bytes)
                    ? Quantity.Bytes(bytes)
                    : "",
        };

    private string Group(CaseResult result) => family.LevelOf(result) is { } bits ? $"{bits}-bit security" : "";
}
