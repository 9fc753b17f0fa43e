using System.Runtime.CompilerServices;
using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Text;
using Bench.Core.Primitives;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Tables;

/// <summary>Reads one column's cells as numbers in the column's unit.</summary>
internal sealed class NumberColumnReader
{
    private readonly TraceColumn column;
    private readonly DecimalMark? known;
    private readonly DecimalMark quick;
    private readonly int? unitColumn;
    private string lastUnit = "";
    private double lastUnitFactor = 1;

    public NumberColumnReader(TablePreview table, TraceColumn column, TraceOptions options)
    {
        this.column = column;
        known = options.DecimalMark
            ?? (table.ColumnsSplitByDecimalComma is null ? MarkOf(table, column.Index) : DecimalMark.Comma);
        quick = known ?? DecimalMark.Point;
        unitColumn = UnitColumnOf(table, column.Index);
    }

    /// <summary>The column that gives each row's unit for this one, as multimeters save it.</summary>
    public static int? UnitColumnOf(TablePreview table, int column)
    {
        if (
            !TablePreview
                .Matches(table.Headings[column], "^(?:reading|value|measurement|state|power|current|voltage|energy)$")
                .Success
        )
        {
            return null;
        }

        var units = Enumerable
            .Range(0, table.Headings.Count)
            .Where(at => TablePreview.Matches(table.Headings[at], "^units?(?:.of.measurement)?$").Success)
            .ToList();
        if (units.Contains(column + 1))
        {
            return column + 1;
        }

        var namesQuantity = TablePreview.Matches(table.Headings[column], "^(?:power|current|voltage|energy)$").Success;
        return units is [var only] && !namesQuantity ? only : null;
    }

    /// <returns>NaN when the cell holds no number.</returns>
    public double Read(RowReader row)
    {
        var value = NumberParser.TryParsePlain(row[column.Index], quick, out var plain) ? plain : ReadAsText(row);
        return unitColumn is { } at ? value * UnitFactor(row[at]) : value;
    }

    public double Read(string cell)
    {
        if (NumberParser.Parse(cell) is not { } number)
        {
            return double.NaN;
        }

        if (number.MayHaveSpace && column.Unit is not null)
        {
            var isSettled = column.MayHaveSpace && number.Unit!.MayBe(column.Unit);
            number = isSettled ? number with { Unit = null } : throw ColumnUnits.MicroOrSpace(column);
        }

        return known is null && number.IsAmbiguous && number.Digits.Contains(',', StringComparison.Ordinal)
            ? throw Ambiguous(cell, column.Heading)
            : number.Value(quick) * (number.Unit is { } unit ? Convert(unit) : 1);
    }

    /// <summary>The numbers of a column in the table's first rows.</summary>
    public static List<double> Preview(TablePreview table, TraceColumn column, TraceOptions options) =>
        [
            .. table
                .Cells(column.Index)
                .Select(new NumberColumnReader(table, column, options).Read)
                .Where(double.IsFinite),
        ];

    /// <summary>What the column's own numbers prove; failing that, the other columns'.</summary>
    private static DecimalMark? MarkOf(TablePreview table, int column)
    {
        var mark = Proven(table.Cells(column)) ?? Proven(table.Rows.Take(100).SelectMany(row => row));
        if (mark is null && table.Separator == ';')
        {
            // Semicolons come with the locales where 1.234 is a thousand and more.
            var numbers = table.Cells(column).Select(NumberParser.Parse).OfType<FormattedNumber>().ToList();
            if (numbers.Exists(number => number.IsAmbiguous))
            {
                throw Ambiguous(numbers.Find(number => number.IsAmbiguous).Digits, table.Headings[column]);
            }
        }

        return mark;
    }

    private static DecimalMark? Proven(IEnumerable<string> cells) =>
        cells
            .Select(cell => NumberParser.Parse(cell)?.ProvenMark)
            .Where(mark => mark is not null)
            .Take(200)
            .GroupBy(mark => mark)
            .MaxBy(group => group.Count())
            ?.Key;

    private static BadInputException Ambiguous(string cell, string heading) =>
        new(
            $"In '{heading}', the mark in '{cell}' is ambiguous: it may set off decimals or thousands. "
                + "Give the decimal mark with --decimal comma or --decimal point."
        );

    [MethodImpl(MethodImplOptions.NoInlining)]
    private double ReadAsText(RowReader row) => Read(row.Text(column.Index));

    private double Convert(Unit? unit)
    {
        if (column.Unit is null)
        {
            return 1;
        }

        return unit?.Quantity == column.Quantity ? unit!.Scale / column.Unit.Scale : double.NaN;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private double UnitFactor(ReadOnlySpan<char> cell)
    {
        if (!cell.SequenceEqual(lastUnit))
        {
            lastUnit = cell.ToString();
            lastUnitFactor = CellText.Normalize(cell) is { Length: > 0 } text ? Convert(Unit.Parse(text)) : 1;
        }

        return lastUnitFactor;
    }
}
