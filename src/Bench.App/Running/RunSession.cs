using Bench.App.Output;
using Bench.App.Running.Metering;
using Bench.App.Running.Scheduling;
using Bench.Core.Analysis.Studies;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy;
using Bench.Energy.Platform;

namespace Bench.App.Running;

/// <summary>Times the cases that are left in rounds, and then meters them. It disposes of the metering.</summary>
internal sealed class RunSession(
    RunRecorder recorder,
    IMetering metering,
    ConditionMonitor conditions,
    RunContext context
)
{
    // The promised four minutes, less room for the report.
    private const double DefaultTimingSeconds = 210;

    // The promised ten minutes, less room for the launches that verdicts wait for.
    private const double StudyTimingSeconds = 480;

    public RunOutcome Run(CancellationToken interrupted)
    {
        using var awake = ThisDevice.KeepAwake();
        ThisDevice.OptOutOfThrottling();
        try
        {
            if (RunStart.RemainingCases(recorder.Run) is { Count: > 0 } cases)
            {
                conditions.Begin();
                conditions.StopAtChargeFloor();
                Measure(cases, interrupted);
            }

            return new RunOutcome();
        }
        catch (OperationCanceledException)
        {
            return new RunOutcome(WasInterrupted: true);
        }
        catch (RunStoppedException stop)
        {
            return new RunOutcome(StoppedBecause: stop.Message);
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
            recorder.Flush();
        }
    }

    private static double LimitSeconds(RunPlan plan, Effort effort) =>
        effort != Effort.Quick ? double.PositiveInfinity
        : plan.Study is not null ? StudyTimingSeconds
        : plan.IsDefaultSelection ? DefaultTimingSeconds
        : double.PositiveInfinity;

    private void Measure(IReadOnlyList<BenchCase> cases, CancellationToken interrupted)
    {
        var plan = recorder.Run.Plan;
        var effort = Effort.Parse(plan.Effort);
        metering.Begin(interrupted);
        var meteringSeconds = cases.Count(metering.Meters) * metering.SecondsPerMeteredCase;
        var timingSeconds = new DurationForecast(context.Catalogue, cases, effort).SecondsLeft;
        context.Progress.Say(
            $"{cases.Count} cases, about {Quantity.Duration(timingSeconds + meteringSeconds)}. "
                + $"Saving to {recorder.Folder.Path}"
        );

        using var worker = new CaseWorker(plan, context, interrupted);
        var book = new LaunchBook(recorder, context.Catalogue) { Describe = conditions.Describe };
        var study = StudyList.Find(plan.Study);
        var scheduler = new RoundScheduler(cases, effort, recorder.Run.Seed ?? 0, context)
        {
            LimitSeconds = LimitSeconds(plan, effort),
            FindAwaited = study is null ? null : () => VerdictRepeats.Of(study, recorder.Run.With(book.Reassess())),
            SecondsAfterwards = meteringSeconds,
        };
        scheduler.Run(new RunLauncher(book, worker, effort, conditions, context, interrupted));

        var timed = book.Reassess();
        recorder.Add(timed);
        worker.Dispose();
        new MeteringPhase(recorder, metering, conditions, context).Run(timed, interrupted);
    }
}
