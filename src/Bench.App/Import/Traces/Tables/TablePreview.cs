using System.Text.RegularExpressions;

namespace Bench.App.Import.Traces.Tables;

/// <summary>The layout of a text table, and its first rows.</summary>
/// <param name="LinesBeforeRows">How many lines hold the title, the settings and the headings.</param>
/// <param name="Preamble">The cells of the lines above the headings.</param>
internal sealed record TablePreview(
    string FileName,
    char Separator,
    int LinesBeforeRows,
    IReadOnlyList<string[]> Preamble,
    IReadOnlyList<string> Headings,
    IReadOnlyList<string[]> Rows
)
{
    /// <summary>Where commas both separate cells and mark decimals: which columns take two cells.</summary>
    public bool[]? ColumnsSplitByDecimalComma { get; init; }

    /// <summary>A row with fewer cells was cut short.</summary>
    public int MinCells { get; init; }

    /// <summary>In a row that fills more cells, the columns have shifted.</summary>
    public int MaxCells { get; init; }

    /// <summary>The column's cells in the first rows, without the empty ones.</summary>
    public IEnumerable<string> Cells(int column) =>
        Rows.Where(row => column < row.Length && row[column].Length > 0).Select(row => row[column]);

    /// <summary>Whether there is a heading for each pattern, whatever its case and place.</summary>
    public bool HasHeadings(params string[] patterns) =>
        patterns.All(pattern => Headings.Any(heading => Matches(heading, pattern).Success));

    /// <summary>The first line above the headings that fits the pattern.</summary>
    public Match? FindSetting(string pattern) =>
        Preamble
            .Select(cells => Matches(string.Join(Separator, cells), pattern))
            .FirstOrDefault(match => match.Success);

    public static Match Matches(string text, string pattern) =>
        Regex.Match(text, pattern, RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);
}
