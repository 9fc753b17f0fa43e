using ScottPlot;
using SkiaSharp;

namespace Bench.App.Output.Charts;

/// <param name="Cells">One for each panel; null where there is no figure.</param>
internal sealed record DotRow(Caption Caption, SeriesStyle Look, IReadOnlyList<Datum?> Cells) : ChartRow(Caption, Look);

/// <summary>
/// Named rows across panels side by side, each figure a marker with its interval and its printed value. Unlike bars,
/// markers are honest on a log axis.
/// </summary>
internal static class DotChart
{
    private const float Gutter = 20;

    /// <param name="rows">With at least one figure in every panel.</param>
    public static FigureCanvas Draw(
        Heading heading,
        IReadOnlyList<string> panelTitles,
        IReadOnlyList<DotRow> rows,
        Scale scale,
        string asideTitle = ""
    )
    {
        var frame = new RowFrame(rows, asideTitle);
        var data = rows.SelectMany(row => row.Cells).OfType<Datum>().ToList();
        var valueWidth = data.Max(datum => Pen.Body.Width(datum.Text(scale.Format))) + 8;
        var leastPitch = Math.Max(140 + valueWidth, panelTitles.Max(Pen.Heading.Width)) + Gutter;
        var canvas = new FigureCanvas(
            heading,
            Math.Max(FigureCanvas.UsualWidth, frame.Left + (panelTitles.Count * leastPitch) + frame.Right)
        );
        var spare = rows.Any(row => row.Aside.Length > 0) ? 0 : Gutter - 4;
        var pitch = (canvas.Width - frame.Left - frame.Right + spare) / panelTitles.Count;

        // One axis serves every panel, so that positions can be compared across them.
        var axis = Axis.Fit(data.Select(datum => datum.Estimate), scale.Format);
        canvas.Height += Panel.TickHeight;
        var top = canvas.Height;
        var middles = frame.Draw(canvas, top - 12);
        for (var column = 0; column < panelTitles.Count; column++)
        {
            var left = frame.Left + (column * pitch);
            var panel = new Panel(canvas, new SKRect(left, top, left + pitch - Gutter - valueWidth, canvas.Height));

            // A break in the stripes keeps each printed value with its own panel.
            canvas.Plot.Box(left - Gutter + 5, left - 2, top, canvas.Height, Colors.White);
            canvas.Write(panelTitles[column], Pen.Heading, left, top - 12);
            panel.DrawBottom(axis);
            foreach (var (row, y) in rows.Zip(middles))
            {
                var datum = row.Cells[column];
                canvas.Write(
                    datum?.Text(scale.Format) ?? "–",
                    datum is null ? Pen.Muted : Pen.Body,
                    panel.Area.Right + valueWidth,
                    y,
                    HorizontalAlignment.Right
                );
                if (datum is not null)
                {
                    panel.DrawHorizontalErrorBar(axis, datum.Estimate, y, row.Look.Colour);
                    row.Look.Mark(canvas.Plot, panel.X(axis, datum.Estimate.Value), y, datum.IsBorrowed);
                }
            }
        }

        var middle = (frame.Left + canvas.Width - frame.Right - valueWidth) / 2;
        canvas.Write(
            scale.Title + (axis.IsLog ? ", log scale" : ""),
            Pen.Body,
            middle,
            canvas.Height + Panel.TickHeight + 10,
            HorizontalAlignment.Center
        );
        canvas.Height += Panel.TickHeight + 18;
        return canvas.Finish();
    }
}
