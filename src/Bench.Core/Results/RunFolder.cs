using Bench.Core.Primitives;

namespace Bench.Core.Results;

/// <summary>A run's folder, held for writing. No other process can hold it at the same time.</summary>
internal sealed class RunFolder : IDisposable
{
    public const string PowerLogName = "power.csv";
    public const string PageName = "report.html";

    private readonly FileStream exclusive;

    // The files that are out of date because they could not be written.
    private readonly HashSet<string> outdated = [];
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

    /// <summary>Told once of each file that cannot be written now, and that the run can do without.</summary>
    public Action<string> Warn { get; set; } = _ => { };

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
            SamplesCsv.Name,
            PowerLogName,
            PageName,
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

    /// <summary>The last attempt to write this file failed.</summary>
    public bool IsOutdated(string name) => outdated.Contains(name);

    /// <summary>Throws unless both <c>run.json</c> and <c>results.csv</c> are written, in that order.</summary>
    public void Save(SavedRun run)
    {
        SaveRecord(run);
        SaveTable(run);
    }

    /// <summary>For a run under way. What another program holds is left for a later save.</summary>
    public void Update(SavedRun run)
    {
        journalBytes = 0;
        if (File.Exists(this[RunFile.Name]))
        {
            SaveOrWarn(RunFile.Name, () => SaveRecord(run));
        }
        else
        {
            SaveRecord(run);
        }

        // Excel holds the table for as long as it shows it, so only the first attempt waits.
        var timeout = IsOutdated(ResultsCsv.Name) ? TimeSpan.Zero : HeldFile.Briefly;
        SaveOrWarn(ResultsCsv.Name, () => SaveTable(run, timeout));
    }

    public void SaveRecord(SavedRun run)
    {
        RunFile.Save(run, this[RunFile.Name]);
        AtomicFile.Delete(this[RunJournal.Name]);
        savedBytes = new FileInfo(this[RunFile.Name]).Length;
        outdated.Remove(RunFile.Name);
    }

    public void SaveTable(SavedRun run, TimeSpan? timeout = null)
    {
        AtomicFile.WriteText(this[ResultsCsv.Name], ResultsCsv.Format(run.Results), timeout);
        outdated.Remove(ResultsCsv.Name);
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
            Update(run);
        }
    }

    /// <summary>Brings the files up to date, if they are not.</summary>
    public void Flush(SavedRun run)
    {
        if (outdated.Count > 0 || File.Exists(this[RunJournal.Name]))
        {
            Update(run);
        }
    }

    public void Dispose() => exclusive.Dispose();

    private void SaveOrWarn(string name, Action save)
    {
        try
        {
            save();
        }
        catch (BadInputException error)
        {
            if (outdated.Add(name))
            {
                Warn($"{error.Message} The run goes on, and {name} is written at its end.");
            }
        }
    }
}
