using Bench.App.Output;
using Bench.App.Reports;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy;
using Bench.Energy.Platform;

namespace Bench.App.Running;

/// <summary>Runs the cases that are left, saves each as it ends, and renders the reports. It disposes of the metering.</summary>
internal sealed class RunSession(RunRecorder recorder, IMetering metering, ConditionWatch conditions, Timeline timeline)
{
    private string ResumeHint =>
        $"{recorder.Run.Results.Count} of {recorder.Run.Plan.Cases.Count} cases are saved. To finish: cryptobench run --resume --out \"{recorder.Folder.Path}\"";

    /// <returns>An <see cref="ExitCode"/>.</returns>
    public int Run(CancellationToken interrupted)
    {
        using var awake = ThisDevice.KeepAwake();
        ThisDevice.OptOutOfThrottling();
        if (RunStart.CasesLeft(recorder.Run).Count > 0)
        {
            conditions.Begin();
        }

        string? stoppedBecause;
        try
        {
            stoppedBecause = RunStart.CasesLeft(recorder.Run) is { Count: > 0 } cases
                ? conditions.FloorReached() ?? MeasureAll(cases, interrupted)
                : null;
        }
        catch (OperationCanceledException)
        {
            Progress.Say($"Interrupted. {ResumeHint}");
            return ExitCode.Interrupted;
        }
        catch (EnergySourceException error)
        {
            stoppedBecause = EnergyMessages.For(error);
        }
        finally
        {
            // This stops the sampler and completes power.csv, which the report reads.
            metering.Dispose();
            Progress.Clear();
        }

        Render(interrupted);
        if (stoppedBecause is not null)
        {
            Progress.Say($"error: {stoppedBecause} {ResumeHint}");
        }

        return stoppedBecause is null && recorder.Run.Results.All(result => result.Status != CaseStatus.Failed)
            ? ExitCode.Done
            : ExitCode.Failed;
    }

    /// <returns>Why the run stopped early, or null.</returns>
    private string? MeasureAll(IReadOnlyList<BenchCase> cases, CancellationToken interrupted)
    {
        var plan = recorder.Run.Plan;
        var forecast = new DurationForecast(cases, Effort.Parse(plan.Effort));
        metering.Begin(interrupted);
        var meteredLeft = cases.Count(metering.Meters);
        Progress.Say(
            $"{cases.Count} cases, about {Quantity.Duration(SecondsLeft())}. Saving to {recorder.Folder.Path}"
        );

        using var runner = new CaseRunner(plan, metering, conditions, timeline, interrupted);

        // Within one worker's cases the metered ones go first, so that those that share their power are complete when saved.
        var ordered = cases
            .GroupBy(one => one.ImplementationId)
            .SelectMany(group => group.OrderByDescending(metering.Meters))
            .ToList();
        foreach (var (benchCase, done) in ordered.Select((benchCase, done) => (benchCase, done)))
        {
            if (conditions.FloorReached() is { } reason)
            {
                return reason;
            }

            Progress.Show($"[{done + 1}/{cases.Count}, {Quantity.Duration(SecondsLeft())} left] {benchCase.Label}");
            var (start, isMetered) = (timeline.Now, metering.Meters(benchCase));
            var result = runner.Run(benchCase);
            recorder.Add(result);
            if (result.Status == CaseStatus.Failed)
            {
                Progress.Say($"error: {benchCase.Label} {result.Notes[0]}");
            }

            meteredLeft -= isMetered ? 1 : 0;
            forecast.Done(benchCase, isMetered || result.Time is null ? null : timeline.Now - start);
        }

        metering.End(interrupted);
        return null;

        double SecondsLeft() => forecast.SecondsLeft + (meteredLeft * metering.SecondsPerMeteredCase);
    }

    private void Render(CancellationToken interrupted)
    {
        if (recorder.Run.Results.Count == 0)
        {
            return;
        }

        BenchmarkDotNetReports.Write(recorder.Run, recorder.Folder["bdn"]);
        TerminalReport.Print(recorder.Run);
        RunReport.Write(recorder.Run, recorder.Folder.Path, recorder.Folder.Path, interrupted);
        Progress.Say($"Report: {recorder.Folder[RunReport.PageName]}");
    }
}
