using SkiaSharp;

namespace Bench.App.Output.Charts;

/// <param name="Detail">What qualifies the column's figures, such as their boundary.</param>
internal sealed record GridColumn(string Title, string Detail, SeriesStyle Style);

/// <param name="FullScale">The value that would fill the cell; null where it must not be read against its neighbours, and
/// gets no bar.</param>
internal sealed record GridCell(ChartValue Value, double? FullScale, bool IsLeader);

/// <param name="Cells">One for each column; null where there is no figure.</param>
internal sealed record GridRow(Caption Caption, IReadOnlyList<GridCell?> Cells)
    : ChartRow(Caption, SeriesStyle.ForIndex(0));

/// <summary>
/// Named rows against named columns, each cell a printed value over a bar with its interval. Nothing overlaps, however
/// many columns there are.
/// </summary>
internal static class GridChart
{
    private const float RowHeight = 27;
    private const float Gutter = 12;
    private const float LineHeight = 15;
    private const float MinColumnWidth = 84;

    /// <param name="rows">With at least one figure among them.</param>
    public static FigureCanvas Draw(
        FigureHeading heading,
        IReadOnlyList<GridColumn> columns,
        IReadOnlyList<GridRow> rows,
        Func<double, string> format
    )
    {
        var frame = new RowLayout(rows, rowHeight: RowHeight);
        var widest = rows.SelectMany(row => row.Cells)
            .OfType<GridCell>()
            .Max(cell => TextStyle.Heading.Width(cell.Value.Text(format)));
        var longestWord = columns
            .SelectMany(column => $"{column.Title} {column.Detail}".Split(' '))
            .Max(TextStyle.Body.Width);
        var minPitch = Math.Max(widest + Gutter, Math.Clamp(longestWord + 8, MinColumnWidth, 1.2f * MinColumnWidth));
        var canvas = new FigureCanvas(
            heading,
            Math.Max(FigureCanvas.DefaultWidth, frame.Left + (columns.Count * minPitch) + frame.Right)
        );
        var pitch = (canvas.Width - frame.Left - frame.Right) / columns.Count;
        var titles = columns
            .Select(column =>
                Lines(Caption.Truncate(column.Title), TextStyle.Body)
                    .Concat(Lines(Caption.Truncate(column.Detail), TextStyle.Warning))
                    .ToList()
            )
            .ToList();
        canvas.Height += (titles.Max(title => title.Count) * LineHeight) + 8;
        var top = canvas.Height;
        var middles = frame.Draw(canvas, top);
        for (var column = 0; column < columns.Count; column++)
        {
            var (left, colour) = (frame.Left + (column * pitch), columns[column].Style.Colour);
            var panel = new Panel(canvas, new SKRect(left, top, left + pitch - Gutter, canvas.Height));
            canvas.Plot.Box(left, panel.Area.Right, top - 5, top - 2, colour);
            foreach (
                var ((text, pen), linesBelow) in titles[column]
                    .AsEnumerable()
                    .Reverse()
                    .Select((line, index) => (line, index))
            )
            {
                canvas.Write(text, pen, left, top - 15 - (linesBelow * LineHeight));
            }

            foreach (var (cell, y) in rows.Select(row => row.Cells[column]).Zip(middles))
            {
                canvas.Write(cell?.Value.Text(format) ?? "–", PenOf(cell), left, y - 5);
                if (cell?.FullScale is { } full)
                {
                    var axis = new Axis(0, full * 1.1, IsLog: false, []);
                    canvas.Plot.Box(
                        left,
                        Math.Max(left + 0.5, panel.X(axis, cell.Value.Estimate.Value)),
                        y + 3,
                        y + 10,
                        colour.WithAlpha(0.8)
                    );
                    panel.DrawHorizontalErrorBar(axis, cell.Value.Estimate, y + 6.5f, Palette.Text);
                }
            }
        }

        return canvas.Finish();

        IEnumerable<(string Text, TextStyle Pen)> Lines(string text, TextStyle pen) =>
            pen.Wrap(text, pitch - 6).Select(line => (line, pen));
    }

    private static TextStyle PenOf(GridCell? cell) =>
        cell switch
        {
            null => TextStyle.Muted,
            { IsLeader: true } => TextStyle.Heading,
            _ => TextStyle.Body,
        };
}
