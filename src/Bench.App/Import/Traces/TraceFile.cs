using Bench.App.Import.Traces.Text;
using Bench.Energy;

namespace Bench.App.Import.Traces;

/// <summary>A recording on disk, and enough of its start to recognise it by.</summary>
internal sealed class TraceFile
{
    private const int HeadLineCount = 1200;
    private const int HeadLineBytes = 1 << 20;

    private readonly string path;
    private List<byte[]>? headLines;

    public TraceFile(string path)
    {
        if (!File.Exists(path))
        {
            throw new EnergyInputException(
                Directory.Exists(path)
                    ? $"'{path}' is a folder. Name the recording inside it."
                    : $"There is no file '{path}'. Check its name and folder."
            );
        }

        this.path = path;
        using var stream = Open();
        Length = stream.CanSeek
            ? stream.Length
            : throw new EnergyInputException(
                $"'{path}' is a pipe, and a recording is read more than once. Save it to a file first."
            );
        var start = new byte[512];
        Start = start[..stream.ReadAtLeast(start, start.Length, throwOnEndOfStream: false)];
        if (Start.Length == 0)
        {
            throw new EnergyInputException($"'{Name}' is empty. Save the recording again.");
        }
    }

    public string Name => Path.GetFileName(path);

    public long Length { get; }

    public byte[] Start { get; }

    /// <summary>The first lines, with any UTF-16 or UTF-32 turned into UTF-8.</summary>
    public IReadOnlyList<byte[]> HeadLines => headLines ??= ReadHeadLines();

    /// <summary>Opens it even while the meter's program is still writing.</summary>
    public FileStream Open() =>
        new(
            path,
            FileMode.Open,
            FileAccess.Read,
            FileShare.ReadWrite | FileShare.Delete,
            bufferSize: 1 << 16,
            FileOptions.SequentialScan
        );

    public LineReader OpenLines() => new(TextDecoding.AsBytesOfText(Open(), Start));

    private List<byte[]> ReadHeadLines()
    {
        if (
            Start
            is [0x1F, 0x8B, ..]
                or [0x37, 0x7A, 0xBC, 0xAF, ..]
                or [0xFD, 0x37, 0x7A, 0x58, ..]
                or [0x28, 0xB5, 0x2F, 0xFD, ..]
        )
        {
            throw new EnergyInputException($"'{Name}' is compressed. Unpack it first.");
        }

        if (Start is [0xD0, 0xCF, 0x11, 0xE0, ..])
        {
            throw new EnergyInputException($"'{Name}' is a workbook. Save the sheet as CSV.");
        }

        using var reader = OpenLines();
        var lines = new List<byte[]>();
        for (
            var bytes = 0;
            lines.Count < HeadLineCount && bytes < HeadLineBytes && reader.MoveNext();
            bytes += reader.Current.Count
        )
        {
            lines.Add([.. reader.Current]);
        }

        return lines;
    }
}
