using Bench.Core.Results;

namespace Bench.App.Output;

/// <param name="Value">What it sorts by, where it is a figure.</param>
internal sealed record Cell(string Text, double? Value = null)
{
    public static Cell Empty { get; } = new("");

    /// <summary>Warnings that stand beside the text.</summary>
    public IReadOnlyList<string> Marks { get; init; } = [];

    /// <summary>The numbers of the table's footnotes that apply.</summary>
    public IReadOnlyList<int> Footnotes { get; init; } = [];

    /// <summary>The <see cref="Table.Id"/> that the text leads to.</summary>
    public string? Link { get; init; }

    /// <summary>Set where the text is this case's algorithm. A page filters the row by it.</summary>
    public CaseResult? AlgorithmOf { get; init; }

    /// <summary>Set where the text is this case's provider.</summary>
    public CaseResult? ProviderOf { get; init; }

    public bool IsEmpty => Text.Length == 0 && Marks.Count == 0 && Footnotes.Count == 0;

    /// <summary>All of it, for an output that has no styles.</summary>
    public string Plain
    {
        get
        {
            string[] parts =
            [
                Text,
                Marks.Count > 0 ? $"({string.Join(", ", Marks)})" : "",
                string.Join(',', Footnotes),
            ];
            return string.Join(' ', parts.Where(part => part.Length > 0));
        }
    }

    public static Cell Of(double? value, Func<double, string> format) =>
        value is { } known and not double.NaN ? new Cell(format(known), known) : Empty;
}

/// <param name="Subtitle">What qualifies every figure below, such as its boundary.</param>
internal record Column(string Title, bool IsNumeric, string Subtitle = "")
{
    /// <summary>What the title means, where it is a term of our own.</summary>
    public string Meaning { get; init; } = "";

    /// <summary>Left out of the terminal and of a paper, which have no room for it.</summary>
    public bool IsDetail { get; init; }

    /// <summary>A detail that a paper keeps.</summary>
    public bool IsForPaper { get; init; }

    /// <summary>
    /// Helps to identify a row. Those after the first column are repeated in each part of a split table.
    /// </summary>
    public bool IsKey { get; init; }

    /// <summary>A table too wide for the terminal is split before this column.</summary>
    public bool StartsPart { get; init; }
}

internal sealed record Column<T>(string Title, bool IsNumeric, Func<T, Cell> Read, string Subtitle = "")
    : Column(Title, IsNumeric, Subtitle);

/// <summary>A table as every output shows it. The first column names the row.</summary>
internal sealed record Table(string Title, IReadOnlyList<Column> Columns, IReadOnlyList<IReadOnlyList<Cell>> Rows)
{
    /// <summary>Set where a cell links to it. It is the title as a slug, which is also Markdown's anchor.</summary>
    public string? Id { get; init; }

    /// <summary>What holds for the whole table.</summary>
    public IReadOnlyList<string> Remarks { get; init; } = [];

    /// <summary>Each row is one whole case, whose launches a page can show.</summary>
    public bool HasRowPerCase { get; init; }

    /// <summary>Numbered from 1.</summary>
    public IReadOnlyList<string> Footnotes { get; init; } = [];

    /// <summary>A column with nothing in it is left out, so that what is unknown never looks like a figure.</summary>
    public static Table Of<T>(string title, IReadOnlyList<T> items, IEnumerable<Column<T>> columns)
    {
        var filled = columns
            .Select(column => (Column: column, Cells: items.Select(column.Read).ToList()))
            .Where(column => !column.Cells.TrueForAll(cell => cell.IsEmpty))
            .ToList();
        return new Table(
            title,
            [.. filled.Select(column => column.Column)],
            [.. items.Select((_, row) => filled.Select(column => column.Cells[row]).ToList())]
        );
    }
}
