using Bench.Core.Primitives;

namespace Bench.Core.Results;

/// <summary>A run's folder, held for writing. No other process can hold it at the same time.</summary>
internal sealed class RunFolder : IDisposable
{
    public const string PowerLogName = "power.csv";

    private readonly FileStream exclusive;
    private long savedBytes;
    private long journalBytes;

    private RunFolder(string path)
    {
        Path = System.IO.Path.GetFullPath(path);
        var lockFile = this[".lock"];
        try
        {
            Directory.CreateDirectory(Path);
            exclusive = new FileStream(
                lockFile,
                FileMode.OpenOrCreate,
                FileAccess.Write,
                FileShare.None,
                0,
                FileOptions.DeleteOnClose
            );
        }
        catch (IOException error) when (File.Exists(lockFile))
        {
            throw new BadInputException(
                $"Another cryptobench is writing to '{path}'. Wait for it to end, or choose another folder with --out.",
                error
            );
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            throw new BadInputException(
                $"Cannot write to the folder '{path}': {error.Message.TrimEnd('.')}. Choose a writable one with --out.",
                error
            );
        }
    }

    public string Path { get; }

    public string this[string name] => System.IO.Path.Combine(Path, name);

    /// <summary>For a new run: refuses a folder that holds any of a run's files.</summary>
    public static RunFolder Create(string path)
    {
        var folder = new RunFolder(path);
        string[] ours =
        [
            RunFile.Name,
            RunJournal.Name,
            ResultsCsv.Name,
            PowerLogName,
            "report.html",
            "report.md",
            "plots",
            "bdn",
        ];
        if (Array.Find(ours, name => System.IO.Path.Exists(folder[name])) is { } taken)
        {
            folder.Dispose();
            throw new BadInputException(
                $"'{path}' already holds {taken}, and a run is never overwritten. Choose another folder with --out"
                    + (taken == RunFile.Name ? ", or add --resume to finish that run." : ".")
            );
        }

        return folder;
    }

    /// <param name="path">An existing run's folder, or its <c>run.json</c>.</param>
    public static RunFolder Open(string path) =>
        new(File.Exists(path) ? System.IO.Path.GetDirectoryName(System.IO.Path.GetFullPath(path))! : path);

    /// <summary><c>run.json</c> goes first: it is the record, and the next save makes <c>results.csv</c> again from it.</summary>
    public void Save(SavedRun run)
    {
        RunFile.Save(run, this[RunFile.Name]);
        File.Delete(this[RunJournal.Name]);
        (savedBytes, journalBytes) = (new FileInfo(this[RunFile.Name]).Length, 0);
        AtomicFile.WriteText(this[ResultsCsv.Name], ResultsCsv.Format(run.Results));
    }

    /// <summary>
    /// Saves what was added. All of the run is written again only when the journal has grown to a fixed share of it,
    /// so the bytes written are in proportion to the run's size.
    /// </summary>
    /// <param name="run">With the entry in it.</param>
    public void Append(JournalEntry entry, SavedRun run)
    {
        journalBytes += RunJournal.Append(this[RunJournal.Name], entry);
        if (journalBytes >= savedBytes / 2)
        {
            Save(run);
        }
    }

    /// <summary>Brings <c>run.json</c> up to date, if the journal holds anything.</summary>
    public void Flush(SavedRun run)
    {
        if (File.Exists(this[RunJournal.Name]))
        {
            Save(run);
        }
    }

    public void Dispose() => exclusive.Dispose();
}
