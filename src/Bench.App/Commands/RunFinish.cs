using Bench.App.Output;
using Bench.App.Reports;
using Bench.App.Running;
using Bench.Core.Results;

namespace Bench.App.Commands;

/// <summary>What follows a session: its reports, or the way to resume it.</summary>
internal static class RunFinish
{
    /// <returns>An <see cref="ExitCode"/>.</returns>
    public static int Report(RunRecorder recorder, RunOutcome outcome, CancellationToken interrupted)
    {
        if (outcome.WasInterrupted)
        {
            Progress.Say($"Interrupted. {ResumeHint(recorder)}");
            return ExitCode.Interrupted;
        }

        if (recorder.Run.Results.Count > 0)
        {
            Render(recorder.Run, recorder.Folder, interrupted);
        }

        if (outcome.StoppedBecause is { } reason)
        {
            Progress.Say($"error: {reason} {ResumeHint(recorder)}");
            return ExitCode.Failed;
        }

        return recorder.Run.Results.Any(result => result.Status == CaseStatus.Failed) ? ExitCode.Failed : ExitCode.Done;
    }

    private static string ResumeHint(RunRecorder recorder)
    {
        var results = recorder.Run.Results;
        var unfinished = results.Count(result => result.IsUnfinished);
        return $"{results.Count} of {recorder.Run.Plan.Cases.Count} cases are saved"
            + (unfinished > 0 ? $", {unfinished} of them unfinished. " : ". ")
            + $"To finish: cryptobench run --resume --out \"{recorder.Folder.Path}\"";
    }

    private static void Render(SavedRun run, RunFolder folder, CancellationToken interrupted)
    {
        BenchmarkDotNetReports.Write(run, folder["bdn"]);
        TerminalReport.Print(run);
        RunReport.Write(run, folder.Path, folder.Path, interrupted);
        Progress.Say($"Report: {folder[RunReport.PageName]}");
    }
}
