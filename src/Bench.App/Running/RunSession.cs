using Bench.App.Output;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy;
using Bench.Energy.Platform;

namespace Bench.App.Running;

/// <summary>Runs the cases that are left, and saves each as it ends. It disposes of the metering.</summary>
internal sealed class RunSession(
    RunRecorder recorder,
    IMetering metering,
    ConditionMonitor conditions,
    RunContext context
)
{
    public RunOutcome Run(CancellationToken interrupted)
    {
        using var awake = ThisDevice.KeepAwake();
        ThisDevice.OptOutOfThrottling();
        if (RunStart.RemainingCases(recorder.Run).Count > 0)
        {
            conditions.Begin();
        }

        try
        {
            var cases = RunStart.RemainingCases(recorder.Run);
            return new RunOutcome(
                StoppedBecause: cases.Count == 0 ? null : conditions.FloorReached() ?? MeasureAll(cases, interrupted)
            );
        }
        catch (OperationCanceledException)
        {
            return new RunOutcome(WasInterrupted: true);
        }
        catch (EnergySourceException error)
        {
            return new RunOutcome(StoppedBecause: EnergyMessages.For(error));
        }
        finally
        {
            // This stops the sampler and completes power.csv, which the report reads.
            metering.Dispose();
            context.Progress.Clear();
        }
    }

    /// <returns>Why the run stopped early, or null.</returns>
    private string? MeasureAll(IReadOnlyList<BenchCase> cases, CancellationToken interrupted)
    {
        var plan = recorder.Run.Plan;
        var forecast = new DurationForecast(context.Catalogue, cases, Effort.Parse(plan.Effort));
        metering.Begin(interrupted);
        var meteredLeft = cases.Count(metering.Meters);
        context.Progress.Say(
            $"{cases.Count} cases, about {Quantity.Duration(SecondsLeft())}. Saving to {recorder.Folder.Path}"
        );

        using var runner = new CaseRunner(plan, metering, conditions, context, interrupted);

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

            context.Progress.Show(
                $"[{done + 1}/{cases.Count}, {Quantity.Duration(SecondsLeft())} left] {benchCase.Label}"
            );
            var (start, isMetered) = (context.Timeline.Now, metering.Meters(benchCase));
            var result = runner.Run(benchCase);
            recorder.Add(result);
            if (result.Status == CaseStatus.Failed)
            {
                context.Progress.Say($"error: {benchCase.Label} {result.Notes[0]}");
            }

            meteredLeft -= isMetered ? 1 : 0;
            forecast.Done(benchCase, isMetered || result.Time is null ? null : context.Timeline.Now - start);
        }

        metering.End(interrupted);
        return null;

        double SecondsLeft() => forecast.SecondsLeft + (meteredLeft * metering.SecondsPerMeteredCase);
    }
}
