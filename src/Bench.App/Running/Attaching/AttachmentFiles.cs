using System.Text;
using Bench.App.Output;
using Bench.Core.Results;
using Bench.Energy.Sources;

namespace Bench.App.Running.Attaching;

/// <summary>Writes an attachment into the run's folder, after copying what it replaces.</summary>
internal static class AttachmentFiles
{
    /// <returns>The folder that holds the earlier files.</returns>
    public static string Save(Attachment attachment, RunFolder folder)
    {
        var backup = Enumerable
            .Range(1, int.MaxValue)
            .Select(number => Path.Combine(folder["backups"], $"before-attach-{number}"))
            .First(path => !Path.Exists(path));
        Directory.CreateDirectory(backup);
        string[] replaced = [RunFile.Name, ResultsCsv.Name, RunFolder.PowerLogName];
        foreach (var name in replaced.Where(name => File.Exists(folder[name])))
        {
            File.Copy(folder[name], Path.Combine(backup, name));
        }

        var log = folder[RunFolder.PowerLogName];
        var channel = attachment.Run.EnergySource!.Channel;
        var kept =
            attachment.IsPartial && File.Exists(log)
                ? PowerLog.Read(log).Where(earlier => !IsReplaced(earlier, attachment))
                : [];
        var added = attachment
            .Readings.SelectMany(part => part)
            .Select(reading => new LoggedReading(
                reading.Seconds,
                channel,
                reading.Joules,
                reading.Watts,
                reading.Fault
            ));
        var text = new StringBuilder(PowerLog.Header).Append('\n');
        foreach (var reading in kept.Concat(added).OrderBy(reading => reading.Seconds))
        {
            text.Append(PowerLog.Format(reading)).Append('\n');
        }

        AtomicFile.WriteText(log, text.ToString());
        folder.SaveRecord(attachment.Run);
        DerivedOutput.TryWrite(() => folder.SaveTable(attachment.Run));
        return backup;
    }

    private static bool IsReplaced(LoggedReading earlier, Attachment attachment) =>
        earlier.Channel == attachment.Run.EnergySource!.Channel
        && attachment.Readings.Any(part =>
            part.Count > 0 && earlier.Seconds >= part[0].Seconds && earlier.Seconds <= part[^1].Seconds
        );
}
