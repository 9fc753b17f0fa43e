using Bench.App.Output.Charts;
using Bench.App.Reports.Content;
using Bench.Core.Results;

namespace Bench.App.Reports.Figures;

/// <summary>
/// The figures of a family that follow each implementation across sizes or threads, in a panel for each provider unless
/// there is only one algorithm.
/// </summary>
internal sealed class LineFigures(FamilyResults family, FigureStyle style)
{
    private const int MaxPanels = 6;

    public IEnumerable<Figure> BySize() =>
        from operation in family
            .AtFewestThreads.Where(result => result.Case.SizeBytes is not null)
            .GroupBy(result => result.Case.Operation)
        from figure in Lines(
            $"throughput-by-size-{operation.Key}",
            $"throughput against size, {operation.Key}",
            CaseMetric.Throughput,
            Sweep.Size,
            operation
        )
        select figure;

    public IEnumerable<Figure> ByThreads() =>
        from job in SizedOperation.Typical(family.All.Except(family.AtFewestThreads), preferLarge: true)
        let cases = family.All.Where(result => SizedOperation.Of(result) == job).ToList()
        from measure in EnergyKind
            .In(cases)
            .Select(kind => family.EnergyEfficiency(job, kind))
            .Prepend(family.IsBulk(job) ? CaseMetric.Throughput : CaseMetric.Rate)
        let what = measure.Kind is null ? "speed" : "energy"
        from figure in Lines(
            $"{what}-by-threads-{job.Operation}",
            $"{what} against threads, {job.Title}",
            measure,
            Sweep.Threads,
            cases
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
        // An implementation with one point has no line to follow; the rows of the other figures show it.
        var lines = results
            .Where(result => measure.Of(result) is not null)
            .GroupBy(result => result.Case.ImplementationId)
            .Where(line => line.Skip(1).Any())
            .Select(line => line.OrderBy(sweep.Of).ToList());
        var isOneAlgorithm = lines.DistinctBy(line => (line[0].Case.Algorithm, line[0].Case.Variant)).Count() == 1;
        var panels =
            from provider in lines.GroupBy(line => isOneAlgorithm ? "" : style.Names.Library(line[0]))
            let shares = FigureStyle.Split(provider.ToList(), LineChart.MaxLines)
            from panel in shares.Select(
                (share, index) => (Title: provider.Key + FigureStyle.PartSuffix(index, shares.Count), Lines: share)
            )
            select panel;
        var parts = FigureStyle.Split(panels.ToList(), MaxPanels);
        return parts.Select((part, index) => new Figure(family.Id, $"{family.Id}-{name}", () => Draw(part, index)));

        FigureCanvas Draw((string Title, List<CaseResult>[] Lines)[] part, int index)
        {
            var shown = part.SelectMany(panel => panel.Lines).SelectMany(line => line).ToList();
            var direction = measure.IsHigherBetter ? "Higher is better." : "Lower is better.";
            var axes = part.Length > 1 ? " The panels share their axes." : "";
            var threads =
                sweep == Sweep.Size && shown[0].Case.Threads > 1 ? $" On {shown[0].Case.Threads} threads." : "";
            var heading = style.HeadingOf(
                $"{family.Title}: {title}{FigureStyle.PartSuffix(index, parts.Count)}",
                direction + axes + threads,
                shown,
                measure.Kind
            );
            var xAxis = Axis.LogAt(shown.Select(sweep.Of), sweep.Format);
            var taken = new HashSet<SeriesStyle>();
            var drawn = part.Select(panel => PanelOf(panel.Title, panel.Lines, taken)).ToList();
            return LineChart.Draw(heading, drawn, sweep.Title, xAxis, FigureStyle.ScaleOf(measure));
        }

        LinePanel PanelOf(string panelTitle, List<CaseResult>[] panelLines, HashSet<SeriesStyle> taken)
        {
            var series = panelLines.Select(
                (line, index) =>
                    new Series(
                        style.CaptionOf(line, withProvider: isOneAlgorithm),
                        (isOneAlgorithm ? SeriesStyle.ForIndex(index) : style.SeriesStyleOf(line[0])).ClaimIn(taken),
                        [.. line.Select(result => (sweep.Of(result), FigureStyle.ChartValueOf(measure, result)!))]
                    )
            );
            return new LinePanel(panelTitle, [.. series]);
        }
    }
}
