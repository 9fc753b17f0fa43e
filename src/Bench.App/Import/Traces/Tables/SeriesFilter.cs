using System.Text.RegularExpressions;
using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Text;
using Bench.Core.Primitives;

namespace Bench.App.Import.Traces.Tables;

/// <summary>The rows of one sensor, in a table that lists several sensors' readings under each other.</summary>
/// <param name="Column">The column that names each row's sensor.</param>
internal sealed partial record SeriesFilter(int Column, string Name)
{
    private const string SensorWords = "channel|entity|sensor|device|rail|domain|zone|gpu|socket|package";

    // A table with more rows than this may have series that its first rows do not show.
    private const int FullPreviewRows = 1000;

    /// <summary>The user named it with <c>--channel</c>, which therefore names no column.</summary>
    public bool IsChannel { get; private init; }

    /// <summary>It is the only series in the first rows, and the user did not name it.</summary>
    public bool IsAlone { get; private init; }

    private bool IsTotal { get; init; }

    /// <returns>Null when no column names a sensor.</returns>
    public static SeriesFilter? Choose(TablePreview table, TraceOptions options)
    {
        var columns = Enumerable.Range(0, table.Headings.Count).ToList();
        var total = options.Series is null
            ? columns.Select(column => Total(table, column)).FirstOrDefault(series => series is not null)
            : null;

        // The first column of several series decides. Another, such as a GPU's name beside its index, repeats it.
        var named = columns.Select(column => In(table, column, options)).OfType<SeriesFilter>();
        var found = total ?? named.FirstOrDefault(series => !series.IsAlone) ?? named.FirstOrDefault();
        return found is null && options.Series is not null
            ? throw new BadInputException("No column names each row's sensor, so leave --series out.")
            : found;
    }

    public TablePreview Within(TablePreview table) =>
        table.Rows.Where(row => IsName(row.ElementAtOrDefault(Column))).ToList() is { Count: > 0 } rows && !IsAlone
            ? table with
            {
                Rows = rows,
            }
            : table;

    public string NameChannel(string column) =>
        IsChannel ? Name
        : IsAlone || IsTotal ? column
        : $"{Name}: {column}";

    public bool Includes(RowReader row) => row[Column].SequenceEqual(Name) || IsName(row.Text(Column));

    /// <summary>A table that is sorted by sensor may show its second one only far down.</summary>
    public void RejectAnother(RowReader row)
    {
        if (IsAlone && !Includes(row) && row.Text(Column) is { Length: > 0 } other)
        {
            throw new BadInputException(
                $"The rows belong to several series: '{Name}', and '{other}' from line {row.LineNumber}. "
                    + "Name one with --series."
            );
        }
    }

    /// <summary>At each moment, a row for the whole stands among the rows of its numbered parts.</summary>
    private static SeriesFilter? Total(TablePreview table, int column)
    {
        if (!NamesSensors(table.Headings[column], $"{SensorWords}|cpu|core|node|die"))
        {
            return null;
        }

        var cells = table.Cells(column).ToList();
        var words = cells.Where(cell => !cell.All(char.IsAsciiDigit)).Distinct().ToList();
        if (words is not [var word] || !TotalWord().IsMatch(word))
        {
            return null;
        }

        // A dash is also how a missing value is written, but those do not come at even distances.
        var places = Enumerable.Range(0, cells.Count).Where(at => cells[at] == word).ToList();
        var distances = places.Zip(places.Skip(1), (from, to) => to - from).Distinct().ToList();
        return distances is [> 1 and var distance] && places[0] < distance && cells.Count - places[^1] <= distance
            ? new SeriesFilter(column, word) { IsTotal = true }
            : null;
    }

    private static SeriesFilter? In(TablePreview table, int column, TraceOptions options)
    {
        var heading = table.Headings[column];
        var cells = table.Cells(column).ToList();
        if (cells.FindIndex(TotalWord().IsMatch) is > 0 and var sumRow && sumRow == cells.Count - 1)
        {
            // A spreadsheet's closing row is no series.
            cells.RemoveAt(sumRow);
        }

        var names = cells
            .Distinct(StringComparer.OrdinalIgnoreCase)
            .Select((name, index) => new TraceColumn(index, name))
            .ToList();
        var isNamed = NamesSensors(heading, SensorWords);
        var isText = names.TrueForAll(name =>
            NumberParser.Parse(name.Heading) is null && ParsedTimestamp.Parse(name.Heading) is null
        );
        var takesTurns = TakeTurns(cells, names.Count);
        var holdsSeries = isNamed
            ? isText || takesTurns
            : isText && takesTurns && !TablePreview.Matches(heading, "unit|phase|state|mode").Success;
        if (!holdsSeries || names.Count == 0 || names.Count == cells.Count)
        {
            return null;
        }

        if (options.Series is null && names is [var only])
        {
            var isChannel = only.Heading == options.Channel;
            return new SeriesFilter(column, only.Heading) { IsChannel = isChannel, IsAlone = !isChannel };
        }

        if ((options.Series ?? options.Channel) is { } wanted && ColumnLookup.Matching(names, wanted) is [var chosen])
        {
            return new SeriesFilter(column, chosen.Heading) { IsChannel = options.Series is null };
        }

        if (options.Series is { } unseen && isNamed && cells.Count > FullPreviewRows && !takesTurns)
        {
            return new SeriesFilter(column, unseen);
        }

        if (names.Count == 1)
        {
            return null;
        }

        var option = (options.Series ?? options.Channel) is null ? "--channel" : "--series";
        throw new BadInputException(
            $"The rows belong to several series, by the column '{heading}'. "
                + $"Give {option} one of:{ColumnLookup.List(names)}"
        );
    }

    private static bool NamesSensors(string heading, string words) =>
        TablePreview.Matches(heading, $"^(?:index|(?:{words})(?:.?(?:id|name|index))?)$").Success;

    private static bool TakeTurns(List<string> cells, int count) =>
        cells.Count > count + 2
        && cells.Skip(count).Distinct().Count() > 1
        && cells.Zip(cells.Skip(count)).Count(pair => pair.First == pair.Second) * 10 >= (cells.Count - count) * 9
        && cells.Take(count).Distinct().Count() == count;

    private bool IsName(string? cell) => Name.Equals(cell, StringComparison.OrdinalIgnoreCase);

    [GeneratedRegex("^(?:-|all|total|sum)$", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant)]
    private static partial Regex TotalWord();
}
