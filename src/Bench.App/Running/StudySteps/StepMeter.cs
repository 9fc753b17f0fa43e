using Bench.App.Running.Metering;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy;
using Bench.Energy.Estimation;
using Bench.Energy.Sources;

namespace Bench.App.Running.StudySteps;

/// <summary>
/// Measures the guided steps. Each method throws <see cref="EnergySourceException"/> where the readings are no
/// measurement.
/// </summary>
internal sealed class StepMeter(IEnergySource source, Timeline timeline, RunPlan plan, CancellationToken interrupted)
{
    private readonly MeterGoal goal = new(plan.PrecisionPercent / 100, plan.WindowSeconds);
    private SourceBehaviour? behaviour;

    public IdleBaseline Idle(string label)
    {
        using var meter = CreateMeter();
        return BaselineMeter.Measure(meter, source, label, goal, interrupted);
    }

    public RadioRecord Radio(PeerLink link)
    {
        using var meter = CreateMeter();
        var (sending, receiving) = (
            Transfer("Sending to", link.SendBlock),
            Transfer("Receiving from", link.ReceiveBlock)
        );
        return new RadioRecord(
            PerByte(sending),
            PerByte(receiving),
            Rate(sending),
            Rate(receiving),
            source.Info.Channels[0].Boundary,
            link.IsLoopback
        );

        LoadEnergy Transfer(string doing, Action block)
        {
            Progress.Say($"{doing} the peer. Leave the device alone.");
            var measurement = meter.Measure(new ActionLoad(block, timeline), goal, cancellation: interrupted);
            return measurement.Energy
                ?? throw new EnergySourceException($"The transfer gave no joules: {measurement.Rejection!.Reason}.");
        }

        static Estimate PerByte(LoadEnergy energy) =>
            new Estimate(
                energy.JoulesPerOperation.Value,
                energy.JoulesPerOperation.Low,
                energy.JoulesPerOperation.High
            ).Times(1.0 / PeerLink.BlockBytes);

        static double Rate(LoadEnergy energy) => energy.Operations * PeerLink.BlockBytes / energy.Seconds;
    }

    // A new meter for each step, so that no idle window from the device's earlier state is used again.
    private LoadMeter CreateMeter()
    {
        if (behaviour is null)
        {
            using var watcher = new LoadMeter(source, timeline);
            var (seen, refusal) = SourceProbe.Observe(watcher, source.Info, goal, timeline, plan.Cores, interrupted);
            behaviour = refusal is null
                ? seen
                : throw new EnergySourceException($"The source '{source.Info.Name}' cannot measure: {refusal.Reason}.");
        }

        return new LoadMeter(source, timeline) { Behaviour = behaviour };
    }
}
