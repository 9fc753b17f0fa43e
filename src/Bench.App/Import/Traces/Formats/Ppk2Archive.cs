using System.Buffers.Binary;
using System.IO.Compression;
using System.IO.Hashing;
using System.Text.Json;
using Bench.App.Import.Traces.Channels;
using Bench.Core.Primitives;

namespace Bench.App.Import.Traces.Formats;

/// <summary>
/// The <c>.ppk2</c> file of Nordic's Power Profiler: a zip of its settings and of frames that start with microamperes.
/// </summary>
internal sealed class Ppk2Archive : ITraceFormat
{
    private const string WrongChecksum = "Its checksum does not match its contents.";
    private const int FrameBytes = 6;
    private const int MostSettingsBytes = 1 << 20;

    // Real readings are noisy, and pack to a tenth at best.
    private const long AlwaysUnpackedBytes = 256 << 20;
    private const int MostPacking = 100;

    public Trace? TryOpen(TraceFile file, TraceOptions options)
    {
        if (file.Start is not [(byte)'P', (byte)'K', 3 or 5, 4 or 6, ..])
        {
            return null;
        }

        using var zip = Unpacking(file, () => new ZipArchive(file.Open()));
        var (session, settings) = Unpacking(file, () => (zip.GetEntry("session.raw"), zip.GetEntry("metadata.json")));
        if (session is null || settings is null)
        {
            throw new BadInputException(
                zip.GetEntry("xl/workbook.xml") is not null || zip.GetEntry("content.xml") is not null
                    ? $"'{file.Name}' is a workbook. Save the sheet as CSV."
                    : $"'{file.Name}' is a zip archive, but not a Power Profiler's. "
                        + "Unpack it, and name the recording inside."
            );
        }

        if (
            session.Length > Math.Max(AlwaysUnpackedBytes, MostPacking * file.Length)
            || settings.Length > MostSettingsBytes
        )
        {
            throw new BadInputException(
                $"'{file.Name}' would unpack to more than the limit: 256 MiB or {MostPacking} times its size, "
                    + "and 1 MiB of settings. Export a part of it, or export it as CSV."
            );
        }

        var rate = options.RateHertz ?? Unpacking(file, () => ReadRate(settings));
        var formula = ChannelSelector.Choose([HeadingParser.Describe(0, "Current(uA)")], options);
        return formula.ToTrace("ppk2-zip", findings => Read(file, formula, rate, findings));
    }

    private static double ReadRate(ZipArchiveEntry settings)
    {
        using var stream = settings.Open();
        var bytes = new byte[settings.Length];
        stream.ReadExactly(bytes);
        if (Crc32.HashToUInt32(bytes) != settings.Crc32)
        {
            throw new InvalidDataException(WrongChecksum);
        }

        using var json = JsonDocument.Parse(bytes);
        if (json.RootElement.TryGetProperty("formatVersion", out var version) && version.GetDouble() > 2)
        {
            throw new BadInputException(
                $"The file has version {version.GetDouble()} of the Power Profiler's format, "
                    + "and only version 2 is known. Export it as CSV."
            );
        }

        return
            json.RootElement.GetProperty("metadata").GetProperty("samplesPerSecond").GetDouble()
                is >= 1e-3
                    and <= 1e9
                    and var rate
            ? rate
            : throw new InvalidDataException("Its sample rate is impossible.");
    }

    private static IEnumerable<Sample> Read(
        TraceFile file,
        ChannelFormula formula,
        double rate,
        TraceDiagnostics findings
    )
    {
        using var zip = new ZipArchive(file.Open());
        var session = zip.GetEntry("session.raw")!;
        using var frames = Unpacking(file, session.Open);
        var checksum = new Crc32();
        var (buffer, count) = (new byte[FrameBytes << 13], 0L);
        while (
            Unpacking(file, () => frames.ReadAtLeast(buffer, buffer.Length, throwOnEndOfStream: false))
                is > 0
                    and var read
        )
        {
            checksum.Append(buffer.AsSpan(0, read));
            for (var at = 0; at + FrameBytes <= read; at += FrameBytes)
            {
                yield return new Sample(
                    count++ / rate,
                    formula.Apply(BinaryPrimitives.ReadSingleLittleEndian(buffer.AsSpan(at)))
                );
            }
        }

        // ZipArchive does not check it.
        if (checksum.GetCurrentHashAsUInt32() != session.Crc32)
        {
            throw Damaged(file, new InvalidDataException(WrongChecksum));
        }

        if (count * FrameBytes != session.Length)
        {
            findings.Warnings.Add($"The recording is cut short: it ends within sample {count + 1}.");
        }
    }

    private static T Unpacking<T>(TraceFile file, Func<T> step)
    {
        try
        {
            return step();
        }
        catch (Exception error)
            when (error
                    is InvalidDataException
                        or JsonException
                        or KeyNotFoundException
                        or InvalidOperationException
                        or FormatException
                        or NotSupportedException
                        or IOException
            )
        {
            throw Damaged(file, error);
        }
    }

    private static BadInputException Damaged(TraceFile file, Exception cause) =>
        new($"'{file.Name}' is a damaged zip archive. {cause.Message} Save the recording again.", cause);
}
