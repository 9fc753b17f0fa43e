using Bench.App.Output.Charts;
using Bench.App.Reports.Content;
using Bench.Core.Results;

namespace Bench.App.Reports.Figures;

/// <summary>The time of one call, in a panel for each way of calling it.</summary>
internal static class CallFigures
{
    private const int MaxRows = 48;

    public static IEnumerable<Figure> Of(SavedRun run, FamilyResults calls, FigureStyle style)
    {
        var jobs = OccasionalCalls.Of(run, calls).GroupBy(row => SizedOperation.Of(row.Subject));
        var parts = FigureStyle.Split(jobs.SelectMany(job => job).ToList(), MaxRows);
        return parts
            .Where(part => part.SelectMany(Cases).Count() > 1)
            .Select(
                (part, index) =>
                    new Figure(calls.Id, $"{calls.Id}-latency", () =>
                        Draw(part, FigureStyle.PartSuffix(index, parts.Count), style)
                    )
            );
    }

    private static IEnumerable<CaseResult> Cases(CallCosts row) =>
        OccasionalCalls.Ways.Select(way => way.Of(row)).OfType<CaseResult>();

    private static FigureCanvas Draw(CallCosts[] part, string titleSuffix, FigureStyle style)
    {
        var ways = OccasionalCalls.Ways.Where(way => part.Any(row => way.Of(row) is not null)).ToList();
        var rows = part.Select(row => new DotRow(
            style.CaptionOf([row.Subject, .. Cases(row)]),
            style.SeriesStyleOf(row.Subject),
            [.. ways.Select(way => FigureStyle.ChartValueOf(CaseMetric.Latency, way.Of(row)))]
        )
        {
            Group = SizedOperation.Of(row.Subject).Title,
        });
        var heading = style.HeadingOf(
            $"{OccasionalCalls.Title}: the time of one call{titleSuffix}",
            $"Further left is better. {OccasionalCalls.Meaning}",
            [.. part.SelectMany(Cases)]
        );
        return DotChart.Draw(
            heading,
            [.. ways.Select(way => way.Title)],
            [.. rows],
            FigureStyle.ScaleOf(CaseMetric.Latency)
        );
    }
}
