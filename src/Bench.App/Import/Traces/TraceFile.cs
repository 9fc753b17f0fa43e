using System.Text;
using Bench.App.Import.Traces.Text;
using Bench.Core.Primitives;

namespace Bench.App.Import.Traces;

/// <summary>A recording on disk, and enough of its start to recognise it by.</summary>
internal sealed class TraceFile
{
    private const int HeadLineCount = 1200;
    private const int HeadLength = 1 << 20;

    private readonly Encoding encoding;
    private List<string>? headLines;

    public TraceFile(string path, Encoding encoding)
    {
        if (!File.Exists(path))
        {
            throw new BadInputException(
                Directory.Exists(path)
                    ? $"'{path}' is a folder. Name the recording inside it."
                    : $"There is no file '{path}'. Check its name and folder."
            );
        }

        FullPath = Path.GetFullPath(path);
        this.encoding = encoding;
        using var stream = Open();
        Length = stream.CanSeek
            ? stream.Length
            : throw new BadInputException(
                $"'{path}' is a pipe, and a recording is read more than once. Save it to a file first."
            );
        var start = new byte[512];
        Start = start[..stream.ReadAtLeast(start, start.Length, throwOnEndOfStream: false)];
        if (Start.Length == 0)
        {
            throw new BadInputException($"'{Name}' is empty. Save the recording again.");
        }

        if (Length == 0)
        {
            throw new BadInputException(
                $"'{path}' is a device, whose bytes may have no end. Save the recording to a file first."
            );
        }
    }

    public string FullPath { get; }

    public string Name => Path.GetFileName(FullPath);

    public long Length { get; }

    public byte[] Start { get; }

    public IReadOnlyList<string> HeadLines => headLines ??= ReadHeadLines();

    /// <summary>Opens it even while the meter's program is still writing.</summary>
    public FileStream Open() =>
        new(
            FullPath,
            FileMode.Open,
            FileAccess.Read,
            FileShare.ReadWrite | FileShare.Delete,
            bufferSize: 1 << 16,
            FileOptions.SequentialScan
        );

    public RowReader OpenRows(char separator = RowReader.None) =>
        new(new StreamReader(Open(), encoding, detectEncodingFromByteOrderMarks: true, bufferSize: 1 << 16), separator);

    private List<string> ReadHeadLines()
    {
        if (
            Start
            is [0x1F, 0x8B, ..]
                or [0x37, 0x7A, 0xBC, 0xAF, ..]
                or [0xFD, 0x37, 0x7A, 0x58, ..]
                or [0x28, 0xB5, 0x2F, 0xFD, ..]
        )
        {
            throw new BadInputException($"'{Name}' is compressed. Unpack it first.");
        }

        if (Start is [0xD0, 0xCF, 0x11, 0xE0, ..])
        {
            throw new BadInputException($"'{Name}' is a workbook. Save the sheet as CSV.");
        }

        using var reader = OpenRows();
        var lines = new List<string>();
        var length = 0;
        while (lines.Count < HeadLineCount && length < HeadLength && reader.MoveNext())
        {
            lines.Add(reader.Line.ToString());
            length += reader.Line.Length;
        }

        return lines;
    }
}
