namespace Bench.Energy.Estimation;

/// <summary>
/// Watches the device through a long load and a long rest, each of which goes on while power still changes.
/// </summary>
internal sealed class DeviceObserver(MeasurementClock measurementClock, SourceBehaviour behaviour, double limitSeconds)
{
    /// <summary>The rest before any load, which shows the device cold.</summary>
    public const double ColdSeconds = 16;

    /// <summary>A fixed window shorter than this asks for a quick look, and the device is not watched.</summary>
    public const double MinWindowSeconds = 8;

    // With a fixed window, the source and the device together are watched for some windows, within bounds.
    private const double LimitWindows = 10;
    private const double MinLimitSeconds = 110;
    private const double MaxLimitSeconds = 660;

    // Less time than this shows too little to be worth it.
    private const double MinSeconds = 45;

    // The cold rest follows the program's start, whose trace is left out.
    private const double ColdSkippedSeconds = 5;

    // A slower source blurs what the device does. Its windows last minutes in any case.
    private const double MaxResolutionSeconds = 90;

    // The rest before the load refills a turbo budget. Only its end counts, since it follows work.
    private const double FirstRestSeconds = 25;
    private const double FirstRestUsedSeconds = 10;
    private const double FirstRestUsedPoints = 3;

    // Turbo budgets last up to 56 s, and most fans stop within a minute.
    private const double LoadSeconds = 66;
    private const double SecondRestSeconds = 66;
    private const double Growth = 1.4;

    // Shares of the limit by which the first rest and the load have ended.
    private const double FirstRestLimitShare = 0.1;
    private const double LoadLimitShare = 0.4;

    // A decay is known after some time constants, and a step some time after its end.
    private const double KnownTimeConstants = 3.5;
    private const double KnownHeatSeconds = 30;
    private const double KnownStepFactor = 1.6;
    private const double KnownAfterStepSeconds = 15;

    // Watching was cut short if it needed this many times as long.
    private const double CutShortFactor = 1.25;

    // A much slower rise than this would not have stayed hidden.
    private const double MaxHiddenHeatSeconds = 25;

    // Clocks do not stay up for longer than this after a load.
    private const double MaxTailSeconds = 40;

    // A rest that stays raised by less than this share of the load is put down to a change of idle power.
    private const double MinLastingShare = 0.12;

    private readonly SignalBehaviour signal = Clearest(behaviour);

    private bool wasCutShort;

    /// <summary>The longest that watching the source and the device takes; null where the device is not watched.</summary>
    public static double? LimitSeconds(MeterGoal goal) =>
        goal.WindowSeconds switch
        {
            < MinWindowSeconds => null,
            { } window => Math.Clamp(LimitWindows * window, MinLimitSeconds, MaxLimitSeconds),
            null => goal.LimitSeconds ?? MaxLimitSeconds,
        };

    /// <param name="cold">The rest before any load.</param>
    /// <param name="pulses">From the start of the pulses that showed the source's lag to the end of the last.</param>
    /// <returns>With the device hidden, where the source is too slow to show it or the readings were not sound.</returns>
    public SourceBehaviour Observe(ILoad probe, TimeRange cold, TimeRange pulses)
    {
        var hidden = behaviour with
        {
            HidesDevice = true,
            Device = behaviour.PulseTurbo is { } turbo ? new DeviceResponse([turbo], []) : null,
        };
        if (Resolution(signal, behaviour) > MaxResolutionSeconds || limitSeconds < MinSeconds)
        {
            return hidden;
        }

        var (start, settle) = (measurementClock.Now, signal.Lag.SettleSeconds);
        var used = Math.Max(FirstRestUsedSeconds, FirstRestUsedPoints * signal.SpacingSeconds(behaviour.IdleWatts));
        var rested = pulses.End + Math.Max(FirstRestSeconds, settle + used);
        measurementClock.WaitUntil(
            Math.Min(rested, start + (FirstRestLimitShare * limitSeconds)),
            MeasurementWindowKind.Idle
        );
        var before = new TimeRange(Math.Max(pulses.End, measurementClock.Now - settle - used), measurementClock.Now);

        // With a short limit, the load matters more than the rest after it.
        var loadLimit = Math.Max(LoadLimitShare * limitSeconds, Math.Min(LoadSeconds, limitSeconds / 2));
        var span = measurementClock.Run(probe, began =>
            Watch(MeasurementWindowKind.Load, began, Math.Max(LoadSeconds, 2 * settle), loadLimit, seen =>
                Fit(seen, new TimeRange(seen.End, seen.End))?.Response.UnderLoad
            )
        );
        var load = new TimeRange(span.StartSeconds, span.EndSeconds);
        Watch(MeasurementWindowKind.Idle, load.End, settle + SecondRestSeconds, start + limitSeconds - load.End, seen =>
            Fit(load, seen)?.Response.AfterLoad
        );

        var after = measurementClock.CloseWindow(load.End, behaviour.ReadingSeconds);
        return !measurementClock.HasFault && Fit(load, after) is { } fitted
            ? behaviour with
            {
                Device = Conclude(fitted, pulses, after),
                LoadWatts = fitted.LoadWatts,
            }
            : hidden;

        FittedDevice? Fit(TimeRange busy, TimeRange rest) =>
            TransientFit.Fit(
                new EnergyCurve(measurementClock.SamplesSince(cold.Start), signal),
                cold with
                {
                    Start = cold.Start + ColdSkippedSeconds - settle,
                },
                before,
                busy,
                rest
            );
    }

    // A gauge's level may sag under load, which would pass for the device's doing.
    private static SignalBehaviour Clearest(SourceBehaviour behaviour) =>
        behaviour is { IsGauge: true, Rate: { } rate }
            ? rate
            : behaviour.Signals.MinBy(signal => Resolution(signal, behaviour))!;

    private static double Resolution(SignalBehaviour signal, SourceBehaviour behaviour) =>
        signal.Lag.SettleSeconds + (4 * signal.SpacingSeconds(behaviour.IdleWatts));

    private static double KnownSeconds(Transient transient) =>
        transient.IsStep
            ? Math.Max(transient.Seconds + KnownAfterStepSeconds, KnownStepFactor * transient.Seconds)
            : (KnownTimeConstants * transient.Seconds) + (transient.IsHeat ? KnownHeatSeconds : 0);

    private DeviceResponse Conclude(FittedDevice fitted, TimeRange pulses, TimeRange after)
    {
        var response = fitted.Response;
        var lastBlock =
            after.Seconds - Math.Max(KnownAfterStepSeconds / 2, 2 * signal.SpacingSeconds(behaviour.IdleWatts));
        var unended = response.AfterLoad.Where(transient => transient.IsStep && transient.Seconds > lastBlock).ToList();
        var share = unended.Sum(transient => transient.Share);

        // What the pulses had left behind would otherwise have built up under the load, in as long as they took.
        Transient[] hidden = fitted.LeftoverShare > 0 ? [new(-fitted.LeftoverShare, pulses.Seconds, IsStep: true)] : [];

        // Heat that fades after a load built up under it, even if turbo or the source's lag hid that.
        var showsHeating = response.UnderLoad.Any(transient => transient is { IsHeat: true, Share: < 0 });
        var heating = response
            .AfterLoad.Where(fade => !showsHeating && fade.IsHeat)
            .Select(fade => new Transient(-fade.Share, Math.Min(fade.Seconds, MaxHiddenHeatSeconds), IsStep: false));

        // A fan that stops after the load, and was not seen to start, had been started by the pulses.
        var showsStart = response.UnderLoad.Concat(hidden).Any(transient => transient is { IsStep: true, Share: < 0 });
        var fans = response
            .AfterLoad.Where(stop => !showsStart && stop is { IsStep: true, Seconds: > MaxTailSeconds })
            .Except(unended)
            .Select(stop => new Transient(-stop.Share, pulses.Seconds, IsStep: true));
        return response with
        {
            UnderLoad = [.. response.UnderLoad, .. hidden, .. heating, .. fans],
            IsIncomplete = wasCutShort,
            AfterLoad = [.. response.AfterLoad.Except(unended)],
            LastingShare = share >= MinLastingShare ? share : 0,
        };
    }

    private void Watch(
        MeasurementWindowKind phase,
        double began,
        double seconds,
        double longest,
        Func<TimeRange, IReadOnlyList<Transient>?> transients
    )
    {
        while (measurementClock.WaitUntil(began + Math.Min(seconds, longest), phase))
        {
            var wanted = (transients(new TimeRange(began, measurementClock.Now)) ?? [])
                .Select(KnownSeconds)
                .DefaultIfEmpty(0)
                .Max();
            if (wanted <= Math.Min(seconds, longest) || seconds >= longest)
            {
                wasCutShort |= wanted > CutShortFactor * longest || (wanted > 0 && longest < LoadSeconds);
                return;
            }

            seconds = Math.Min(wanted + KnownAfterStepSeconds, Growth * seconds);
        }
    }
}
