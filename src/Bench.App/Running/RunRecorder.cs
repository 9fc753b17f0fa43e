using Bench.Core.Results;

namespace Bench.App.Running;

/// <summary>The run under way. Every launch is on disk before the call returns.</summary>
internal sealed class RunRecorder
{
    private readonly RunFolder folder;
    private SavedRun run;

    public RunRecorder(RunFolder folder, SavedRun run)
    {
        (this.folder, this.run) = (folder, run);
        folder.Warn = text => Progress.Say($"warning: {text}");
    }

    /// <summary>Where warnings are shown as they are saved.</summary>
    public IRunProgress Progress { get; init; } = new ConsoleProgress();

    public SavedRun Run => run;

    public RunFolder Folder => folder;

    /// <summary>Writes the whole run again, so it is for changes that happen a few times in a run.</summary>
    public void Update(Func<SavedRun, SavedRun> change)
    {
        // Otherwise a kill could leave a journal that is older than run.json, and undoes the change.
        Flush();
        var changed = change(run);
        folder.Update(changed);
        run = changed;
    }

    /// <summary>Replaces an earlier result of the same case.</summary>
    public void Add(CaseResult result) => Add([result]);

    public void Add(IReadOnlyList<CaseResult> results) => Append(new JournalEntry(results, []));

    public void Add(IEnumerable<Window> windows) => Append(new JournalEntry([], [.. windows]));

    /// <summary>Leaves all of the run in <c>run.json</c> and <c>results.csv</c>.</summary>
    public void Flush() => folder.Flush(run);

    /// <summary>Prints the warning, and saves it unless the run has it already.</summary>
    public void Warn(Note warning)
    {
        Progress.Say($"warning: {warning.Text}");
        if (!run.Warnings.Contains(warning))
        {
            Update(now => now with { Warnings = [.. now.Warnings, warning] });
        }
    }

    private void Append(JournalEntry entry)
    {
        var changed = run.With(entry.Results) with { Windows = [.. run.Windows, .. entry.Windows] };
        folder.Append(entry, changed);
        run = changed;
    }
}
