namespace Bench.Energy.Estimation;

/// <summary>What watching a source gave: either <paramref name="Behaviour"/> or <paramref name="Rejection"/>.</summary>
internal sealed record CalibrationResult(SourceBehaviour? Behaviour, Rejection? Rejection)
{
    /// <summary>The idle window that ended it.</summary>
    public TimeRange? FinalIdleWindow { get; init; }

    /// <summary>Why the source is of no use, be it only that it did not show the probing load.</summary>
    public Rejection? Failure => Rejection ?? (Behaviour?.LoadWatts is null ? Rejection.IgnoresLoad : null);

    /// <summary>How long its pulses of load lasted together.</summary>
    public double BusySeconds { get; init; }
}

/// <summary>
/// Learns a source's behaviour from one or two pulses of load, which last only as long as the source is slow.
/// </summary>
internal sealed class SourceCalibrator(MeasurementClock measurementClock, ILoad probe, double limitSeconds)
{
    private const int Attempts = 3;
    private const int WantedChanges = 8;
    private const double LeadSeconds = 3;
    private const double MinPulseSeconds = 3;
    private const double LoadShare = 0.3;

    // Two of the longest periods known, for a gauge and for anything else.
    private const double GaugeTimeoutSeconds = 130;
    private const double MeterTimeoutSeconds = 20;

    // With a fixed window, observing may take some windows, within bounds.
    private const double LimitWindows = 6;
    private const double MinLimitSeconds = 50;
    private const double MaxLimitSeconds = 660;

    // The first pulse grows until it has shown enough. A second is longer, and must leave time for its rest.
    private const double PulseGrowth = 1.2;
    private const double SecondPulseFactor = 2.5;
    private const double PulseAndRestFactor = 2.2;

    // The rest starts as a share of the pulse, and grows until it is nearly as long as the readings ask for.
    private const double FirstRestShare = 0.8;
    private const double RestGrowth = 1.7;
    private const double RestTolerance = 1.1;

    // A rest should give each signal some settled points, unless the slower would take some times as long.
    private const double RestPoints = 5;
    private const double SlowerSignalFactor = 3;

    // A rate has jumped if it rose by this factor, and has stayed if it then stood for this long.
    private const double JumpFactor = 1.2;
    private const double GaugeStaySeconds = 12;
    private const double MeterStaySeconds = 5;

    // A rate is still rising if its last third gained both a share of the whole rise and a share of its level.
    private const double RisingShareOfRise = 0.2;
    private const double RisingShareOfLevel = 0.02;

    private bool IsGauge => measurementClock.Sampler.Info.IsGauge;

    /// <summary>
    /// The longest that observing takes. A source too slow to show itself within a few windows is of no use with them.
    /// </summary>
    public static double LimitSeconds(MeterGoal goal) =>
        goal.LimitSeconds
        ?? (
            goal.WindowSeconds is { } window
                ? Math.Clamp(LimitWindows * window, MinLimitSeconds, MaxLimitSeconds)
                : MaxLimitSeconds
        );

    public CalibrationResult Observe()
    {
        for (var attempt = 1; ; attempt++)
        {
            var observation = Attempt();
            if (
                observation.Rejection is not { IsTransient: true }
                || attempt == Attempts
                || measurementClock.Elapsed > limitSeconds / 2
                || !measurementClock.Recover()
            )
            {
                return observation;
            }
        }
    }

    private CalibrationResult Attempt()
    {
        var start = measurementClock.Now;
        if (!measurementClock.WaitUntil(start + LeadSeconds, MeasurementWindowKind.Idle))
        {
            return new CalibrationResult(null, ValidateSince(start));
        }

        TimeRange[] pulses = [Pulse(began => Probe(start, began))];
        var observation = ObserveRecovery(start, pulses);

        // A pulse that is short beside the lag can pass for a weaker load on a quicker source.
        var wanted = Math.Max(
            SecondPulseFactor * pulses[0].Seconds,
            WantedChanges * (observation.Behaviour?.PeriodSeconds ?? 0)
        );
        var longer = Math.Min(wanted, (limitSeconds - measurementClock.Elapsed) / PulseAndRestFactor);
        if (
            observation.Behaviour is { } behaviour
            && NeedsLongerPulse(behaviour, pulses[0])
            && longer > pulses[0].Seconds
        )
        {
            var second = Pulse(began => measurementClock.WaitUntil(began + longer, MeasurementWindowKind.Load));
            observation = ObserveRecovery(start, [pulses[0], second]);
        }

        return observation;
    }

    private TimeRange Pulse(Action<double> meanwhile)
    {
        var span = measurementClock.Run(probe, meanwhile);
        return new TimeRange(span.StartSeconds, span.EndSeconds);
    }

    /// <summary>Watches the source come back to rest after the last pulse.</summary>
    private CalibrationResult ObserveRecovery(double start, TimeRange[] pulses)
    {
        var (last, end) = (pulses[^1], measurementClock.Now - measurementClock.Elapsed + limitSeconds);
        if (Changes(measurementClock.SamplesSince(start), start).Count == 0)
        {
            return new CalibrationResult(
                null,
                ValidateSince(start) ?? Rejection.Frozen(IsGauge, measurementClock.Now - start)
            );
        }

        var seconds = Math.Max(MinPulseSeconds, FirstRestShare * last.Seconds);
        while (true)
        {
            measurementClock.WaitUntil(Math.Min(end, last.End + seconds), MeasurementWindowKind.Idle);
            if (ValidateSince(start) is { } objection)
            {
                return new CalibrationResult(null, objection);
            }

            var samples = measurementClock.SamplesSince(start);
            var behaviour = SourceBehaviourEstimator.Find(
                samples,
                pulses,
                IsGauge,
                measurementClock.Sampler.Info.PollSeconds
            );
            var wanted = behaviour is null ? 2 * seconds : RequiredIdleSeconds(behaviour);
            if (wanted <= RestTolerance * seconds || measurementClock.Now >= end - 1)
            {
                return Conclude(behaviour, samples, start, last) with
                {
                    BusySeconds = pulses.Sum(pulse => pulse.Seconds),
                };
            }

            // More readings usually shorten the settling time that cannot be ruled out, so look again before waiting it
            // out.
            seconds = Math.Min(wanted, RestGrowth * seconds);
        }
    }

    private CalibrationResult Conclude(SourceBehaviour? behaviour, Sample[] samples, double start, TimeRange lastPulse)
    {
        if (behaviour is null)
        {
            return new CalibrationResult(null, Rejection.Frozen(IsGauge, measurementClock.Now - start));
        }

        var end = samples[^1].Seconds;
        if (ReadingValidator.ValidateRange(samples, new TimeRange(start, end), behaviour) is { } rejection)
        {
            return new CalibrationResult(null, rejection);
        }

        var observed = behaviour with { HasOtherChannels = measurementClock.Sampler.Info.Channels.Count > 1 };
        return new CalibrationResult(observed, null) { FinalIdleWindow = new TimeRange(lastPulse.End, end) };
    }

    // A rate would have shown a trace of the load however slow it is; a coarse counter, or a rate updated a few times,
    // need not.
    private static bool NeedsLongerPulse(SourceBehaviour behaviour, TimeRange pulse) =>
        behaviour.Signals.Min(signal => signal.Lag.LongestMeanSeconds) is { } lag
            ? lag > pulse.Seconds / 2
            : behaviour is { Rate: null, Counter.IsCoarse: true }
                || pulse.Seconds < WantedChanges / 2 * behaviour.PeriodSeconds;

    private Rejection? ValidateSince(double start)
    {
        var poll = measurementClock.Sampler.Info.PollSeconds;
        var range = measurementClock.CloseWindow(
            start,
            Math.Max(poll, SourceBehaviourEstimator.ReadingSeconds(measurementClock.SamplesSince(start)))
        );
        var samples = measurementClock.SamplesSince(start);
        return ReadingValidator.ValidateReadings(
            samples,
            range,
            IsGauge,
            Math.Max(poll, SourceBehaviourEstimator.ReadingSeconds(samples))
        );
    }

    private void Probe(double start, double began)
    {
        var longest = LoadShare * limitSeconds;
        var timeout = IsGauge ? GaugeTimeoutSeconds : MeterTimeoutSeconds;
        for (var seconds = MinPulseSeconds; ; seconds *= PulseGrowth)
        {
            var isSound = measurementClock.WaitUntil(began + Math.Min(seconds, longest), MeasurementWindowKind.Load);
            if (!isSound || seconds >= longest)
            {
                return;
            }

            var samples = measurementClock.SamplesSince(start);
            var changes = Changes(samples, began);
            var enough = changes.Count switch
            {
                0 => seconds >= timeout || samples.Length == 0,
                < WantedChanges => HasJumpedAndStayed(samples, began, changes[^1]),
                _ => !IsStillRising(samples, began),
            };
            if (enough)
            {
                return;
            }
        }
    }

    /// <summary>The times of change of whichever signal changed more often.</summary>
    private static List<double> Changes(Sample[] samples, double since) =>
        Enum.GetValues<SignalKind>()
            .Select(kind =>
                UpdatePeriodEstimator
                    .Changes(samples, kind)
                    .Select(change => change.Seconds)
                    .Where(seconds => seconds > since)
                    .ToList()
            )
            .MaxBy(changes => changes.Count)!;

    // A rate with no noise, or in whole watts, has nothing more to show. A gauge may just be between two values.
    private bool HasJumpedAndStayed(Sample[] samples, double began, double lastChange) =>
        samples[^1].Watts > JumpFactor * samples[0].Watts
        && samples[^1].Seconds - lastChange
            > Math.Max(IsGauge ? GaugeStaySeconds : MeterStaySeconds, 2 * (lastChange - began));

    private static bool IsStillRising(Sample[] samples, double began)
    {
        var rates = samples
            .Where(sample => sample.Seconds >= began && sample.Watts is not null)
            .Select(sample => sample.Watts!.Value)
            .ToArray();
        var third = rates.Length / 3;
        if (third == 0)
        {
            return false;
        }

        var (middle, last) = (rates[^(2 * third)..^third].Average(), rates[^third..].Average());
        return last - middle > Math.Max(RisingShareOfRise * (last - rates[0]), RisingShareOfLevel * last);
    }

    /// <summary>
    /// Long enough for the quicker signal to settle and give a few points, and for the other too if that takes no more
    /// than three times as long.
    /// </summary>
    private static double RequiredIdleSeconds(SourceBehaviour behaviour)
    {
        var ready = behaviour
            .Signals.Select(signal =>
                signal.Lag.SettleSeconds + (RestPoints * signal.SpacingSeconds(behaviour.IdleWatts))
            )
            .ToList();
        return Math.Min(ready.Max(), SlowerSignalFactor * ready.Min());
    }
}
