using Bench.Energy;

namespace Bench.App.Import.Traces.Text;

/// <summary>Streams lines that end in LF, CR LF or CR, without decoding or copying them.</summary>
internal sealed class LineReader(Stream stream) : IDisposable
{
    public const int LongestLine = 1 << 20;

    private byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;
    private (int Start, int Length) line;
    private bool afterReturn;

    /// <summary>Valid until the next move.</summary>
    public ArraySegment<byte> Current => new(buffer, line.Start, line.Length);

    /// <summary>Of the current line, from 1.</summary>
    public long Number { get; private set; }

    public bool MoveNext()
    {
        while (true)
        {
            if (afterReturn && start < end)
            {
                start += buffer[start] == '\n' ? 1 : 0;
                afterReturn = false;
            }

            var length = buffer.AsSpan(start, end - start).IndexOfAny((byte)'\n', (byte)'\r');
            if (length >= 0)
            {
                afterReturn = buffer[start + length] == '\r';
                return Take(length, ending: 1);
            }

            if (!Fill())
            {
                return start < end && Take(end - start, ending: 0);
            }
        }
    }

    public void Dispose() => stream.Dispose();

    private bool Take(int length, int ending)
    {
        line = (start, length);
        start += length + ending;
        Number++;
        return true;
    }

    private bool Fill()
    {
        buffer.AsSpan(start, end - start).CopyTo(buffer);
        (start, end) = (0, end - start);
        if (end == buffer.Length)
        {
            if (end >= LongestLine)
            {
                throw new EnergyInputException(
                    $"Line {Number + 1} is longer than the limit of 1 MiB, so this is not a meter's table. Export the recording as CSV, one reading a line."
                );
            }

            Array.Resize(ref buffer, end * 2);
        }

        var read = stream.Read(buffer, end, buffer.Length - end);
        end += read;
        return read > 0;
    }
}
