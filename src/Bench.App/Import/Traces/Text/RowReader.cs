using Bench.Core.Primitives;
using nietras.SeparatedValues;

namespace Bench.App.Import.Traces.Text;

/// <summary>
/// Streams lines and their cells through Sep. A row is always one line: meters leave stray quotes in notes and
/// footers, and a quote that could run on would swallow the readings below it.
/// </summary>
internal sealed class RowReader : IDisposable
{
    /// <summary>As a separator: any run of spaces and tabs.</summary>
    public const char Spaces = ' ';

    /// <summary>As a separator: the line is one cell.</summary>
    public const char None = '\n';

    private const int MaxLineLength = 1 << 20;

    private readonly TextReader text;
    private readonly char separator;
    private readonly SepReader reader;

    // The cells of a line that Sep's columns do not describe as they stand. Otherwise empty.
    private readonly List<Range> regrouped = [];

    public RowReader(TextReader text, char separator)
    {
        this.text = text;
        this.separator = separator;
        var options = new SepReaderOptions(Sep.New(separator is None or Spaces ? '\t' : separator))
        {
            HasHeader = false,
            DisableColCountCheck = true,
            DisableQuotesParsing = true,
        };
        try
        {
            reader = options.From(text);
        }
        catch (NotSupportedException)
        {
            text.Dispose();
            throw LineTooLong(1);
        }
    }

    /// <summary>Counted from 1.</summary>
    public long LineNumber { get; private set; }

    /// <summary>Valid until the next move, as the cells are.</summary>
    public ReadOnlySpan<char> Line => reader.Current.Span;

    public int Count { get; private set; }

    /// <summary>The count without the empty cells at the end.</summary>
    public int FilledCount
    {
        get
        {
            var count = Count;
            while (count > 0 && this[count - 1].Trim(" \t\0").IsEmpty)
            {
                count--;
            }

            return count;
        }
    }

    /// <summary>A cell without its quotes; empty beyond the last.</summary>
    public ReadOnlySpan<char> this[int index]
    {
        get
        {
            if (index >= Count)
            {
                return default;
            }

            return regrouped.Count == 0 ? reader.Current[index].Span : Line[regrouped[index]];
        }
    }

    public static RowReader Of(IEnumerable<string> lines, char separator) =>
        new(new StringReader(string.Concat(lines.Select(line => line + '\n'))), separator);

    public bool MoveNext()
    {
        try
        {
            if (!reader.MoveNext())
            {
                return false;
            }
        }
        catch (NotSupportedException)
        {
            // Sep's own limit on a row, which is above ours.
            throw LineTooLong(LineNumber + 1);
        }

        LineNumber++;
        FindCells();
        return true;
    }

    /// <summary>Mends numbers that their own decimal comma has cut in two.</summary>
    /// <param name="isCut">For each true column, whether it takes two cells.</param>
    /// <returns>False, with the cells left as they were, when the line has not the cells for that.</returns>
    public bool Rejoin(bool[] isCut)
    {
        if (FilledCount != isCut.Length + isCut.Count(cut => cut))
        {
            return false;
        }

        if (regrouped.Count == 0)
        {
            GroupColumns();
        }

        var first = 0;
        for (var column = 0; column < isCut.Length; column++)
        {
            var last = isCut[column] ? first + 1 : first;
            regrouped[column] = regrouped[first].Start..regrouped[last].End;
            first = last + 1;
        }

        Count = isCut.Length;
        return true;
    }

    public string Text(int index) => CellText.Normalize(this[index]);

    public string[] Texts() => [.. Enumerable.Range(0, Count).Select(Text)];

    public void Dispose()
    {
        reader.Dispose();
        text.Dispose();
    }

    private static BadInputException LineTooLong(long number) =>
        new(
            $"Line {number} is longer than the limit of 1 MiB, so this is not a meter's table. "
                + "Export the recording as CSV, one reading a line."
        );

    /// <summary>What lies between the quotes, if a quote opens at this place and closes on the line.</summary>
    private static Range? Quoted(ReadOnlySpan<char> line, int opening)
    {
        if (line[opening..] is not ['"', ..])
        {
            return null;
        }

        for (var at = opening + 1; at < line.Length; at++)
        {
            if (line[at..] is ['"', '"', ..])
            {
                at++;
            }
            else if (line[at] == '"')
            {
                return (opening + 1)..at;
            }
        }

        return null;
    }

    private void FindCells()
    {
        var row = reader.Current;
        var line = row.Span;
        if (line.Length >= MaxLineLength)
        {
            throw LineTooLong(LineNumber);
        }

        regrouped.Clear();
        if (separator == Spaces)
        {
            GroupWords(line);
        }
        else if (separator == None)
        {
            regrouped.Add(Quoted(line, line.Length - line.TrimStart(' ').Length) ?? Range.All);
        }
        else if (line.Contains('"'))
        {
            GroupColumns();
        }
        else
        {
            Count = row.ColCount;
            return;
        }

        Count = regrouped.Count;
    }

    /// <summary>Takes Sep's columns as cells, and joins those that lie within one pair of quotes.</summary>
    private void GroupColumns()
    {
        var row = reader.Current;
        var start = 0;
        for (var column = 0; column < row.ColCount; column++)
        {
            var cell = row[column].Span;
            var end = start + cell.Length;
            var content = Quoted(row.Span, end - cell.TrimStart(' ').Length) ?? start..end;
            while (end < content.End.Value)
            {
                end += 1 + row[++column].Span.Length;
            }

            regrouped.Add(content);
            start = end + 1;
        }
    }

    private void GroupWords(ReadOnlySpan<char> line)
    {
        var end = 0;
        while (line[end..].IndexOfAnyExcept(' ', '\t') is >= 0 and var gap)
        {
            var start = end + gap;
            if (Quoted(line, start) is { } content)
            {
                regrouped.Add(content);
                end = content.End.Value + 1;
                continue;
            }

            var length = line[start..].IndexOfAny(' ', '\t');
            end = length < 0 ? line.Length : start + length;
            if (regrouped.Count > 0 && line[start] is '(' or '[')
            {
                // A unit in brackets belongs to the name before it.
                regrouped[^1] = regrouped[^1].Start..end;
            }
            else
            {
                regrouped.Add(start..end);
            }
        }
    }
}
