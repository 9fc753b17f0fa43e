using System.Globalization;
using Bench.App.Import.BatteryReports;
using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.Core.Primitives;

namespace Bench.App.Reports.Recordings;

/// <summary>A battery report's charge, drains and capacity against the date.</summary>
internal static class BatteryReportPlots
{
    /// <returns>The names of the plots for which the report has data.</returns>
    public static IReadOnlyList<string> Save(BatteryReport report, string folder)
    {
        var saved = new List<string>();
        var alarm = string.Join(' ', report.Warnings());
        Draw(
            "battery-charge",
            new FigureHeading("Charge", "At each change of power state, and where Windows noted it between"),
            Charge(report),
            new AxisFormat("Share of full charge", percent => $"{percent:0} %"),
            fromZero: true
        );
        Draw(
            "battery-drains",
            new FigureHeading(
                "Power on battery",
                $"The mean of each stretch of at least {BatteryReport.ShortestSecondsForWatts} s, at its start"
            ),
            Drains(report),
            new AxisFormat("Mean power", Quantity.Power),
            fromZero: false
        );
        Draw(
            "battery-capacity",
            new FigureHeading("Capacity", "The gap between the lines is wear"),
            Capacity(report),
            new AxisFormat("Capacity", mwh => $"{mwh:N0} mWh"),
            fromZero: true
        );
        return saved;

        void Draw(string name, FigureHeading heading, IEnumerable<Series> lines, AxisFormat scale, bool fromZero)
        {
            var series = lines.Where(line => line.Points.Count > 0).Take(LineChart.MaxLines).ToList();
            var points = series.SelectMany(line => line.Points).ToList();
            if (points.Count == 0)
            {
                return;
            }

            var yAxis = fromZero ? Axis.FromZero(points.Select(point => point.Y.Estimate), scale.Format) : null;
            var xAxis = DateAxis(points.Min(point => point.X), points.Max(point => point.X));
            using var canvas = LineChart.Draw(
                heading with
                {
                    Alarm = alarm,
                },
                [new LinePanel("", series)],
                "Date, local time",
                xAxis,
                scale,
                yAxis
            );
            canvas.Save(Path.Combine(folder, name));
            saved.Add(name);
        }
    }

    private static IEnumerable<Series> Charge(BatteryReport report) =>
        [
            Line(
                "",
                0,
                report
                    .Levels.Concat(report.Segments.SelectMany(segment => new[] { segment.From, segment.To }))
                    .DistinctBy(level => level.Time)
                    .Select(level => (level.Time, level.Percent))
            ),
        ];

    private static IEnumerable<Series> Drains(BatteryReport report) =>
        report
            .Drains.GroupBy(drain => drain.State)
            .OrderBy(state => state.Key, StringComparer.Ordinal)
            .Select(
                (state, index) =>
                    Line(state.Key, index, state.Select(drain => (drain.Start, report.Watts(drain)))) with
                    {
                        IsJoined = false,
                    }
            );

    private static IEnumerable<Series> Capacity(BatteryReport report)
    {
        return [Of("full charge", 0, period => period.FullMwh), Of("design", 1, period => period.DesignMwh)];

        Series Of(string name, int look, Func<CapacityPeriod, long> mwh) =>
            Line(
                name,
                look,
                report
                    .History.Where(period => mwh(period) > 0)
                    .Select(period => (period.Start.ToDateTime(TimeOnly.MinValue), (double?)mwh(period)))
            );
    }

    private static Series Line(string name, int look, IEnumerable<(DateTime Time, double? Value)> points) =>
        new(
            new Caption(name),
            SeriesStyle.ForIndex(look),
            [
                .. from point in points
                where point.Value >= 0
                orderby point.Time
                let value = point.Value!.Value
                select ((point.Time - DateTime.MinValue).TotalDays, new ChartValue(new Estimate(value, value, value))),
            ]
        );

    private static Axis DateAxis(double firstDay, double lastDay)
    {
        var (start, end) = (Math.Floor(firstDay), Math.Floor(lastDay) + 1);
        return Axis.Stepped(start, end, Math.Ceiling((end - start) / 8), day =>
            DateOnly
                .FromDayNumber((int)Math.Min(day, DateOnly.MaxValue.DayNumber))
                .ToString("yyyy-MM-dd", CultureInfo.InvariantCulture)
        );
    }
}
