using System.Buffers.Binary;
using System.Text;

namespace Bench.App.Import.Traces.Formats;

/// <summary>
/// Walks the rows of an SQLite file's tables (sqlite.org/fileformat2.html). That is all a recording needs,
/// and it spares the product a native library for each platform.
/// </summary>
/// <remarks>Whatever is wrong with the file is an <see cref="InvalidDataException"/>.</remarks>
internal sealed class SqliteFile(Stream stream, byte[] header) : IDisposable
{
    private const byte InteriorPage = 5;
    private const byte LeafPage = 13;

    private readonly int pageBytes = BinaryPrimitives.ReadUInt16BigEndian(header.AsSpan(16)) is var size and not 1
        ? size
        : 65536;

    public static bool Recognises(ReadOnlySpan<byte> start) =>
        start.Length >= 100 && start.StartsWith("SQLite format 3\0"u8);

    public IEnumerable<(string Name, long RootPage, string[] Columns)> Tables() =>
        from row in Rows(1)
        where row is ["table", string, _, double, string]
        let definitions = ((string)row[4]!).Split('(', 2)[^1].Split(',')
        select (
            (string)row[1]!,
            (long)(double)row[3]!,
            definitions
                .Select(column => column.Trim().Split(' ', '\t', '\n')[0].Trim('"', '\'', '`', '[', ']', ')'))
                .ToArray()
        );

    /// <summary>Each value is a double, a string or null. A row too long for its page is passed over.</summary>
    public IEnumerable<object?[]> Rows(long rootPage)
    {
        var (waiting, seen, page) = (new Stack<long>([rootPage]), new HashSet<long>(), new byte[pageBytes]);
        while (waiting.TryPop(out var number))
        {
            if (pageBytes < 512 || number < 1 || number > stream.Length / pageBytes || !seen.Add(number))
            {
                throw new InvalidDataException();
            }

            stream.Position = (number - 1) * pageBytes;
            stream.ReadExactly(page);
            foreach (var row in ReadPage(page, number == 1 ? 100 : 0, waiting))
            {
                yield return row;
            }
        }
    }

    public void Dispose() => stream.Dispose();

    private static long Varint(byte[] page, ref int at)
    {
        var value = 0L;
        for (var i = 0; i < 8; i++)
        {
            value = (value << 7) | (page[at] & 0x7FL);
            if (page[at++] < 0x80)
            {
                return value;
            }
        }

        return (value << 8) | page[at++];
    }

    private static double Integer(ReadOnlySpan<byte> bytes)
    {
        var value = (long)(sbyte)bytes[0];
        foreach (var next in bytes[1..])
        {
            value = (value << 8) | next;
        }

        return value;
    }

    private List<object?[]> ReadPage(byte[] page, int start, Stack<long> waiting)
    {
        try
        {
            var isLeaf = page[start] switch
            {
                LeafPage => true,
                InteriorPage => false,
                _ => throw new InvalidDataException(),
            };
            var cells = Enumerable
                .Range(0, BinaryPrimitives.ReadUInt16BigEndian(page.AsSpan(start + 3)))
                .Select(cell =>
                    (int)BinaryPrimitives.ReadUInt16BigEndian(page.AsSpan(start + (isLeaf ? 8 : 12) + (2 * cell)))
                );
            if (isLeaf)
            {
                return [.. cells.Select(at => ReadRecord(page, at)).OfType<object?[]>()];
            }

            foreach (var at in cells.Append(start + 8).Reverse())
            {
                waiting.Push(BinaryPrimitives.ReadUInt32BigEndian(page.AsSpan(at)));
            }

            return [];
        }
        catch (Exception error)
            when (error is IndexOutOfRangeException or ArgumentOutOfRangeException or OverflowException)
        {
            throw new InvalidDataException(null, error);
        }
    }

    private object?[]? ReadRecord(byte[] page, int at)
    {
        if (Varint(page, ref at) > pageBytes - header[20] - 35)
        {
            return null;
        }

        Varint(page, ref at); // the row's id
        var data = checked(at + (int)Varint(page, ref at));
        var values = new List<object?>();
        for (var end = data; at < end; )
        {
            var type = checked((int)Varint(page, ref at));
            var bytes = page.AsSpan(
                data,
                type switch
                {
                    >= 12 => (type - 12) / 2,
                    <= 4 => type,
                    5 => 6,
                    6 or 7 => 8,
                    _ => 0,
                }
            );
            data += bytes.Length;
            values.Add(
                type switch
                {
                    >= 1 and <= 6 => Integer(bytes),
                    7 => BinaryPrimitives.ReadDoubleBigEndian(bytes),
                    8 or 9 => type - 8.0,
                    >= 13 when type % 2 == 1 => (
                        header[59] switch
                        {
                            2 => Encoding.Unicode,
                            3 => Encoding.BigEndianUnicode,
                            _ => Encoding.UTF8,
                        }
                    ).GetString(bytes),
                    _ => null,
                }
            );
        }

        return [.. values];
    }
}
