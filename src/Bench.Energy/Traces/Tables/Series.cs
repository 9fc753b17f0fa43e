using Bench.Energy.Traces.Channels;
using Bench.Energy.Traces.Text;

namespace Bench.Energy.Traces.Tables;

/// <summary>The rows of one sensor, in a table that lists several sensors' readings under each other.</summary>
/// <param name="Column">The column that names each row's sensor.</param>
internal sealed record Series(int Column, string Name)
{
    /// <returns>Null when the table has no such column, or one sensor and the user named none.</returns>
    public static Series? Choose(Table table, string? channel)
    {
        foreach (var column in Enumerable.Range(0, table.Headings.Count).Where(at => Table.Matches(table.Headings[at], "^(?:channel|entity|sensor|device|rail|domain|zone|gpu)(?:.?(?:id|name|index))?$").Success))
        {
            var names = table.Cells(column).Distinct().Select((name, index) => new Column(index, name)).ToList();
            if (channel is not null && (names.Count > 1 ? ColumnNames.Matching(names, channel) : ColumnNames.Exactly(names, channel)) is [var chosen])
            {
                return new Series(column, chosen.Heading);
            }

            if (names.Count > 1 && names.Count * 2 <= table.Rows.Count && !names.TrueForAll(name => Numbers.Parse(name.Heading)?.ProvenMark is not null))
            {
                throw new EnergyInputException($"The rows belong to several series, by the column '{table.Headings[column]}'. Give --channel one of:{ColumnNames.List(names)}");
            }
        }

        return null;
    }

    public Table Within(Table table) => table with { Rows = [.. table.Rows.Where(row => row.ElementAtOrDefault(Column) == Name)] };

    public bool Holds(RowSplitter row) => System.Text.Ascii.Equals(row[Column], Name) || row.Text(Column) == Name;
}
