namespace Bench.Energy.Estimation;

/// <summary>
/// Watches the device through a long rest, a long load and another rest. The last two go on while power still changes.
/// </summary>
internal sealed class DeviceObserver(MeasurementClock measurementClock, SourceBehaviour behaviour, double limitSeconds)
{
    /// <summary>Less time than this shows too little to be worth it.</summary>
    public const double MinSeconds = 60;

    /// <summary>The longest that watching takes.</summary>
    public const double MaxSeconds = 540;

    // A slower source blurs what the device does. Its windows last minutes in any case.
    private const double MaxResolutionSeconds = 50;

    // The first rest outlasts most fans. Only its end counts, since it follows work.
    private const double FirstRestSeconds = 45;
    private const double FirstRestUsedSeconds = 20;

    // Turbo budgets last up to 56 s.
    private const double LoadSeconds = 66;
    private const double SecondRestSeconds = 30;
    private const double Growth = 1.4;

    // Shares of the limit by which the first rest and the load have ended.
    private const double FirstRestLimitShare = 0.2;
    private const double LoadLimitShare = 0.4;

    // A decay is known after some time constants, and a step some time after its end.
    private const double KnownTimeConstants = 3;
    private const double KnownAfterStepSeconds = 15;

    // A rest that stays raised by less than this share of the load is put down to a change of idle power.
    private const double MinLastingShare = 0.12;

    private readonly SignalBehaviour signal = Clearest(behaviour);

    /// <summary>Whether the source is quick enough to show the device.</summary>
    public static bool CanSee(SourceBehaviour behaviour) =>
        behaviour.LoadWatts is not null && Resolution(Clearest(behaviour), behaviour) <= MaxResolutionSeconds;

    /// <param name="restingSince">When the last work ended.</param>
    /// <returns>Null where the readings were not sound.</returns>
    public FittedDevice? Observe(ILoad probe, double restingSince)
    {
        var (start, settle) = (measurementClock.Now, signal.Lag.SettleSeconds);
        var rested = Math.Min(restingSince + Math.Max(FirstRestSeconds, settle + FirstRestUsedSeconds), start + (FirstRestLimitShare * limitSeconds));
        measurementClock.WaitUntil(rested, MeasurementWindowKind.Idle);
        var before = new TimeRange(Math.Max(restingSince, measurementClock.Now - settle - FirstRestUsedSeconds), measurementClock.Now);

        // With a short limit, the load matters more than the rest after it.
        var loadLimit = Math.Max(LoadLimitShare * limitSeconds, Math.Min(LoadSeconds, limitSeconds / 2));
        var span = measurementClock.Run(probe, began =>
            Watch(MeasurementWindowKind.Load, began, Math.Max(LoadSeconds, 2 * settle), loadLimit, seen =>
                Fit(before, seen, new TimeRange(seen.End, seen.End))?.Response.UnderLoad
            )
        );
        var load = new TimeRange(span.StartSeconds, span.EndSeconds);
        Watch(MeasurementWindowKind.Idle, load.End, settle + SecondRestSeconds, start + limitSeconds - load.End, seen =>
            Fit(before, load, seen)?.Response.AfterLoad
        );

        var after = measurementClock.CloseWindow(load.End, behaviour.ReadingSeconds);
        return !measurementClock.HasFault && Fit(before, load, after) is { } fitted
            ? fitted with { Response = WithLasting(fitted.Response, after) }
            : null;
    }

    // A gauge's level may sag under load, which would pass for the device's doing.
    private static SignalBehaviour Clearest(SourceBehaviour behaviour) =>
        behaviour is { IsGauge: true, Rate: { } rate } ? rate : behaviour.Signals.MinBy(signal => Resolution(signal, behaviour))!;

    private static double Resolution(SignalBehaviour signal, SourceBehaviour behaviour) =>
        signal.Lag.SettleSeconds + (4 * signal.SpacingSeconds(behaviour.IdleWatts));

    private static double KnownSeconds(Transient transient) =>
        transient.IsStep ? transient.Seconds + KnownAfterStepSeconds : KnownTimeConstants * transient.Seconds;

    private DeviceResponse WithLasting(DeviceResponse response, TimeRange after)
    {
        var lastBlock = after.Seconds - Math.Max(KnownAfterStepSeconds / 2, 2 * signal.SpacingSeconds(behaviour.IdleWatts));
        var unended = response.AfterLoad.Where(transient => transient.IsStep && transient.Seconds > lastBlock).ToList();
        var share = unended.Sum(transient => transient.Share);
        return response with
        {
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
        while (measurementClock.WaitUntil(began + Math.Min(seconds, longest), phase) && seconds < longest)
        {
            var wanted = (transients(new TimeRange(began, measurementClock.Now)) ?? []).Select(KnownSeconds).DefaultIfEmpty(0).Max();
            if (wanted <= seconds)
            {
                return;
            }

            seconds = Math.Min(wanted + KnownAfterStepSeconds, Growth * seconds);
        }
    }

    private FittedDevice? Fit(TimeRange before, TimeRange load, TimeRange after) =>
        TransientFit.Fit(new EnergyCurve(measurementClock.SamplesSince(before.Start), signal), before, load, after);
}
