using Bench.App.Output;
using Bench.App.Reports;
using Bench.App.Running;
using Bench.Core.Results;

namespace Bench.App.Commands;

/// <summary>What follows a session: its reports, or the way to resume it.</summary>
internal static class RunFinish
{
    /// <summary>Runs the session, and reports what it measured even if it then failed.</summary>
    /// <returns>An <see cref="ExitCode"/>.</returns>
    public static int Report(RunRecorder recorder, Func<RunOutcome> session, bool isFull, CancellationToken interrupted)
    {
        RunOutcome outcome;
        try
        {
            outcome = session();
        }
        catch (Exception) when (!interrupted.IsCancellationRequested)
        {
            Render(recorder, isFull, interrupted);
            throw;
        }

        if (outcome.WasInterrupted)
        {
            Progress.Say($"Interrupted. {ResumeHint(recorder)}");
            return ExitCode.Interrupted;
        }

        Render(recorder, isFull, interrupted);
        if (recorder.Folder.IsOutdated(RunFile.Name))
        {
            recorder.Folder.SaveRecord(recorder.Run);
        }

        if (outcome.StoppedBecause is { } reason)
        {
            Progress.Say($"error: {reason} {ResumeHint(recorder)}");
            return ExitCode.Failed;
        }

        return recorder.Run.Results.Any(result => result.Status == CaseStatus.Failed) ? ExitCode.Failed : ExitCode.Done;
    }

    /// <summary>Null while nothing is saved.</summary>
    public static string? ResumeHint(RunRecorder recorder)
    {
        if (!File.Exists(recorder.Folder[RunFile.Name]))
        {
            return null;
        }

        var results = recorder.Run.Results;
        var unfinished = results.Count(result => result.IsUnfinished);
        return $"{results.Count} of {recorder.Run.Plan.Cases.Count} cases are saved"
            + (unfinished > 0 ? $", {unfinished} of them unfinished. " : ". ")
            + $"To finish: cryptobench run --resume --out \"{recorder.Folder.Path}\"";
    }

    // The report goes before the exports, so that nothing in those can keep it from the user.
    private static void Render(RunRecorder recorder, bool isFull, CancellationToken interrupted)
    {
        var (run, folder) = (recorder.Run, recorder.Folder);
        if (run.Results.Count == 0)
        {
            return;
        }

        var isPrinted = DerivedOutput.TryWrite(() => TerminalReport.Print(run, isFull));
        var hasPage = DerivedOutput.TryWrite(() => RunReport.Write(run, folder.Path, folder.Path, interrupted));
        var hasExports = RunExports.TryWrite(run, folder, interrupted);
        if (!(isPrinted && hasPage && hasExports))
        {
            Progress.Say($"To write what is missing: cryptobench report \"{folder.Path}\"");
        }

        if (hasPage)
        {
            Progress.Say($"Report: {folder[RunReport.PageName]}");
        }
    }
}
