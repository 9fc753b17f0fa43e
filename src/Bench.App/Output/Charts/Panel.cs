using ScottPlot;
using SkiaSharp;

namespace Bench.App.Output.Charts;

/// <summary>A rectangle of a sheet with its axes. It turns values into the sheet's pixels, and letters the ticks so that none collide.</summary>
internal sealed class Panel(FigureCanvas canvas, SKRect area)
{
    /// <summary>The room that a row of tick labels needs.</summary>
    public const float TickHeight = 22;

    public SKRect Area => area;

    /// <summary>The room that the labels of a vertical axis need.</summary>
    public static float TickWidth(Axis axis) =>
        axis.Ticks.Select(tick => Pen.Small.Width(tick.Text)).DefaultIfEmpty().Max() + 8;

    public float X(Axis axis, double value) => area.Left + (float)(axis.Fraction(value) * area.Width);

    public float Y(Axis axis, double value) => area.Bottom - (float)(axis.Fraction(value) * area.Height);

    public void DrawBottom(Axis axis, bool withGrid = true) => DrawHorizontal(axis, area.Bottom, outward: 1, withGrid);

    public void DrawTop(Axis axis, bool withGrid = false) => DrawHorizontal(axis, area.Top, outward: -1, withGrid);

    public void DrawLeft(Axis axis)
    {
        var free = float.MaxValue;
        foreach (var (value, text) in axis.Ticks)
        {
            var y = Y(axis, value);
            canvas.Plot.Line(area.Left - (text.Length > 0 ? 4 : 2), y, area.Left, y, Palette.Rule);
            if (text.Length > 0 && y < free)
            {
                canvas.Plot.Line(area.Left, y, area.Right, y, Palette.Grid);
                canvas.Write(text, Pen.Small, area.Left - 8, y, HorizontalAlignment.Right);
                free = y - Pen.Small.Size - 3;
            }
        }

        canvas.Plot.Line(area.Left, area.Top, area.Left, area.Bottom, Palette.Rule);
    }

    private void DrawHorizontal(Axis axis, float y, int outward, bool withGrid)
    {
        // Crowded labels give way to whole decades, and then to every second or third, which keeps their spacing even.
        var named = axis.Ticks.Where(tick => tick.Text.Length > 0).ToList();
        var main =
            axis.IsLog
            && named.FindAll(tick => Math.Abs(Math.IEEERemainder(Math.Log10(tick.Value), 1)) < 1e-9)
                is { Count: > 1 } decades
                ? decades
                : named;
        var shown = Enumerable
            .Range(1, main.Count + 1)
            .Select(stride => main.Where((_, index) => index % stride == 0).ToList())
            .Prepend(named)
            .First(ticks =>
                ticks
                    .Zip(ticks.Skip(1))
                    .All(pair => Left(pair.First) + Pen.Small.Width(pair.First.Text) + 7 <= Left(pair.Second))
            );
        foreach (var tick in axis.Ticks)
        {
            var x = X(axis, tick.Value);
            canvas.Plot.Line(x, y, x, y + (outward * (tick.Text.Length > 0 ? 4 : 2)), Palette.Rule);
            if (withGrid && tick.Text.Length > 0)
            {
                canvas.Plot.Line(x, area.Top, x, area.Bottom, Palette.Grid);
            }
        }

        shown.ForEach(tick => canvas.Write(tick.Text, Pen.Small, Left(tick), y + (outward * 14)));
        canvas.Plot.Line(area.Left, y, area.Right, y, Palette.Rule);

        float Left(Tick tick)
        {
            var width = Pen.Small.Width(tick.Text);
            return Math.Min(X(axis, tick.Value) - (width / 2), canvas.Width - 2 - width);
        }
    }
}
