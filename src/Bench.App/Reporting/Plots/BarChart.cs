using ScottPlot;
using SkiaSharp;

namespace Bench.App.Reporting.Plots;

/// <param name="Dot">A second figure, drawn against the upper axis.</param>
internal sealed record BarRow(Caption Caption, Look Look, Datum Bar, Datum? Dot = null) : ChartRow(Caption, Look);

/// <summary>Named bars with intervals and printed values, and dots for a second figure. A bar's length is its value, so the axes are always linear from zero.</summary>
internal static class BarChart
{
    /// <summary>Energy tends to follow time, so a dot would hide its bar's interval if it did not have a lane below it.</summary>
    private const float Lane = 5.5f;

    /// <param name="rows">At least one.</param>
    public static Sheet Draw(Heading heading, IReadOnlyList<BarRow> rows, Scale bars, Scale? dots = null)
    {
        dots = rows.Any(row => row.Dot is not null) ? dots : null;
        var frame = new RowFrame(rows, rowHeight: dots is null ? 20 : 25);
        var barColumn = ColumnWidth(bars, rows.Select(row => row.Bar));
        var dotColumn = dots is null ? 0 : ColumnWidth(dots, rows.Select(row => row.Dot));
        var sheet = new Sheet(heading, Math.Max(Sheet.UsualWidth, frame.Left + 400 + barColumn + dotColumn + frame.Right));
        var right = sheet.Width - frame.Right - 4;
        var middle = (frame.Left + right - barColumn - dotColumn) / 2;
        if (dots is not null)
        {
            sheet.Write($"Dots: {dots.Title}", Pen.Body, middle, sheet.Height + 8, HorizontalAlignment.Center);
            sheet.Height += 18;
        }

        var top = sheet.Height += Panel.TickHeight;
        var middles = frame.Draw(sheet, top - 12);
        var panel = new Panel(sheet, new SKRect(frame.Left, top, right - barColumn - dotColumn, sheet.Height));
        var barAxis = Axis.FromZero(rows.Select(row => row.Bar.Estimate), bars.Format, steps: 6);
        panel.DrawBottom(barAxis);
        sheet.Write(bars.Title, Pen.Heading, right - dotColumn, top - 12, HorizontalAlignment.Right);
        foreach (var (row, y) in rows.Zip(middles))
        {
            var (centre, reach) = dots is null ? (y, 7) : (y - Lane, 5);
            sheet.Plot.Box(panel.Area.Left, Math.Max(panel.X(barAxis, row.Bar.Estimate.Value), panel.Area.Left + 0.5), centre - reach, centre + reach, row.Look.Colour.WithAlpha(0.8));
            row.Bar.DrawInterval(sheet.Plot, panel, barAxis, centre, Ink.Text);
            sheet.Write(row.Bar.Text(bars.Format), Pen.Body, right - dotColumn, y, HorizontalAlignment.Right);
        }

        if (dots is not null)
        {
            DrawDots(sheet, panel, [.. rows.Zip(middles)], dots, right);
        }

        sheet.Write(dots is null ? bars.Title : $"Bars: {bars.Title}", Pen.Body, middle, sheet.Height + Panel.TickHeight + 10, HorizontalAlignment.Center);
        sheet.Height += Panel.TickHeight + 18;
        return sheet.Finish();
    }

    private static void DrawDots(Sheet sheet, Panel panel, List<(BarRow Row, float Y)> rows, Scale scale, float right)
    {
        var axis = Axis.FromZero(rows.Select(entry => entry.Row.Dot).OfType<Datum>().Select(dot => dot.Estimate), scale.Format, steps: 6);
        panel.DrawTop(axis);
        sheet.Write(scale.Title, Pen.Heading, right, panel.Area.Top - 12, HorizontalAlignment.Right);
        foreach (var ((_, look, _, dot), y) in rows)
        {
            sheet.Write(dot?.Text(scale.Format) ?? "–", dot is null ? Pen.Muted : Pen.Body, right, y, HorizontalAlignment.Right);
            if (dot is not null)
            {
                dot.DrawInterval(sheet.Plot, panel, axis, y + Lane, look.Colour);
                look.Mark(sheet.Plot, panel.X(axis, dot.Estimate.Value), y + Lane, dot.IsBorrowed);
            }
        }
    }

    private static float ColumnWidth(Scale scale, IEnumerable<Datum?> data) =>
        data.Select(datum => Pen.Body.Width(datum?.Text(scale.Format) ?? "")).Append(Pen.Heading.Width(scale.Title)).Max() + 26;
}
