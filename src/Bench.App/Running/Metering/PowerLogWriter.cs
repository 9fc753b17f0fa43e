using System.Text;
using Bench.Core.Results;
using Bench.Energy.Sources;

namespace Bench.App.Running.Metering;

/// <summary>Appends a source's readings to <c>power.csv</c>, reaching the disk about once a second.</summary>
internal sealed class PowerLogWriter : IDisposable
{
    private readonly string path;
    private readonly SourceInfo source;
    private readonly FileStream file;
    private readonly StringBuilder pending = new();
    private double flushedSeconds;

    public PowerLogWriter(string path, SourceInfo source)
    {
        (this.path, this.source) = (path, source);
        file = AtomicFile.Open(path, FileMode.OpenOrCreate, FileAccess.ReadWrite);

        // A kill may have cut the last row short; the new rows must not continue it.
        if (file.Seek(-1, SeekOrigin.End) >= 0 && file.ReadByte() != '\n')
        {
            pending.Append('\n');
        }
    }

    /// <summary>Every run has the file, with or without readings.</summary>
    public static void Start(string path)
    {
        if (new FileInfo(path) is not { Exists: true, Length: > 0 })
        {
            AtomicFile.WriteText(path, PowerLog.Header + "\n");
        }
    }

    public void Write(IReadOnlyList<Reading> readings)
    {
        foreach (var reading in readings)
        {
            pending
                .Append(
                    PowerLog.Format(
                        new LoggedReading(
                            reading.Seconds,
                            source.Channels[reading.Channel].Name,
                            reading.Joules,
                            reading.Watts,
                            reading.Fault
                        )
                    )
                )
                .Append('\n');
        }

        if (readings[^1].Seconds - flushedSeconds >= 1)
        {
            flushedSeconds = readings[^1].Seconds;
            Flush();
        }
    }

    public void Dispose()
    {
        using (file)
        {
            Flush();
        }
    }

    private void Flush()
    {
        var bytes = Encoding.UTF8.GetBytes(pending.ToString());
        pending.Clear();
        try
        {
            file.Write(bytes);
        }
        catch (Exception error) when (AtomicFile.IsWriteFailure(error))
        {
            throw AtomicFile.CannotWrite(path, error);
        }
    }
}
