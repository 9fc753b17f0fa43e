using ScottPlot;
using SkiaSharp;

namespace Bench.App.Output.Charts;

/// <param name="Points">At least one, in the order of x.</param>
internal sealed record Series(Caption Caption, SeriesStyle Style, IReadOnlyList<(double X, ChartValue Y)> Points)
{
    /// <summary>False for points that do not lead to one another.</summary>
    public bool IsJoined { get; init; } = true;

    /// <summary>False for a formula's curve, whose points are no figures of their own.</summary>
    public bool IsMarked { get; init; } = true;
}

internal sealed record LinePanel(string Title, IReadOnlyList<Series> Series);

/// <summary>
/// Panels of lines on common axes. Each line is named at its end, so that no reader has to match colours against a
/// legend.
/// </summary>
internal static class LineChart
{
    /// <summary>More lines than this in one panel cannot be followed.</summary>
    public const int MaxLines = 8;

    private const float PanelHeight = 230;
    private const float NameSpacing = 15;
    private const float Leader = 34;

    /// <param name="yAxis">Fitted to the data when null.</param>
    public static FigureCanvas Draw(
        FigureHeading heading,
        IReadOnlyList<LinePanel> panels,
        string xTitle,
        Axis xAxis,
        AxisFormat y,
        Axis? yAxis = null
    )
    {
        var series = panels.SelectMany(panel => panel.Series).ToList();
        yAxis ??= Axis.Fit(series.SelectMany(line => line.Points).Select(point => point.Y.Estimate), y.Format);
        var before = 20 + Panel.TickWidth(yAxis);
        var after = Leader + series.Max(line => line.Caption.Width) + 12;
        var minPitch = before + Math.Max(220 + after, panels.Max(panel => TextStyle.Heading.Width(panel.Title)));
        var columns = panels.Count > 1 && minPitch < 540 ? 2 : 1;
        var canvas = new FigureCanvas(
            heading,
            Math.Max(FigureCanvas.DefaultWidth, (2 * FigureCanvas.Margin) + (columns * minPitch))
        );
        var pitch = (canvas.Width - (2 * FigureCanvas.Margin)) / columns;
        foreach (var row in panels.Chunk(columns))
        {
            var top = canvas.Height + 24;
            var bottom =
                top
                + Math.Max(
                    columns == 1 ? PanelHeight + 50 : PanelHeight,
                    row.Max(panel => panel.Series.Count) * NameSpacing
                );
            for (var column = 0; column < row.Length; column++)
            {
                var left = FigureCanvas.Margin + (column * pitch);
                var panel = new Panel(canvas, new SKRect(left + before, top, left + pitch - after, bottom));
                var yTitle = y.Title + (yAxis.IsLog ? ", log scale" : "");
                canvas.Write(row[column].Title, TextStyle.Heading, panel.Area.Left, top - 14);
                canvas.Write(
                    new PlacedText(
                        yTitle,
                        TextStyle.Body,
                        left + 6,
                        panel.Area.MidY + (TextStyle.Body.Width(yTitle) / 2),
                        IsVertical: true
                    )
                );
                canvas.Write(
                    xTitle,
                    TextStyle.Body,
                    panel.Area.MidX,
                    bottom + Panel.TickHeight + 10,
                    HorizontalAlignment.Center
                );
                panel.DrawLeft(yAxis);
                panel.DrawBottom(xAxis, withGrid: false);
                DrawLines(canvas, panel, row[column].Series, xAxis, yAxis);
            }

            canvas.Height = bottom + Panel.TickHeight + 24;
        }

        return canvas.Finish();
    }

    private static void DrawLines(
        FigureCanvas canvas,
        Panel panel,
        IReadOnlyList<Series> series,
        Axis xAxis,
        Axis yAxis
    )
    {
        foreach (var line in series)
        {
            if (line.IsJoined)
            {
                canvas.Plot.Curve(line.Points.Select(Place), line.Style.Colour, 1.6f);
            }

            foreach (var point in line.IsMarked ? line.Points : [])
            {
                var place = Place(point);
                panel.DrawVerticalErrorBar(yAxis, point.Y.Estimate, place.X, line.Style.Colour);
                line.Style.DrawMarker(canvas.Plot, place.X, place.Y, point.Y.IsInferred);
            }
        }

        var named = series
            .Where(line => line.Caption.Name.Length > 0)
            .Select(line => (Line: line, End: Place(line.Points[^1])))
            .OrderBy(entry => entry.End.Y)
            .ToList();
        var heights = Spread([.. named.Select(entry => (float)entry.End.Y)], panel.Area.Top, panel.Area.Bottom - 4);
        foreach (var ((line, end), y) in named.Zip(heights))
        {
            if (line.IsJoined && end.X > panel.Area.Right - (panel.Area.Width / 8))
            {
                canvas.Plot.Line(
                    end.X + 7,
                    end.Y,
                    panel.Area.Right + Leader - 18,
                    y,
                    line.Style.Colour.WithAlpha(0.5),
                    0.8f
                );
            }

            line.Style.DrawMarker(canvas.Plot, panel.Area.Right + Leader - 10, y);
            line.Caption.Write(canvas, panel.Area.Right + Leader, y);
        }

        Coordinates Place((double X, ChartValue Y) point) =>
            new(panel.X(xAxis, point.X), panel.Y(yAxis, point.Y.Estimate.Value));
    }

    // Pushes crowded names down, and then back up from the bottom edge.
    private static float[] Spread(float[] heights, float top, float bottom)
    {
        for (var i = 0; i < heights.Length; i++)
        {
            heights[i] = Math.Max(heights[i], i == 0 ? top : heights[i - 1] + NameSpacing);
        }

        for (var i = heights.Length - 1; i >= 0; i--)
        {
            heights[i] = Math.Min(heights[i], i == heights.Length - 1 ? bottom : heights[i + 1] - NameSpacing);
        }

        return heights;
    }
}
