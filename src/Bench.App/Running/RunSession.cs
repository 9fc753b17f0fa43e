using Bench.App.Running.Benchmarking;
using Bench.Core.Catalog;
using Bench.Core.Results;
using Bench.Energy;

namespace Bench.App.Running;

/// <summary>Runs the cases that are left, saves each as it ends, and renders the reports.</summary>
internal sealed class RunSession(RunRecorder recorder, IMetering metering, Timeline timeline, ChargeFloor floor)
{
    private string ResumeHint =>
        $"{recorder.Run.Results.Count} of {recorder.Run.Plan.Cases.Count} cases are saved. To finish: cryptobench run --resume --out \"{recorder.Folder.Path}\"";

    /// <returns>An <see cref="ExitCode"/>.</returns>
    public int Run(CancellationToken interrupted)
    {
        recorder.Update(run => run);
        string? stoppedBecause;
        try
        {
            stoppedBecause = RunStart.CasesLeft(recorder.Run) is { Count: > 0 } cases ? MeasureAll(cases, interrupted) : null;
        }
        catch (OperationCanceledException)
        {
            Progress.Say($"Interrupted. {ResumeHint}");
            return ExitCode.Interrupted;
        }
        catch (EnergySourceException error)
        {
            stoppedBecause = error.Message;
        }
        finally
        {
            Progress.Clear();
        }

        Render();
        if (stoppedBecause is not null)
        {
            Progress.Say($"error: {stoppedBecause} {ResumeHint}");
        }

        return stoppedBecause is null && recorder.Run.Results.All(result => result.Status != CaseStatus.Failed) ? ExitCode.Done : ExitCode.Failed;
    }

    /// <returns>Why the run stopped early, or null.</returns>
    private string? MeasureAll(IReadOnlyList<BenchCase> cases, CancellationToken interrupted)
    {
        var plan = recorder.Run.Plan;
        var forecast = new DurationForecast(cases, Effort.Parse(plan.Effort));
        metering.Begin(interrupted);
        var meteredLeft = cases.Count(metering.Meters);
        Progress.Say($"{cases.Count} cases, about {Progress.Duration(SecondsLeft())}. Saving to {recorder.Folder.Path}");

        using var runner = new CaseRunner(plan, metering, timeline, interrupted);

        // Within one worker's cases the metered ones go first, so that those that share their power are complete when saved.
        var ordered = cases.GroupBy(one => (one.Algorithm, one.Variant, one.Provider)).SelectMany(group => group.OrderByDescending(metering.Meters)).ToList();
        foreach (var (benchCase, done) in ordered.Select((benchCase, done) => (benchCase, done)))
        {
            if (floor.Reached() is { } reason)
            {
                return reason;
            }

            Progress.Show($"[{done + 1}/{cases.Count}, {Progress.Duration(SecondsLeft())} left] {benchCase.Label}");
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

    private void Render()
    {
        if (recorder.Run.Results.Count == 0)
        {
            return;
        }

        BenchmarkDotNetReports.Write(recorder.Run, recorder.Folder["bdn"]);
        Progress.Say($"Report: {recorder.Folder["report.html"]}");
    }
}
