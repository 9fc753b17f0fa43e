using Bench.App.Output.Charts;
using ScottPlot;
using SkiaSharp;

namespace Bench.App.Reports.Models;

/// <param name="Parts">One for each name of the legend.</param>
internal sealed record StackRow(Caption Caption, IReadOnlyList<double> Parts)
    : ChartRow(Caption, SeriesStyle.Number(0));

/// <summary>Named bars that are each split into the same parts.</summary>
internal static class StackChart
{
    public static FigureCanvas Draw(
        Heading heading,
        IReadOnlyList<string> parts,
        IReadOnlyList<StackRow> rows,
        Scale scale,
        string asideTitle
    )
    {
        var frame = new RowFrame(rows, asideTitle);
        var canvas = new FigureCanvas(heading, Math.Max(FigureCanvas.UsualWidth, frame.Left + 420 + frame.Right));
        canvas.Legend([.. parts.Select((name, index) => new Key(name, SeriesStyle.Number(index).Colour))]);
        var top = canvas.Height += Panel.TickHeight;
        var middles = frame.Draw(canvas, top - 12);
        var panel = new Panel(canvas, new SKRect(frame.Left, top, canvas.Width - frame.Right - 20, canvas.Height));
        var axis = Axis.FromZero(rows.Select(row => Show.Point(row.Parts.Sum()).Estimate), scale.Format, steps: 6);
        panel.DrawBottom(axis);
        foreach (var (row, y) in rows.Zip(middles))
        {
            for (var part = 0; part < parts.Count; part++)
            {
                canvas.Plot.Box(
                    panel.X(axis, row.Parts.Take(part).Sum()),
                    panel.X(axis, row.Parts.Take(part + 1).Sum()),
                    y - 7,
                    y + 7,
                    SeriesStyle.Number(part).Colour
                );
            }
        }

        canvas.Write(
            scale.Title,
            Pen.Body,
            panel.Area.MidX,
            canvas.Height + Panel.TickHeight + 10,
            HorizontalAlignment.Center
        );
        canvas.Height += Panel.TickHeight + 18;
        return canvas.Finish();
    }
}
