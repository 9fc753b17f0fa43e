using Bench.App.Import.Traces.Text;
using Bench.Core.Primitives;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Tables;

/// <summary>Finds the separator and the headings of a table among titles, settings and comments.</summary>
internal static class TableLayoutDetector
{
    private const int LinesSearched = 250;
    private const int ConvincingRows = 5;
    private const int MaxColumns = 10_000;

    // A tab or a semicolon in both headings and rows is the separator even when there are commas, which are then
    // decimal marks.
    private static readonly char[] Separators = ['\t', ';', '|', ',', RowReader.Spaces, RowReader.None];

    public static TablePreview? Find(TraceFile file)
    {
        var lines = file.HeadLines;
        var cuts = new List<(char Separator, List<ClassifiedLine> Lines)>();
        foreach (var separator in Separators.Where(separator => Occurs(separator, lines)))
        {
            var cut = SplitLines(lines.Take(LinesSearched), separator);
            if (FindHeadings(cut, separator) is { } at)
            {
                return WithHeadings(file, separator, cut, at);
            }

            cuts.Add((separator, cut));
        }

        foreach (var (separator, cut) in cuts)
        {
            var rows = cut.FindAll(line => line.IsData && line.Width >= MinWidth(separator));
            if (rows.Count >= 2 && rows.Count * 2 > cut.Count(line => line.Width > 0))
            {
                var first = cut.IndexOf(rows[0]);
                return Build(
                    file,
                    separator,
                    first,
                    first,
                    [.. Enumerable.Range(1, rows[0].Width).Select(number => $"column {number}")]
                );
            }
        }

        return null;
    }

    private static bool Occurs(char separator, IEnumerable<string> lines) =>
        separator == RowReader.None || lines.Count(line => line.Contains(separator)) >= 2;

    private static int MinWidth(char separator) => separator == RowReader.None ? 1 : 2;

    private static List<ClassifiedLine> SplitLines(IEnumerable<string> lines, char separator)
    {
        using var row = RowReader.Of(lines, separator);
        var cut = new List<ClassifiedLine>();
        while (row.MoveNext())
        {
            if (row.Count > MaxColumns)
            {
                throw new BadInputException(
                    $"A line has more than the limit of {MaxColumns} cells. "
                        + "Export the recording with one reading a line."
                );
            }

            cut.Add(new ClassifiedLine(row));
        }

        return cut;
    }

    /// <summary>The first line of names with rows below it; one that names a quantity is preferred.</summary>
    private static int? FindHeadings(List<ClassifiedLine> lines, char separator)
    {
        var blocks = new List<(int At, int Rows)>();
        for (var at = 0; at < lines.Count; at++)
        {
            var line = lines[at];
            var above = blocks.Count > 0 && blocks[^1].Rows == 0 ? lines[blocks[^1].At] : null;

            // A comment is the headings only where no plain line of names is waiting for its rows.
            if (
                line.IsNames
                && line.Cells.Length >= MinWidth(separator)
                && !(line.IsComment && above is { IsComment: false, NamesAQuantity: true })
            )
            {
                var repeats = blocks.Count > 0 && line.Cells.SequenceEqual(lines[blocks[^1].At].Cells);
                if (!repeats && !(above is not null && IsUnitsOf(above, line)))
                {
                    blocks.Add((at, 0));
                }
            }
            else if (line.IsData && blocks.Count > 0 && Fits(lines[blocks[^1].At], line, separator))
            {
                blocks[^1] = (blocks[^1].At, blocks[^1].Rows + 1);
            }
        }

        // Of two full sets of headings the first is taken, so that the reader meets the second and says so.
        return blocks
            .Where(block => block.Rows > 0)
            .OrderBy(block => AreSettings(lines.Skip(block.At + 1).Where(line => line.IsData).Take(block.Rows)))
            .ThenByDescending(block => lines[block.At].NamesAQuantity)
            .ThenByDescending(block => Math.Min(block.Rows, ConvincingRows))
            .Select(block => (int?)block.At)
            .FirstOrDefault();
    }

    /// <summary>As <c>Count,28450</c>: a few lines, each under a name of its own.</summary>
    private static bool AreSettings(IEnumerable<ClassifiedLine> rows) =>
        rows.Select(row => row.Cells[0]).ToList() is { Count: < 40 } names
        && names.TrueForAll(name => name.Length > 0 && char.IsLetter(name[0]))
        && names.Distinct().Count() == names.Count;

    private static bool Fits(ClassifiedLine names, ClassifiedLine row, char separator) =>
        separator == RowReader.Spaces
            ? row.Width == names.Width - (names.Cells[0] == "#" ? 1 : 0)
            : row.Cells.Length >= Math.Max(MinWidth(separator), names.Width / 2);

    private static bool IsUnitsOf(ClassifiedLine names, ClassifiedLine line) =>
        line.IsUnits
        && !names.IsComment
        && names.Cells.Count(cell => cell.Length > 0) >= line.Cells.Count(cell => cell.Length > 0)
        && (
            names.NamesAQuantity
            || line.Cells.All(cell => cell.Length == 0 || Unit.Parse(ClassifiedLine.Unbracketed(cell)) is not null)
        );

    private static TablePreview WithHeadings(TraceFile file, char separator, List<ClassifiedLine> lines, int at)
    {
        var headings = lines[at].Cells[..lines[at].Width];
        if (lines[at].IsComment)
        {
            headings[0] = headings[0].TrimStart('#', '/', ';', ' ');
            headings = separator == RowReader.Spaces && headings[0].Length == 0 ? headings[1..] : headings;
        }

        var next = lines.FindIndex(at + 1, line => line.Width > 0);
        if (IsUnitsOf(lines[at], lines[next]))
        {
            return Build(file, separator, at, next + 1, WithUnits(headings, lines[next].Cells));
        }

        if (at > 0 && AreChannelsOver(lines[at - 1], lines[at]))
        {
            return Build(file, separator, at - 1, at + 1, WithUnits(lines[at - 1].Cells[..headings.Length], headings));
        }

        if (lines.Skip(next + 1).FirstOrDefault(line => line.IsData) is { } row && IsUnitsAndSettings(lines[next], row))
        {
            var names = WithUnits([.. headings.Take(row.Width)], lines[next].Cells);
            var settings = headings.Zip(lines[next].Cells, (name, value) => new[] { name, value }).Skip(row.Width);
            var table = Build(file, separator, at, next + 1, names);
            return table with { Preamble = [.. table.Preamble, .. settings] };
        }

        return Build(file, separator, at, at + 1, headings);
    }

    /// <summary>As <c>x-axis,1,2</c> over <c>second,Volt,Volt</c>: names that look like a row of values.</summary>
    private static bool AreChannelsOver(ClassifiedLine names, ClassifiedLine units) =>
        names is { IsData: true }
        && names.Width == units.Width
        && units.Cells.Take(units.Width).All(cell => Unit.Parse(ClassifiedLine.Unbracketed(cell)) is not null)
        && names.Cells.All(cell => NumberParser.Parse(cell) is null || cell is { Length: <= 2 });

    /// <summary>As <c>Sequence,Volt,-1e-3,1e-5</c>: the rows' units, and then settings.</summary>
    private static bool IsUnitsAndSettings(ClassifiedLine line, ClassifiedLine row) =>
        line.Width > row.Width
        && line.Cells.Take(row.Width).All(cell => NumberParser.Parse(cell) is null)
        && line.Cells.Take(row.Width).Any(cell => Unit.Parse(cell) is not null);

    private static string[] WithUnits(string[] names, string[] units) =>
        [
            .. names.Select(
                (name, i) =>
                    ClassifiedLine.Unbracketed(units.ElementAtOrDefault(i) ?? "") is not ("" or "-") and var unit
                    && !name.Contains(unit + ")", StringComparison.OrdinalIgnoreCase)
                        ? $"{name} ({unit})"
                        : name
            ),
        ];

    private static TablePreview Build(
        TraceFile file,
        char separator,
        int preambleLines,
        int linesBeforeRows,
        string[] headings
    )
    {
        var body = file.HeadLines.Skip(linesBeforeRows).ToList();
        var rows = SplitLines(body, separator).FindAll(line => line.IsData);
        var table = new TablePreview(
            file.Name,
            separator,
            linesBeforeRows,
            [.. SplitLines(file.HeadLines.Take(preambleLines), separator).Select(line => line.Cells)],
            headings,
            [.. rows.Select(row => row.Cells)]
        );
        if (
            rows.Count(row => row.Width > headings.Length && NumberParser.Parse(row.Cells[headings.Length]) is not null)
                * 4
            > rows.Count
        )
        {
            return RejoinDecimalCommas(table, rows, body);
        }

        var usual = rows.GroupBy(row => row.Cells.Length).MaxBy(group => group.Count())!;
        var isRegular = usual.Count() * 4 >= rows.Count * 3;
        var trailingCells = usual.Key > headings.Length ? 1 : 0;
        var fewestCells = Math.Min(usual.Key, usual.Min(row => row.Width) + 1) - trailingCells;
        var medianWidth = usual.Select(row => row.Width).Order().ElementAt(usual.Count() / 2);
        return table with { MinCells = isRegular ? fewestCells : 1, MaxCells = Math.Max(headings.Length, medianWidth) };
    }

    private static bool AreOneNumber(string whole, string fraction) =>
        TablePreview.Matches($"{whole},{fraction}", @"^(?:[-+]?|.*:)[0-9]+,[0-9]+(?:E[-+]?[0-9]+)?$").Success;

    /// <summary>
    /// Rows with more numbers than headings can be read only if every number was cut in two by its decimal comma.
    /// </summary>
    private static TablePreview RejoinDecimalCommas(TablePreview table, List<ClassifiedLine> rows, List<string> body)
    {
        var model = rows.GroupBy(row => row.Width).MaxBy(group => group.Count())!.First();
        var (isCut, hasWholeNumber) = (new List<bool>(), false);
        for (var at = 0; at < model.Width; at += isCut[^1] ? 2 : 1)
        {
            isCut.Add(at + 1 < model.Width && AreOneNumber(model.Cells[at], model.Cells[at + 1]));
            hasWholeNumber |= !isCut[^1] && NumberParser.Parse(model.Cells[at]) is not null;
        }

        var cut = isCut.ToArray();
        var canMend = table.Separator == ',' && cut.Length == table.Headings.Count && !hasWholeNumber;
        var mended = new List<string[]>();
        using var row = RowReader.Of(body, ',');
        while (canMend && row.MoveNext())
        {
            if (row.Rejoin(cut))
            {
                mended.Add(row.Texts());
            }
        }

        var wide = rows.First(line => line.Width > table.Headings.Count);
        return mended.Count * 10 >= (rows.Count - 1) * 9 && mended.Count > 0
            ? table with
            {
                Rows = mended,
                ColumnsSplitByDecimalComma = cut,
                MinCells = cut.Length,
                MaxCells = cut.Length,
            }
            : throw new BadInputException(
                $"Line {table.LinesBeforeRows + wide.Number} has {wide.Width} cells under "
                    + $"{ProblemCounter.Pluralize(table.Headings.Count, "heading")}, "
                    + "so it is ambiguous which number is which. "
                    + "If commas are also decimal marks, export again with semicolons or decimal points; "
                    + "otherwise give every column a heading."
            );
    }
}
