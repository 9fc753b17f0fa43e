using Bench.App.Output;
using Bench.App.Running.Workers;
using Bench.Core.Results;
using Bench.Energy;
using Bench.Energy.Estimation;
using Bench.Energy.Platform;
using Bench.Energy.Sources;

namespace Bench.App.Running.Metering;

/// <summary>Watches a source answer a known load, which every command does before it trusts the source.</summary>
internal static class SourceProbe
{
    public static CalibrationResult Observe(
        LoadMeter meter,
        SourceInfo source,
        MeterGoal goal,
        Timeline timeline,
        string? cores,
        CancellationToken interrupted
    )
    {
        var usual = source.IsGauge ? "a real battery gauge takes 3 to 9 minutes" : "this usually takes 5 to 20 s";
        Progress.Say(
            $"Watching the energy source '{source.Name}' for its step, period and lag; {usual}. Leave the device alone."
        );
        using var probe = new ProbeLoad(timeline, cores, interrupted);
        return meter.Observe(goal, probe, cancellation: interrupted);
    }

    /// <summary>Watches the device too, as is needed before a load is metered.</summary>
    public static CalibrationResult ObserveWithDevice(
        LoadMeter meter,
        SourceInfo source,
        MeterGoal goal,
        Timeline timeline,
        string? cores,
        CancellationToken interrupted
    )
    {
        if (DeviceObserver.LimitSeconds(goal) is not { } limit)
        {
            return Observe(meter, source, goal, timeline, cores, interrupted);
        }

        Progress.Say(
            $"Watching the energy source '{source.Name}' for its step, period and lag, and the device for heat, a fan and "
                + $"turbo. This takes a few minutes, and at most {Quantity.Duration(limit)}. Leave the device alone."
        );
        using var probe = new ProbeLoad(timeline, cores, interrupted);
        return meter.ObserveWithDevice(goal, probe, cancellation: interrupted);
    }

    public static SourceRecord Record(IEnergySource source, SourceBehaviour behaviour) =>
        new(source.Info.Name, source.Info.Channels[0].Name, source.Info.Channels[0].Boundary)
        {
            StepJoules = behaviour.StepJoules,
            PeriodSeconds = behaviour.PeriodSeconds,
            LagSeconds = behaviour.LagSeconds,
            FullChargeJoules = DeviceBattery.Read(source)?.FullJoules,
        };
}
