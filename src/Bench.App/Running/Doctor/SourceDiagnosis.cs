using Bench.App.Output;
using Bench.App.Running.Metering;
using Bench.Energy;
using Bench.Energy.Estimation;
using Bench.Energy.Platform;
using Bench.Energy.Sources;

namespace Bench.App.Running.Doctor;

/// <summary>Finds out what a source can measure, how precisely and how fast.</summary>
internal static class SourceDiagnosis
{
    public static SourceFinding Unobserved(SensorStatus status) =>
        new(status.Name, status.IsPresent, EnergyMessages.For(status.Problem))
        {
            Channels = status.Info?.Channels ?? [],
            Warnings = status.Info?.Warnings ?? [],
        };

    public static SourceFinding Observe(SourceSpec spec, MeterGoal goal, CancellationToken interrupted)
    {
        var timeline = new Timeline(TimeProvider.System);
        try
        {
            using var source = EnergySources.Open(spec, timeline);
            using var meter = new LoadMeter(source, timeline);
            var finding = new SourceFinding(source.Info.Name, Present: true, Problem: null)
            {
                Channels = source.Info.Channels,
                Warnings = source.Info.Warnings,
            };
            var (behaviour, refusal) = SourceProbe.ObserveWithDevice(
                meter,
                source.Info,
                goal,
                timeline,
                cores: null,
                interrupted
            );
            if (behaviour is null)
            {
                return finding with { Problem = refusal!.Sentence };
            }

            var round = MeasurementPlanner.Plan(behaviour, goal with { SharesRest = true });
            var rejection = behaviour.LoadWatts is null ? Rejection.IgnoresLoad : round.Rejection;
            return finding with
            {
                Problem = rejection?.Sentence,
                StepJoules = behaviour.StepJoules,
                PeriodSeconds = behaviour.PeriodSeconds,
                LagSeconds = behaviour.LagSeconds,
                IdleWatts = behaviour.IdleWatts,
                NoiseWatts = behaviour.NoiseWatts,
                LoadWatts = behaviour.LoadWatts,
                WarmUpSeconds = behaviour.Device?.WarmUpSeconds,
                CoolDownSeconds = behaviour.Device?.CoolDownSeconds,
                SecondsPerCase = rejection is null ? round.TotalSeconds : null,
                ExpectedErrorPercent = rejection is null ? round.ExpectedError * 100 : null,
                FullChargeJoules = SourceProbe.Record(source, behaviour).FullChargeJoules,
            };
        }
        catch (EnergySourceException error)
        {
            return new SourceFinding(spec.Name, Present: false, EnergyMessages.For(error));
        }
    }
}
