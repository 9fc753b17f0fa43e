using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Text;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Tables;

/// <summary>One line cut at a separator, and what it could be.</summary>
internal sealed class ClassifiedLine
{
    public ClassifiedLine(RowReader row)
    {
        Number = row.LineNumber;
        Cells = row.Texts();
        Width = Array.FindLastIndex(Cells, cell => cell.Length > 0) + 1;
        var filled = Array.FindAll(Cells, cell => cell.Length > 0);
        IsComment = Cells is [var first, ..] && StartsComment(first);
        IsData =
            !IsComment
            && filled.Length > 0
            && (filled.Any(IsValue) || filled.All(cell => NumberParser.Parse(cell) is not null));
        IsNames = !IsData && filled.Any(cell => cell.Any(char.IsLetter)) && !filled.Any(IsValue);
    }

    /// <summary>Counted from 1 among the lines that were read.</summary>
    public long Number { get; }

    public string[] Cells { get; }

    /// <summary>The count of cells, without the empty ones at the end.</summary>
    public int Width { get; }

    public bool IsComment { get; }

    public bool IsData { get; }

    /// <summary>It has words and no values, as headings do.</summary>
    public bool IsNames { get; }

    public bool NamesAQuantity => Cells.Take(1000).Any(cell => HeadingParser.Describe(0, cell).Quantity is not null);

    /// <summary>As <c>s,mW,%</c> below a row of names.</summary>
    public bool IsUnits =>
        IsNames
        && Cells.Any(cell => Unit.Parse(Unbracketed(cell)) is not null)
        && Cells.All(cell =>
            Unbracketed(cell) is var unit
            && (
                unit.Length <= 4
                || unit != cell
                || Unit.Parse(unit) is not null
                || unit.Contains(':', StringComparison.Ordinal)
            )
        );

    public static string Unbracketed(string cell) => cell is ['(' or '[', .. var inner, ')' or ']'] ? inner : cell;

    /// <summary>A spreadsheet's <c>#N/A</c> and <c>#DIV/0!</c> are not comments.</summary>
    public static bool StartsComment(string cell) =>
        cell is ['#', ..] and not ("#N/A" or [.., '!']) or ['/', '/', ..] or [';', ' ', ..] or ['`', '`', ..];

    private static bool IsValue(string cell) =>
        cell.AsSpan().ContainsAnyInRange('0', '9')
        && (NumberParser.Parse(cell) is { Unit: null } || ParsedTimestamp.Parse(cell) is not null);
}
