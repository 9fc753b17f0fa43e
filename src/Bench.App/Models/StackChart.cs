using Bench.App.Reporting.Plots;
using ScottPlot;
using SkiaSharp;

namespace Bench.App.Models;

/// <param name="Parts">One for each name of the legend.</param>
internal sealed record StackRow(Caption Caption, IReadOnlyList<double> Parts) : ChartRow(Caption, Look.Number(0));

/// <summary>Named bars that are each split into the same parts.</summary>
internal static class StackChart
{
    public static Sheet Draw(
        Heading heading,
        IReadOnlyList<string> parts,
        IReadOnlyList<StackRow> rows,
        Scale scale,
        string asideTitle
    )
    {
        var frame = new RowFrame(rows, asideTitle);
        var sheet = new Sheet(heading, Math.Max(Sheet.UsualWidth, frame.Left + 420 + frame.Right));
        sheet.Legend([.. parts.Select((name, index) => new Key(name, Look.Number(index).Colour))]);
        var top = sheet.Height += Panel.TickHeight;
        var middles = frame.Draw(sheet, top - 12);
        var panel = new Panel(sheet, new SKRect(frame.Left, top, sheet.Width - frame.Right - 20, sheet.Height));
        var axis = Axis.FromZero(rows.Select(row => Show.Point(row.Parts.Sum()).Estimate), scale.Format, steps: 6);
        panel.DrawBottom(axis);
        foreach (var (row, y) in rows.Zip(middles))
        {
            for (var part = 0; part < parts.Count; part++)
            {
                sheet.Plot.Box(
                    panel.X(axis, row.Parts.Take(part).Sum()),
                    panel.X(axis, row.Parts.Take(part + 1).Sum()),
                    y - 7,
                    y + 7,
                    Look.Number(part).Colour
                );
            }
        }

        sheet.Write(
            scale.Title,
            Pen.Body,
            panel.Area.MidX,
            sheet.Height + Panel.TickHeight + 10,
            HorizontalAlignment.Center
        );
        sheet.Height += Panel.TickHeight + 18;
        return sheet.Finish();
    }
}
