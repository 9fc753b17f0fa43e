using Bench.Core.Results;

namespace Bench.App.Running;

/// <summary>The run under way. Every change is on disk before the call returns.</summary>
internal sealed class RunRecorder(RunFolder folder, SavedRun run)
{
    /// <summary>Where warnings are shown as they are saved.</summary>
    public IRunProgress Progress { get; init; } = new ConsoleProgress();

    public SavedRun Run => run;

    public RunFolder Folder => folder;

    public void Update(Func<SavedRun, SavedRun> change)
    {
        var changed = change(run);
        folder.Save(changed);
        run = changed;
    }

    /// <summary>Replaces an earlier result of the same case, and keeps the plan's order.</summary>
    public void Add(CaseResult result)
    {
        var results = run.Results.ToDictionary(earlier => earlier.Case);
        results[result.Case] = result;
        Update(now =>
            now with
            {
                Results = [.. now.Plan.Cases.Where(results.ContainsKey).Select(planned => results[planned])],
            }
        );
    }

    public void Add(IEnumerable<Window> windows) => Update(now => now with { Windows = [.. now.Windows, .. windows] });

    /// <summary>Prints the warning, and saves it unless the run has it already.</summary>
    public void Warn(Note warning)
    {
        Progress.Say($"warning: {warning.Text}");
        if (!run.Warnings.Contains(warning))
        {
            Update(now => now with { Warnings = [.. now.Warnings, warning] });
        }
    }
}
