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
    // The least that a case may overrun its plan, when the default run has no time to spare.
    private const double LeastLeeway = 1.2;

    private readonly IEnergySource source;
    private readonly RunRecorder recorder;
    private readonly RunContext context;
    private readonly Timeline timeline;
    private readonly MeterGoal goal;
    private readonly PowerLogWriter log;
    private readonly LoadMeter meter;
    private readonly Dictionary<BenchCase, Measurement> measured = [];
    private MeteringPlan? choice;
    private double longestCaseSeconds;
    private double spareSeconds;

    public SensorMetering(IEnergySource source, RunRecorder recorder, RunContext context)
    {
        (this.source, this.recorder, this.context) = (source, recorder, context);
        timeline = context.Timeline;
        goal = new MeterGoal(Plan.PrecisionPercent / 100, Plan.WindowSeconds);
        log = new PowerLogWriter(recorder.Folder[RunFolder.PowerLogName], source.Info);
        meter = new LoadMeter(source, timeline, log.Write);
    }

    public double SecondsPerMeteredCase { get; private set; }

    private RunPlan Plan => recorder.Run.Plan;

    public void Begin(CancellationToken interrupted)
    {
        var began = timeline.Now;
        foreach (var warning in source.Info.Warnings)
        {
            recorder.Warn(new Note(Note.Source, warning));
        }

        var runnable = RunStart.AvailableCases(context.Catalogue, Plan.Cases);
        var (behaviour, refusal) = SourceProbe.Observe(meter, source.Info, goal, timeline, Plan.Cores, interrupted);
        var round = behaviour is null ? null : MeasurementPlanner.Plan(behaviour, goal);
        if ((refusal ?? round!.Rejection) is { } reason)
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
        (SecondsPerMeteredCase, longestCaseSeconds) = (round!.TotalSeconds, round.LimitSeconds);
        var effort = Effort.Parse(Plan.Effort);
        choice = MeteringPlan.Choose(
            Plan,
            runnable,
            round.TotalSeconds,
            timeline.Now - began + new DurationForecast(context.Catalogue, runnable, effort).SecondsLeft
        );
        spareSeconds = choice.SlackSeconds;
        var left = runnable.Intersect(RunStart.RemainingCases(recorder.Run)).ToList();
        context.Progress.Say(
            MeteringAnnouncement.Of(
                record,
                behaviour!,
                round,
                left.Count(Meters),
                new DurationForecast(context.Catalogue, left, effort).SecondsLeft
            )
        );
        if (choice.Explanation is { } explanation)
        {
            recorder.Warn(new Note(Note.MeteringPlan, explanation));
        }
    }

    public bool Meters(BenchCase benchCase) => choice?.Metered.Contains(benchCase) == true;

    public void Meter(BenchCase benchCase, ILoad load, CancellationToken interrupted)
    {
        var start = timeline.Now;
        var limit = SecondsPerMeteredCase + Math.Max(spareSeconds, (LeastLeeway - 1) * SecondsPerMeteredCase);
        var measurement = meter.Measure(
            load,
            limit < longestCaseSeconds ? goal with { LimitSeconds = limit } : goal,
            cancellation: interrupted
        );
        spareSeconds -= timeline.Now - start - SecondsPerMeteredCase;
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

        var siblings = MeteringPlan.WithoutSize(timed.Case);
        return choice is null ? timed
            : recorder.Run.Results.FirstOrDefault(other =>
                other.Energy?.Basis == EnergyBasis.Measured && MeteringPlan.WithoutSize(other.Case) == siblings
            )
                is { } metered
                ? DerivedEnergy.Shared(timed, metered)
            : choice.Metered.Any(other => MeteringPlan.WithoutSize(other) == siblings)
                ? MeasuredEnergy.Without(timed, "the size that was metered gave no power to share")
            : MeasuredEnergy.Without(timed, "not on the default run's short list; name the algorithm to meter it");
    }

    public void End(CancellationToken interrupted) { }

    public void Dispose()
    {
        meter.Dispose();
        log.Dispose();
    }
}
