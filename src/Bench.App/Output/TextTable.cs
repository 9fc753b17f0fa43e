using Bench.Core.Primitives;

namespace Bench.App.Output;

/// <summary>Lays a table out in columns of text without cutting a name or a figure.</summary>
internal static class TextTable
{
    /// <summary>
    /// Where rows are too wide, each name gets a line of its own above its rows. Where they still are,
    /// the table is printed in several parts, each of which repeats the columns that identify a row.
    /// </summary>
    public static IEnumerable<(string Text, bool IsHeader)> Render(Table table, int width)
    {
        var all = table
            .Columns.Select(
                (column, index) => new RenderedColumn(column, [.. table.Rows.Select(row => TextOf(column, row[index]))])
            )
            .Where(strip => !strip.Column.IsDetail)
            .ToList();
        if (Width(all, gap: 2) <= width)
        {
            return Lines(all, gap: 2, names: null);
        }

        var rest = all[1..];
        var identity = rest.TakeWhile(strip => strip.Column.IsKey).ToList();
        var parts = new List<List<RenderedColumn>> { identity.ToList() };
        foreach (var strip in rest.Skip(identity.Count))
        {
            var isChosenSplit = strip.Column.StartsPart && Width(rest, gap: 1) + 1 > width;
            var isFull = Width([.. parts[^1], strip], gap: 1) + 1 > width;
            if (parts[^1].Count > identity.Count && (isChosenSplit || isFull))
            {
                parts.Add([.. identity]);
            }

            parts[^1].Add(strip);
        }

        return parts.SelectMany(part => Lines(part, gap: Width(part, gap: 2) + 2 <= width ? 2 : 1, all[0].Cells));
    }

    // A figure's marks go before it, so that the digits of a column stay in line.
    private static string TextOf(Column column, Cell cell) =>
        PlainText.Printable(column.IsNumeric ? string.Join(' ', cell.Marks.Append(cell.Text)) : cell.Plain);

    private static int Width(List<RenderedColumn> strips, int gap) => strips.Sum(strip => strip.Width + gap) - gap;

    private static IEnumerable<(string, bool)> Lines(List<RenderedColumn> strips, int gap, IReadOnlyList<string>? names)
    {
        for (var level = 0; level < strips.Max(strip => strip.Headings.Count); level++)
        {
            yield return (Line(strip => strip.Headings.ElementAtOrDefault(level) ?? ""), true);
        }

        for (var row = 0; row < strips[0].Cells.Count; row++)
        {
            if (names is not null && (row == 0 || names[row] != names[row - 1]))
            {
                yield return (names[row], false);
            }

            yield return (Line(strip => strip.Cells[row]), false);
        }

        string Line(Func<RenderedColumn, string> text) =>
            (
                new string(' ', names is null ? 0 : gap)
                + string.Join(new string(' ', gap), strips.Select(strip => strip.Pad(text(strip))))
            ).TrimEnd();
    }

    private sealed class RenderedColumn
    {
        public RenderedColumn(Column column, IReadOnlyList<string> cells)
        {
            (Column, Cells) = (column, cells);
            Headings =
            [
                .. column
                    .Subtitle.Split(", ", StringSplitOptions.RemoveEmptyEntries)
                    .Prepend(column.Title)
                    .Select(PlainText.Printable),
            ];
            Width = cells.Concat(Headings).Max(text => text.Length);
        }

        public Column Column { get; }

        public IReadOnlyList<string> Cells { get; }

        public IReadOnlyList<string> Headings { get; }

        public int Width { get; }

        public string Pad(string text) => Column.IsNumeric ? text.PadLeft(Width) : text.PadRight(Width);
    }
}
