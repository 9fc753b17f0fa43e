using Bench.Core.Primitives;
using ScottPlot;
using SkiaSharp;

namespace Bench.App.Output.Charts;

/// <param name="Parts">One value for each of the chart's names.</param>
internal sealed record StackedBarRow(Caption Caption, IReadOnlyList<double> Parts)
    : ChartRow(Caption, SeriesStyle.ForIndex(0));

/// <summary>Named bars that are cut into parts. A part shows its value where there is room.</summary>
internal static class StackedBarChart
{
    private const float MinBarWidth = 400;
    private const float HalfBarHeight = 8;

    /// <param name="rows">At least one.</param>
    /// <param name="axis">From zero to the longest bar when null.</param>
    public static FigureCanvas Draw(
        FigureHeading heading,
        IReadOnlyList<string> names,
        IReadOnlyList<StackedBarRow> rows,
        AxisFormat scale,
        string sideTitle,
        Axis? axis = null
    )
    {
        var totals = rows.Select(row => row.Parts.Sum()).Select(total => new Estimate(total, total, total));
        axis ??= Axis.FromZero(totals, scale.Format, steps: 6);
        var frame = new RowLayout(rows, sideTitle);
        var canvas = new FigureCanvas(
            heading,
            Math.Max(FigureCanvas.DefaultWidth, frame.Left + MinBarWidth + frame.Right)
        );
        canvas.Legend([.. names.Select((name, index) => new LegendEntry(name, Fill(index)))]);
        canvas.Height += 10;
        var top = canvas.Height;
        var middles = frame.Draw(canvas, top - 10);
        var panel = new Panel(canvas, new SKRect(frame.Left, top, canvas.Width - frame.Right - 24, canvas.Height));
        panel.DrawBottom(axis);
        foreach (var (row, y) in rows.Zip(middles))
        {
            var sum = 0.0;
            foreach (
                var (value, index) in row.Parts.Select((value, index) => (value, index)).Where(part => part.value > 0)
            )
            {
                var (left, right) = (panel.X(axis, sum), panel.X(axis, sum + value));
                sum += value;
                canvas.Plot.Box(left, right, y - HalfBarHeight, y + HalfBarHeight, Fill(index));
                var text = scale.Format(value);
                canvas.Write(
                    TextStyle.Body.Width(text) + 6 <= right - left ? text : "",
                    TextStyle.Body,
                    (left + right) / 2,
                    y,
                    HorizontalAlignment.Center
                );
            }
        }

        canvas.Write(
            scale.Title,
            TextStyle.Body,
            panel.Area.MidX,
            canvas.Height + Panel.TickHeight + 10,
            HorizontalAlignment.Center
        );
        canvas.Height += Panel.TickHeight + 18;
        return canvas.Finish();
    }

    // Pale enough for dark text.
    private static Color Fill(int index) => SeriesStyle.ForIndex(index).Colour.MixedWith(Colors.White, 0.42);
}
