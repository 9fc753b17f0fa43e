using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;

namespace Bench.App.Import.Traces.Text;

/// <summary>
/// Finds the cells of one line at a time, in place. A CSV library would not do: these files mix code pages in one line,
/// hold stray quotes in their footers, and may use the comma as both separator and decimal mark.
/// </summary>
/// <param name="separator">An ASCII character, <see cref="Spaces"/> or <see cref="None"/>.</param>
internal sealed class RowSplitter(char separator)
{
    /// <summary>Any run of spaces and tabs.</summary>
    public const char Spaces = ' ';

    /// <summary>The line is one cell.</summary>
    public const char None = '\n';

    private const int Block = 16;

    private (int Start, int Length)[] cells = new (int, int)[32];
    private byte[] bytes = [];
    private int offset;
    private int lineLength;

    public int Count { get; private set; }

    /// <summary>The count without the empty cells at the end.</summary>
    public int FilledCount
    {
        get
        {
            var count = Count;
            while (count > 0 && this[count - 1].Trim(" \t\0"u8).IsEmpty)
            {
                count--;
            }

            return count;
        }
    }

    private ReadOnlySpan<byte> Line => bytes.AsSpan(offset, lineLength);

    /// <summary>A cell without its quotes; empty beyond the last.</summary>
    public ReadOnlySpan<byte> this[int index] =>
        index < Count ? new(bytes, cells[index].Start, cells[index].Length) : default;

    public void Split(ArraySegment<byte> text)
    {
        // Storing a reference costs more than comparing it, and the buffer seldom changes.
        if (bytes != text.Array)
        {
            bytes = text.Array!;
        }

        (offset, lineLength, Count) = (text.Offset, text.Count, 0);
        if (separator == Spaces)
        {
            SplitAtSpaces(Line);
        }
        else if (!TrySplitUnquoted())
        {
            SplitQuoted(Line);
        }
    }

    /// <summary>Mends numbers that their own decimal comma has cut in two.</summary>
    /// <param name="isCut">For each true column, whether it takes two cells.</param>
    /// <returns>False when the line has not the cells for that.</returns>
    public bool Rejoin(bool[] isCut)
    {
        var (filled, from) = (FilledCount, 0);
        for (var column = 0; column < isCut.Length && from < Count; column++)
        {
            var last = Math.Min(Count - 1, from + (isCut[column] ? 1 : 0));
            cells[column] = (cells[from].Start, cells[last].Start + cells[last].Length - cells[from].Start);
            from += isCut[column] ? 2 : 1;
            if (column == isCut.Length - 1 && from == filled)
            {
                Count = isCut.Length;
                return true;
            }
        }

        return false;
    }

    public string Text(int index) => TextDecoding.Decode(this[index], Line);

    public string[] Texts() => [.. Enumerable.Range(0, Count).Select(Text)];

    private static int ClosingQuote(ReadOnlySpan<byte> span, int opening)
    {
        for (var at = opening + 1; at < span.Length; at++)
        {
            if (span[at] == '"' && (++at == span.Length || span[at] != '"'))
            {
                return at - 1;
            }
        }

        return -1;
    }

    /// <summary>The usual line, sixteen bytes at a time. What lies beyond its end is read but masked off.</summary>
    private bool TrySplitUnquoted()
    {
        if (offset + lineLength + Block > bytes.Length)
        {
            return false;
        }

        var (marks, start) = (Vector128.Create((byte)separator), 0);
        for (var at = 0; at < lineLength; at += Block)
        {
            var block = Vector128.Create(bytes, offset + at);
            var inside = lineLength - at >= Block ? 0xFFFFu : (1u << (lineLength - at)) - 1;
            if ((Vector128.Equals(block, Vector128.Create((byte)'"')).ExtractMostSignificantBits() & inside) != 0)
            {
                return false;
            }

            for (
                var found = Vector128.Equals(block, marks).ExtractMostSignificantBits() & inside;
                found != 0;
                found &= found - 1
            )
            {
                var end = at + BitOperations.TrailingZeroCount(found);
                Add(start, end);
                start = end + 1;
            }
        }

        Add(start, lineLength);
        return true;
    }

    private void SplitQuoted(ReadOnlySpan<byte> span)
    {
        Count = 0;
        var (mark, start) = ((byte)separator, 0);
        for (var at = 0; at < span.Length; at++)
        {
            if (span[at] == mark)
            {
                Add(start, at);
                start = at + 1;
            }
            else if (
                span[at] == '"'
                && !span[start..at].ContainsAnyExcept((byte)' ')
                && ClosingQuote(span, at) is > 0 and var close
            )
            {
                Add(at + 1, close);
                var next = span[close..].IndexOf(mark);
                if (next < 0)
                {
                    return;
                }

                at = close + next;
                start = at + 1;
            }
        }

        Add(start, span.Length);
    }

    private void SplitAtSpaces(ReadOnlySpan<byte> span)
    {
        for (var at = 0; span[at..].IndexOfAnyExcept(" \t"u8) is >= 0 and var skipped; )
        {
            var start = at + skipped;
            if (span[start] == '"' && ClosingQuote(span, start) is > 0 and var close)
            {
                Add(start + 1, close);
                at = close + 1;
                continue;
            }

            at = span[start..].IndexOfAny(" \t"u8) is >= 0 and var length ? start + length : span.Length;

            // A unit in brackets belongs to the name before it.
            Add(Count > 0 && span[start] is (byte)'(' or (byte)'[' ? cells[--Count].Start - offset : start, at);
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private void Add(int start, int end)
    {
        if (Count == cells.Length)
        {
            Array.Resize(ref cells, Count * 2);
        }

        cells[Count++] = (offset + start, end - start);
    }
}
