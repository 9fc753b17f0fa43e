using Bench.App.Running.Scheduling;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy;
using Bench.Energy.Estimation;
using Bench.Energy.Sources;

namespace Bench.App.Running.Metering;

/// <summary>Meters a run on a live source.</summary>
internal sealed class SensorMetering : IMetering
{
    // Rounding must not take a limit below the plan that it was worked out from.
    private const double LimitMargin = 1.01;

    private readonly RunRecorder recorder;
    private readonly RunContext context;
    private readonly MeterGoal goal;
    private readonly Dictionary<BenchCase, Measurement> measured = [];
    private IEnergySource source;
    private PowerLogWriter log;
    private LoadMeter meter;
    private MeteringPlan? choice;
    private MeteringPace? pace;
    private HashSet<BenchCase> waiting = [];
    private double? deadline;

    public SensorMetering(IEnergySource source, RunRecorder recorder, RunContext context)
    {
        (this.source, this.recorder, this.context) = (source, recorder, context);
        goal = new MeterGoal(Plan.PrecisionPercent / 100, Plan.WindowSeconds) { SharesRest = true };
        (log, meter) = Open(source);
        Observe = (observer, info, limit, interrupted) =>
            SourceProbe.ObserveWithDevice(observer, info, limit, context.Timeline, Plan.Cores, interrupted);
    }

    /// <summary>Opens the source to try if this one fails its test; null where there is none.</summary>
    public Func<IEnergySource?> Fallback { get; init; } = () => null;

    /// <summary>Watches a source and the device under a probing load.</summary>
    public Func<LoadMeter, SourceInfo, MeterGoal, CancellationToken, CalibrationResult> Observe { get; init; }

    public double SecondsPerMeteredCase => choice?.CaseSeconds ?? 0;

    private RunPlan Plan => recorder.Run.Plan;

    private double Now => context.Timeline.Now;

    public void Begin(CancellationToken interrupted)
    {
        var began = Now;
        var (behaviour, refusal) = ObserveSource(interrupted);
        foreach (var warning in source.Info.Warnings)
        {
            recorder.Warn(new Note(Note.Source, warning));
        }

        if ((refusal ?? MeasurementPlanner.Plan(behaviour!, goal with { SharesRest = false }).Rejection) is { } reason)
        {
            RunEnergy.GoOnWithTimes(recorder, $"The source '{source.Info.Name}' cannot measure: {reason}.");
            return;
        }

        var record = SourceProbe.Record(source, behaviour!);
        recorder.Update(run =>
            run with
            {
                EnergySource = run.EnergySource ?? record,
                Warnings = [.. run.Warnings.Where(warning => warning.Code != Note.NoEnergy)],
            }
        );
        var effort = Effort.Parse(Plan.Effort);
        var runnable = RunStart.AvailableCases(context.Catalogue, Plan.Cases);
        pace = MeteringPace.Of(behaviour!, goal);
        choice = MeteringPlan.Choose(
            Plan,
            runnable,
            pace,
            Now - began,
            TimingSeconds(runnable),
            record.FullChargeJoules
        );
        deadline = Plan.IsDefaultSelection && effort == Effort.Quick ? began + MeteringPlan.Budget(pace) : null;

        var left = runnable.Intersect(RunStart.RemainingCases(recorder.Run)).ToList();
        waiting = [.. left.Where(Meters)];
        var round = MeasurementPlanner.Plan(behaviour!, goal with { LimitSeconds = LimitMargin * choice.CaseSeconds });
        context.Progress.Say(MeteringAnnouncement.Of(record, behaviour!, round, waiting.Count, TimingSeconds(left)));
        foreach (var text in new[] { choice.Explanation, MeteringAnnouncement.Unwatched(goal) }.OfType<string>())
        {
            recorder.Warn(new Note(Note.MeteringPlan, text));
        }

        double TimingSeconds(IReadOnlyList<BenchCase> cases) =>
            new DurationForecast(context.Catalogue, cases, effort).SecondsLeft;
    }

    public bool Meters(BenchCase benchCase) => choice?.Metered.Contains(benchCase) == true;

    public IReadOnlyList<BenchCase> InMeteringOrder(IEnumerable<BenchCase> cases)
    {
        waiting.IntersectWith(cases);
        return [.. (choice?.Metered ?? []).Intersect(cases)];
    }

    public void Meter(BenchCase benchCase, ILoad load, CancellationToken interrupted)
    {
        waiting.Remove(benchCase);
        var measurement = WithinTimeLeft() is { } limited
            ? meter.Measure(load, limited, cancellation: interrupted)
            : new Measurement(
                null,
                new Rejection(
                    "no-time",
                    "the default run's time was up; name the algorithm to meter it",
                    IsTransient: false
                ),
                []
            );
        measured[benchCase] = measurement;
        recorder.Add(MeasuredEnergy.Windows(measurement, benchCase));
        if (measurement.Rejection is { } refusal)
        {
            context.Progress.Say($"warning: no joules for {benchCase.Label}: {refusal}");
        }
    }

    public CaseResult Complete(CaseResult timed)
    {
        if (measured.Remove(timed.Case, out var measurement))
        {
            return MeasuredEnergy.Apply(timed, measurement, source.Info.Channels[0].Boundary, Plan.PrecisionPercent);
        }

        if (choice is not null && timed.Case.Calls != CallPattern.Hot)
        {
            return DerivedEnergy.Occasional(timed, recorder.Run.Results);
        }

        var siblings = MeteringPlan.WithoutSize(timed.Case);
        return choice is null ? timed
            : recorder.Run.Results.FirstOrDefault(other =>
                other.Energy?.Basis == EnergyBasis.Measured && MeteringPlan.WithoutSize(other.Case) == siblings
            )
                is { } metered
                ? DerivedEnergy.Shared(timed, metered)
            : choice.Metered.Any(other => MeteringPlan.WithoutSize(other) == siblings)
                ? MeasuredEnergy.Without(timed, "the size that was metered gave no power to share")
            : Plan.Study is not null ? MeasuredEnergy.Without(timed, "the study did not meter it; add --meter all")
            : MeasuredEnergy.Without(timed, "not on the default run's short list; name the algorithm to meter it");
    }

    public void End(CancellationToken interrupted) { }

    public void Dispose()
    {
        meter.Dispose();
        log.Dispose();
    }

    private (PowerLogWriter, LoadMeter) Open(IEnergySource opened)
    {
        var writer = new PowerLogWriter(recorder.Folder[RunFolder.PowerLogName], opened.Info);
        return (writer, new LoadMeter(opened, context.Timeline, writer.Write));
    }

    private CalibrationResult ObserveSource(CancellationToken interrupted)
    {
        var isLimited = Plan.IsDefaultSelection && goal.WindowSeconds is null;
        var observing = goal with { LimitSeconds = isLimited ? MeteringPlan.DefaultObservingSeconds : null };
        var observation = Observe(meter, source.Info, observing, interrupted);
        if (observation.Failure is not { } failure || source.Info.IsGauge || Fallback() is not { } next)
        {
            return observation;
        }

        recorder.Warn(
            new Note(
                Note.Source,
                $"The {next.Info.Name} is used, since '{source.Info.Name}' cannot measure: {failure}."
            )
        );
        Dispose();
        source = next;
        (log, meter) = Open(next);
        return Observe(meter, source.Info, observing, interrupted);
    }

    /// <summary>The goal of the next case: its share of the time left, and whatever the others will not need.</summary>
    /// <returns>Null where not even the shortest measurement fits.</returns>
    private MeterGoal? WithinTimeLeft()
    {
        deadline ??= Now + choice!.AllowanceSeconds;
        var firstRest = meter.IsResting ? 0 : Math.Min(pace!.RestSeconds, choice!.CaseSeconds);
        var left = deadline.Value - Now - firstRest;
        var share = Math.Max(left / (waiting.Count + 1), left - (waiting.Count * choice!.CaseSeconds));
        var shortest = LimitMargin * pace!.ShortestSeconds;
        if (share >= MeasurementPlanner.Plan(meter.Behaviour!, goal).LimitSeconds)
        {
            return goal;
        }

        return left < shortest && choice.Metered.Count > 1
            ? null
            : goal with
            {
                LimitSeconds = Math.Max(share, shortest),
            };
    }
}
