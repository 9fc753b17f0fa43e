using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Text;
using Bench.Core.Primitives;

namespace Bench.App.Import.Traces.Tables;

/// <summary>The rows of one sensor, in a table that lists several sensors' readings under each other.</summary>
/// <param name="Column">The column that names each row's sensor.</param>
internal sealed record SeriesFilter(int Column, string Name)
{
    /// <returns>Null when the table has no such column, or one sensor and the user named none.</returns>
    public static SeriesFilter? Choose(TablePreview table, string? channel)
    {
        for (var column = 0; column < table.Headings.Count; column++)
        {
            var cells = table.Cells(column).ToList();
            var names = cells
                .Distinct(StringComparer.OrdinalIgnoreCase)
                .Select((name, index) => new TraceColumn(index, name))
                .ToList();
            var isNamed = TablePreview
                .Matches(
                    table.Headings[column],
                    "^(?:index|(?:channel|entity|sensor|device|rail|domain|zone|gpu|socket|package)(?:.?(?:id|name|index))?)$"
                )
                .Success;
            var isText = names.TrueForAll(name =>
                NumberParser.Parse(name.Heading) is null && ParsedTimestamp.Parse(name.Heading) is null
            );
            var takesTurns =
                cells.Count > names.Count + 2
                && cells.Skip(names.Count).Distinct().Count() > 1
                && cells.Zip(cells.Skip(names.Count)).Count(pair => pair.First == pair.Second) * 10
                    >= (cells.Count - names.Count) * 9
                && cells.Take(names.Count).Distinct().Count() == names.Count;
            if (
                names.Count > 1
                && names.Count < cells.Count
                && (
                    isNamed
                        ? isText || takesTurns
                        : isText
                            && takesTurns
                            && !TablePreview.Matches(table.Headings[column], "unit|phase|state|mode").Success
                )
            )
            {
                return channel is not null && ColumnLookup.Matching(names, channel) is [var chosen]
                    ? new SeriesFilter(column, chosen.Heading)
                    : throw new BadInputException(
                        $"The rows belong to several series, by the column '{table.Headings[column]}'. "
                            + $"Give --channel one of:{ColumnLookup.List(names)}"
                    );
            }

            if (isNamed && isText && channel is not null && names is [var only] && only.Heading == channel)
            {
                return new SeriesFilter(column, channel);
            }
        }

        return null;
    }

    public TablePreview Within(TablePreview table) =>
        table with
        {
            Rows = [.. table.Rows.Where(row => IsName(row.ElementAtOrDefault(Column)))],
        };

    public bool Includes(RowReader row) => row[Column].SequenceEqual(Name) || IsName(row.Text(Column));

    private bool IsName(string? cell) => Name.Equals(cell, StringComparison.OrdinalIgnoreCase);
}
