using Bench.App.Output;
using Bench.Core.Analysis.Studies;
using Bench.Core.Results;
using Bench.Energy;
using Bench.Energy.Platform;
using Bench.Energy.Sources;

namespace Bench.App.Running.Metering;

/// <summary>A run's energy source, opened, or the reason why there is none.</summary>
internal sealed class RunEnergy : IDisposable
{
    private const string Battery = "battery";

    private readonly EnergyChoice choice;
    private readonly Timeline timeline;
    private IEnergySource? replaced;

    /// <exception cref="EnergySourceException">A named source is not there, which is most often a typing error.</exception>
    public RunEnergy(EnergyChoice choice, Timeline timeline)
    {
        (this.choice, this.timeline) = (choice, timeline);
        var spec = choice.Spec;
        try
        {
            Source = spec.Name is EnergyChoice.None or EnergyChoice.Assume or EnergyChoice.External
                ? null
                : EnergySources.Open(spec, timeline);
        }
        catch (EnergySourceException error)
            when (spec.Name == EnergyChoice.Auto
                || (spec.Name == Battery && (spec.Address is null || Directory.Exists(spec.Address)))
            )
        {
            // A battery that is charging is no reason to lose the times.
            Absence = EnergyMessages.For(error);
        }
    }

    public IEnergySource? Source { get; private set; }

    /// <summary>The cause and the cure, where a source was wanted and cannot measure now.</summary>
    public string? Absence { get; }

    /// <summary>A run that already holds joules stops instead, so that it can be resumed once the source is back.</summary>
    public static void GoOnWithTimes(RunRecorder recorder, string reason)
    {
        if (recorder.Run.EnergySource is not null)
        {
            throw new EnergySourceException(reason);
        }

        recorder.Warn(new Note(Note.NoEnergy, $"Times only, no joules. {Privacy.Scrub(reason)}"));
    }

    public IMetering StartMetering(RunRecorder recorder, RunContext context)
    {
        PowerLogWriter.Start(recorder.Folder[RunFolder.PowerLogName]);
        if (Source is not null && StudyMetering.NeedsNothing(recorder.Run))
        {
            GoOnWithTimes(recorder, StudyMetering.NothingNeeded);
            return new TimesOnly();
        }

        if (Source is not null)
        {
            // A resumed run goes back to the battery that it had turned to.
            if (recorder.Run.EnergySource?.Name == Battery)
            {
                TurnToBattery();
            }

            return
                recorder.Run.EnergySource is { } earlier
                && (earlier.Name, earlier.Channel) != (Source.Info.Name, Source.Info.Channels[0].Name)
                ? throw new EnergySourceException(
                    $"That run was metered on {earlier.Name}, channel {earlier.Channel}, and now {Source.Info.Name}, channel {Source.Info.Channels[0].Name} would be. Restore the earlier state (charger in or out), or start a new run."
                )
                : new SensorMetering(Source, recorder, context)
                {
                    Fallback = () => recorder.Run.EnergySource is null ? TurnToBattery() : null,
                };
        }

        if (choice.Spec.Name == EnergyChoice.External)
        {
            return new ExternalMetering(recorder, context);
        }

        if (choice.AssumedWatts is { } watts)
        {
            var assumed = new SourceRecord(EnergyChoice.Assume, $"{watts} W", DerivedEnergy.AssumedBoundary)
            {
                FullChargeJoules = DeviceBattery.Read()?.FullJoules,
            };
            recorder.Update(run => run with { EnergySource = assumed });
            recorder.Warn(
                new Note(
                    Note.Assumed,
                    $"Energy is not measured: every figure in joules is time × an assumed {watts} W."
                )
            );
            return new TimesOnly(watts);
        }

        GoOnWithTimes(
            recorder,
            Absence ?? "The run was started with --energy none; leave that out to use the device's own sensors."
        );
        return new TimesOnly();
    }

    /// <summary>The user named a source, and it gave nothing for cases that ran.</summary>
    public bool FailedTheRequest(SavedRun run) =>
        choice.Spec.Name != EnergyChoice.Auto
        && (Source is not null || Absence is not null)
        && !StudyMetering.NeedsNothing(run)
        && run.Results.Any(result => result.Time is not null)
        && run.Results.All(result => result.Energy is null);

    public void Dispose()
    {
        Source?.Dispose();
        replaced?.Dispose();
    }

    /// <summary>Where <c>auto</c> chose a rail, opens the battery in its place, if that can measure.</summary>
    private IEnergySource? TurnToBattery()
    {
        if (choice.Spec.Name != EnergyChoice.Auto || Source is not { Info.IsGauge: false })
        {
            return null;
        }

        try
        {
            (replaced, Source) = (Source, EnergySources.Open(SourceSpec.Parse(Battery), timeline));
            return Source;
        }
        catch (EnergySourceException)
        {
            return null;
        }
    }
}
