using Bench.Core.Primitives;
using ScottPlot;
using SkiaSharp;

namespace Bench.App.Output.Charts;

/// <summary>
/// A rectangle of a canvas with its axes. It turns values into the canvas's pixels, and labels the ticks so that none
/// collide.
/// </summary>
internal sealed class Panel(FigureCanvas canvas, SKRect area)
{
    /// <summary>The room that a row of tick labels needs.</summary>
    public const float TickHeight = 22;

    private const float Cap = 3;
    private const float ErrorBarWidth = 1.2f;

    public SKRect Area => area;

    /// <summary>The room that the labels of a vertical axis need.</summary>
    public static float TickWidth(Axis axis) =>
        axis.Ticks.Select(tick => TextStyle.Small.Width(tick.Text)).DefaultIfEmpty().Max() + 8;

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
                canvas.Write(text, TextStyle.Small, area.Left - 8, y, HorizontalAlignment.Right);
                free = y - TextStyle.Small.Size - 3;
            }
        }

        canvas.Plot.Line(area.Left, area.Top, area.Left, area.Bottom, Palette.Rule);
    }

    public void DrawHorizontalErrorBar(Axis axis, Estimate estimate, float y, Color colour)
    {
        var (low, high) = (X(axis, estimate.Low), X(axis, estimate.High));
        if (high > low)
        {
            canvas.Plot.Curve(
                [
                    new(low, y - Cap),
                    new(low, y + Cap),
                    new(low, y),
                    new(high, y),
                    new(high, y - Cap),
                    new(high, y + Cap),
                ],
                colour,
                ErrorBarWidth
            );
        }
    }

    public void DrawVerticalErrorBar(Axis axis, Estimate estimate, double x, Color colour)
    {
        var (low, high) = (Y(axis, estimate.Low), Y(axis, estimate.High));
        if (low > high)
        {
            canvas.Plot.Curve(
                [
                    new(x - Cap, low),
                    new(x + Cap, low),
                    new(x, low),
                    new(x, high),
                    new(x - Cap, high),
                    new(x + Cap, high),
                ],
                colour,
                ErrorBarWidth
            );
        }
    }

    private static bool IsPowerOfTen(Tick tick) => Math.Abs(Math.IEEERemainder(Math.Log10(tick.Value), 1)) < 1e-9;

    private void DrawHorizontal(Axis axis, float y, int outward, bool withGrid)
    {
        // Crowded labels give way to whole decades, and then to every second or third, which keeps their spacing even.
        var named = axis.Ticks.Where(tick => tick.Text.Length > 0).ToList();
        var decades = named.FindAll(IsPowerOfTen);
        var main = axis.IsLog && decades.Count > 1 ? decades : named;
        var thinned = Enumerable
            .Range(1, main.Count + 1)
            .Select(stride => main.Where((_, index) => index % stride == 0).ToList());
        var shown = thinned.Prepend(named).First(ticks => ticks.Zip(ticks.Skip(1), AreApart).All(apart => apart));
        foreach (var tick in axis.Ticks)
        {
            var x = X(axis, tick.Value);
            canvas.Plot.Line(x, y, x, y + (outward * (tick.Text.Length > 0 ? 4 : 2)), Palette.Rule);
            if (withGrid && tick.Text.Length > 0)
            {
                canvas.Plot.Line(x, area.Top, x, area.Bottom, Palette.Grid);
            }
        }

        shown.ForEach(tick => canvas.Write(tick.Text, TextStyle.Small, Left(tick), y + (outward * 14)));
        canvas.Plot.Line(area.Left, y, area.Right, y, Palette.Rule);

        bool AreApart(Tick first, Tick second) => Left(first) + TextStyle.Small.Width(first.Text) + 7 <= Left(second);

        float Left(Tick tick)
        {
            var width = TextStyle.Small.Width(tick.Text);
            return Math.Min(X(axis, tick.Value) - (width / 2), canvas.Width - 2 - width);
        }
    }
}
