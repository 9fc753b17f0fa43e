using SkiaSharp;

namespace Bench.App.Output.Charts;

/// <summary>
/// Named rows with one or two figures, each in a panel with its own axis. A panel has bars from zero, or markers on a
/// logarithmic axis where the shortest bar would vanish.
/// </summary>
internal static class PanelChart
{
    /// <summary>For a phone. Names then stand above the panels.</summary>
    public const float NarrowWidth = 380;

    private const double WidestLinearSpan = 50;
    private const float Gutter = 22;
    private const float BarReach = 6;

    public static bool NeedsLog(IEnumerable<ChartValue> data)
    {
        var values = data.Select(chartValue => chartValue.Estimate.Value).ToList();
        return values.Min() > 0 && values.Max() > WidestLinearSpan * values.Min();
    }

    /// <param name="second">What the rows' <see cref="BarRow.Dot"/> holds, if any has one.</param>
    /// <param name="width">The least; long names widen it.</param>
    public static FigureCanvas Draw(
        FigureHeading heading,
        IReadOnlyList<BarRow> rows,
        AxisFormat first,
        AxisFormat? second,
        float width = FigureCanvas.DefaultWidth
    )
    {
        List<Measure> measures = [new(first, [.. rows.Select(row => row.Bar)])];
        if (second is not null && rows.Any(row => row.Dot is not null))
        {
            measures.Add(new Measure(second, [.. rows.Select(row => row.Dot)]));
        }

        var isNarrow = width <= NarrowWidth;
        var frame = new RowLayout(rows, hasNamesAbove: isNarrow);
        var panelsWidth = measures.Count * (measures.Max(measure => measure.MinWidth) + Gutter);
        var needed = frame.Left + Math.Max(panelsWidth - Gutter, isNarrow ? frame.NameWidth : 0) + frame.Right + 4;
        var canvas = new FigureCanvas(heading, Math.Max(width, needed));
        var pitch = (canvas.Width - frame.Left - frame.Right - 4 + Gutter) / measures.Count;
        canvas.Height += Panel.TickHeight;
        var top = canvas.Height;
        var middles = frame.Draw(canvas, top - 12);
        for (var column = 0; column < measures.Count; column++)
        {
            var measure = measures[column];
            var left = frame.Left + (column * pitch);
            var right = left + pitch - Gutter - measure.ValueWidth;
            var panel = new Panel(canvas, new SKRect(left, top, right, canvas.Height));
            canvas.Write(measure.Title, TextStyle.Heading, left, top - 12);
            panel.DrawBottom(measure.Axis, withGrid: !isNarrow);
            for (var index = 0; index < rows.Count; index++)
            {
                DrawFigure(canvas, panel, measure, measure.Cells[index], rows[index].Style, middles[index]);
            }
        }

        canvas.Height += Panel.TickHeight;
        return canvas.Finish();
    }

    private static void DrawFigure(
        FigureCanvas canvas,
        Panel panel,
        Measure measure,
        ChartValue? figure,
        SeriesStyle style,
        float y
    )
    {
        canvas.Write(
            figure?.Text(measure.Scale.Format) ?? "–",
            figure is null ? TextStyle.Muted : TextStyle.Body,
            panel.Area.Right + measure.ValueWidth,
            y,
            ScottPlot.HorizontalAlignment.Right
        );
        if (figure is null)
        {
            return;
        }

        var x = panel.X(measure.Axis, figure.Estimate.Value);
        if (measure.Axis.IsLog)
        {
            panel.DrawHorizontalErrorBar(measure.Axis, figure.Estimate, y, style.Colour);
            style.DrawMarker(canvas.Plot, x, y, figure.IsInferred);
            return;
        }

        canvas.Plot.Box(panel.Area.Left, x, y - BarReach, y + BarReach, style.Colour.WithAlpha(0.8));
        panel.DrawHorizontalErrorBar(measure.Axis, figure.Estimate, y, Palette.Text);
    }

    private sealed class Measure
    {
        private const float MinPanelWidth = 90;

        public Measure(AxisFormat scale, IReadOnlyList<ChartValue?> cells)
        {
            (Scale, Cells) = (scale, cells);
            var known = cells.OfType<ChartValue>().ToList();
            var estimates = known.Select(chartValue => chartValue.Estimate);
            Axis = NeedsLog(known) ? Axis.Fit(estimates, scale.Format) : Axis.FromZero(estimates, scale.Format);
            ValueWidth = known.Max(chartValue => TextStyle.Body.Width(chartValue.Text(scale.Format))) + 8;
        }

        public AxisFormat Scale { get; }

        public IReadOnlyList<ChartValue?> Cells { get; }

        public Axis Axis { get; }

        public float ValueWidth { get; }

        public string Title => Scale.Title + (Axis.IsLog ? ", log scale" : "");

        public float MinWidth => Math.Max(MinPanelWidth + ValueWidth, TextStyle.Heading.Width(Title));
    }
}
