using ScottPlot;
using SkiaSharp;

namespace Bench.App.Output.Charts;

/// <param name="Dot">A second figure, drawn against the upper axis.</param>
internal sealed record BarRow(Caption Caption, SeriesStyle Look, ChartValue Bar, ChartValue? Dot = null)
    : ChartRow(Caption, Look);

/// <summary>Named bars with intervals and printed values, and dots for a second figure.</summary>
internal static class BarChart
{
    /// <summary>
    /// Energy tends to follow time, so a dot would hide its bar's interval if it did not have a lane below it.
    /// </summary>
    private const float DotOffset = 5.5f;

    /// <param name="rows">At least one.</param>
    /// <param name="mayBeLog">Bars always start at zero. If this is set and the shortest would vanish, the figures are
    /// drawn as markers on a logarithmic axis instead.</param>
    public static FigureCanvas Draw(
        FigureHeading heading,
        IReadOnlyList<BarRow> rows,
        AxisFormat bars,
        AxisFormat? dots = null,
        bool mayBeLog = false
    )
    {
        dots = rows.Any(row => row.Dot is not null) ? dots : null;
        if (mayBeLog && PanelChart.NeedsLog(rows.Select(row => row.Bar)))
        {
            return PanelChart.Draw(heading, rows, bars, dots);
        }

        var frame = new RowLayout(rows, rowHeight: dots is null ? 20 : 25);
        var barColumn = ColumnWidth(bars, rows.Select(row => row.Bar));
        var dotColumn = dots is null ? 0 : ColumnWidth(dots, rows.Select(row => row.Dot));
        var canvas = new FigureCanvas(
            heading,
            Math.Max(FigureCanvas.DefaultWidth, frame.Left + 400 + barColumn + dotColumn + frame.Right)
        );
        var right = canvas.Width - frame.Right - 4;
        var middle = (frame.Left + right - barColumn - dotColumn) / 2;
        if (dots is not null)
        {
            canvas.Write($"Dots: {dots.Title}", TextStyle.Body, middle, canvas.Height + 8, HorizontalAlignment.Center);
            canvas.Height += 18;
        }

        canvas.Height += Panel.TickHeight;
        var top = canvas.Height;
        var middles = frame.Draw(canvas, top - 12);
        var panel = new Panel(canvas, new SKRect(frame.Left, top, right - barColumn - dotColumn, canvas.Height));
        var barAxis = AxisOf(rows.Select(row => row.Bar), bars);
        panel.DrawBottom(barAxis);
        canvas.Write(bars.Title, TextStyle.Heading, right - dotColumn, top - 12, HorizontalAlignment.Right);
        foreach (var (row, y) in rows.Zip(middles))
        {
            var (centre, reach) = dots is null ? (y, 7) : (y - DotOffset, 5);
            canvas.Plot.Box(
                panel.Area.Left,
                Math.Max(panel.X(barAxis, row.Bar.Estimate.Value), panel.Area.Left + 0.5),
                centre - reach,
                centre + reach,
                row.Style.Colour.WithAlpha(0.8)
            );
            panel.DrawHorizontalErrorBar(barAxis, row.Bar.Estimate, centre, Palette.Text);
            canvas.Write(row.Bar.Text(bars.Format), TextStyle.Body, right - dotColumn, y, HorizontalAlignment.Right);
        }

        if (dots is not null)
        {
            DrawDots(canvas, panel, [.. rows.Zip(middles)], dots, right);
        }

        canvas.Write(
            dots is null ? bars.Title : $"Bars: {bars.Title}",
            TextStyle.Body,
            middle,
            canvas.Height + Panel.TickHeight + 10,
            HorizontalAlignment.Center
        );
        canvas.Height += Panel.TickHeight + 18;
        return canvas.Finish();
    }

    private static void DrawDots(
        FigureCanvas canvas,
        Panel panel,
        List<(BarRow Row, float Y)> rows,
        AxisFormat scale,
        float right
    )
    {
        var axis = AxisOf(rows.Select(entry => entry.Row.Dot).OfType<ChartValue>(), scale);
        panel.DrawTop(axis);
        canvas.Write(scale.Title, TextStyle.Heading, right, panel.Area.Top - 12, HorizontalAlignment.Right);
        foreach (var ((_, look, _, dot), y) in rows)
        {
            canvas.Write(
                dot?.Text(scale.Format) ?? "–",
                dot is null ? TextStyle.Muted : TextStyle.Body,
                right,
                y,
                HorizontalAlignment.Right
            );
            if (dot is not null)
            {
                panel.DrawHorizontalErrorBar(axis, dot.Estimate, y + DotOffset, look.Colour);
                look.DrawMarker(canvas.Plot, panel.X(axis, dot.Estimate.Value), y + DotOffset, dot.IsInferred);
            }
        }
    }

    private static Axis AxisOf(IEnumerable<ChartValue> data, AxisFormat scale) =>
        Axis.FromZero(data.Select(chartValue => chartValue.Estimate), scale.Format, steps: 6);

    private static float ColumnWidth(AxisFormat scale, IEnumerable<ChartValue?> data) =>
        data.Select(chartValue => TextStyle.Body.Width(chartValue?.Text(scale.Format) ?? ""))
            .Append(TextStyle.Heading.Width(scale.Title))
            .Max() + 26;
}
