using ScottPlot;
using SkiaSharp;

namespace Bench.App.Output.Charts;

/// <param name="Cells">One for each panel; null where there is no figure.</param>
internal sealed record DotRow(Caption Caption, SeriesStyle Look, IReadOnlyList<ChartValue?> Cells)
    : ChartRow(Caption, Look);

/// <summary>
/// Named rows across panels side by side, each figure a marker with its interval and its printed value. Unlike bars,
/// markers are honest on a log axis.
/// </summary>
internal static class DotChart
{
    private const float Gutter = 20;

    /// <param name="rows">With at least one figure in every panel.</param>
    public static FigureCanvas Draw(
        FigureHeading heading,
        IReadOnlyList<string> panelTitles,
        IReadOnlyList<DotRow> rows,
        AxisFormat scale,
        string sideTitle = ""
    )
    {
        var frame = new RowLayout(rows, sideTitle);
        var data = rows.SelectMany(row => row.Cells).OfType<ChartValue>().ToList();
        var valueWidth = data.Max(chartValue => TextStyle.Body.Width(chartValue.Text(scale.Format))) + 8;
        var minPitch = Math.Max(140 + valueWidth, panelTitles.Max(TextStyle.Heading.Width)) + Gutter;
        var canvas = new FigureCanvas(
            heading,
            Math.Max(FigureCanvas.DefaultWidth, frame.Left + (panelTitles.Count * minPitch) + frame.Right)
        );
        var spare = rows.Any(row => row.SideText.Length > 0) ? 0 : Gutter - 4;
        var pitch = (canvas.Width - frame.Left - frame.Right + spare) / panelTitles.Count;

        // One axis serves every panel, so that positions can be compared across them.
        var axis = Axis.Fit(data.Select(chartValue => chartValue.Estimate), scale.Format);
        canvas.Height += Panel.TickHeight;
        var top = canvas.Height;
        var middles = frame.Draw(canvas, top - 12);
        for (var column = 0; column < panelTitles.Count; column++)
        {
            var left = frame.Left + (column * pitch);
            var panel = new Panel(canvas, new SKRect(left, top, left + pitch - Gutter - valueWidth, canvas.Height));

            // A break in the stripes keeps each printed value with its own panel.
            canvas.Plot.Box(left - Gutter + 5, left - 2, top, canvas.Height, Colors.White);
            canvas.Write(panelTitles[column], TextStyle.Heading, left, top - 12);
            panel.DrawBottom(axis);
            foreach (var (row, y) in rows.Zip(middles))
            {
                var chartValue = row.Cells[column];
                canvas.Write(
                    chartValue?.Text(scale.Format) ?? "–",
                    chartValue is null ? TextStyle.Muted : TextStyle.Body,
                    panel.Area.Right + valueWidth,
                    y,
                    HorizontalAlignment.Right
                );
                if (chartValue is not null)
                {
                    panel.DrawHorizontalErrorBar(axis, chartValue.Estimate, y, row.Style.Colour);
                    row.Style.DrawMarker(
                        canvas.Plot,
                        panel.X(axis, chartValue.Estimate.Value),
                        y,
                        chartValue.IsInferred
                    );
                }
            }
        }

        var middle = (frame.Left + canvas.Width - frame.Right - valueWidth) / 2;
        canvas.Write(
            scale.Title + (axis.IsLog ? ", log scale" : ""),
            TextStyle.Body,
            middle,
            canvas.Height + Panel.TickHeight + 10,
            HorizontalAlignment.Center
        );
        canvas.Height += Panel.TickHeight + 18;
        return canvas.Finish();
    }
}
