namespace Bench.Energy.Estimation;

/// <summary>Decides whether readings are a measurement. Every method answers null when it has no objection.</summary>
internal static class ReadingValidator
{
    private const double MaxGaugeWatts = 400;
    private const double MinGaugeWatts = 0.02;
    private const double MaxMeterWatts = 4000;
    private const double DisagreementShare = 0.15;

    // A level that follows a sagging voltage may add this share to a load's energy, and takes it back at rest.
    private const double SagShare = 0.6;
    private const double RecoveryShare = 0.5;

    // A level has jumped if it falls by this much more than some times the highest power explains.
    private const double MinJumpJoules = 120;
    private const double JumpPowerFactor = 1.5;

    // A gap is a wait of more than some seconds plus some usual times between readings.
    private const double GapSeconds = 1;
    private const double GapReadings = 4;

    // A slow source is expected to answer at most this many times a period.
    private const double ReadingsPerPeriod = 8;

    // A counter has stalled if it stands for some seconds plus some of its expected waits.
    private const double StallSeconds = 2;
    private const double StallWaits = 3;

    // A rail's counter may stand this much longer: it catches up, and the curve has no point in between.
    private const double CatchUpSeconds = 5;

    // A smaller fall of a counter is floating-point rounding.
    private const double CounterToleranceJoules = 1e-6;

    // Idle power may move by some deviations of rounding, plus a share of the load's or of its own power.
    private const double IdleShiftDeviations = 3;
    private const double IdleShiftShareOfLoad = 0.5;
    private const double IdleShiftShareOfIdle = 0.15;

    /// <summary>What can be seen without knowing how the source behaves.</summary>
    /// <param name="readingSeconds">The usual time between readings.</param>
    public static Rejection? ValidateReadings(
        IReadOnlyList<Sample> samples,
        TimeRange range,
        bool isGauge,
        double readingSeconds
    )
    {
        if (samples.Count == 0)
        {
            return Rejection.Silent;
        }

        if (samples.FirstOrDefault(sample => sample.Fault is not null).Fault is { } fault)
        {
            return Rejection.Fault(fault);
        }

        var gap = LongestGap(samples.Select(sample => sample.Seconds), range);
        if (gap > GapSeconds + (GapReadings * readingSeconds))
        {
            return Rejection.Gap(gap);
        }

        var changes = UpdatePeriodEstimator.Changes(samples, SignalKind.Counter);
        var fall = -changes.Sum(change => Math.Min(0, change.By));

        // A level that sagged may recover by a part of what the rate saw used.
        var recovery = isGauge ? RecoveryShare * RateJoules(samples) : 0;
        if (fall > CounterToleranceJoules + recovery)
        {
            return isGauge ? Rejection.GaugeRose : Rejection.CounterReset;
        }

        var isAlwaysZero = changes.Count == 0 && samples.All(sample => (sample.Watts ?? sample.Joules) == 0);
        return isAlwaysZero && !isGauge ? Rejection.AlwaysZero : CheckPlausibility(samples, changes, isGauge);
    }

    /// <summary>Everything that can be wrong with a span of time, whatever ran in it.</summary>
    /// <param name="load">The part of it in which a load ran, if any.</param>
    public static Rejection? ValidateRange(
        IReadOnlyList<Sample> samples,
        TimeRange range,
        SourceBehaviour behaviour,
        TimeRange? load = null
    )
    {
        var readingSeconds = Math.Max(behaviour.ReadingSeconds, behaviour.PeriodSeconds / ReadingsPerPeriod);

        // Where a rate vouches for the readings, the level may stand still at rest while it recovers from a sag.
        var moving = behaviour is { IsGauge: true, Rate: not null } ? load : range;
        return ValidateReadings(samples, range, behaviour.IsGauge, readingSeconds)
            ?? (moving is null ? null : CheckForStall(samples, moving.Value, behaviour))
            ?? CheckForJump(samples, behaviour)
            ?? CheckRateAgainstCapacity(samples, behaviour);
    }

    public static Rejection? ValidateRound(
        IReadOnlyList<Sample> samples,
        MeasurementRound round,
        SourceBehaviour behaviour
    )
    {
        if (ValidateRange(samples, round.Whole, behaviour, round.Busy) is { } rejection)
        {
            return rejection;
        }

        var didWork = round.Load.Operations > 0 && round.LoadSeconds > 0;
        if (!didWork)
        {
            return Rejection.NoWork;
        }

        var movedSinceLoadBegan = behaviour
            .Signals.SelectMany(signal => UpdatePeriodEstimator.Changes(samples, signal.Kind))
            .Any(change => change.Seconds > round.Load.StartSeconds);
        return movedSinceLoadBegan
            ? CheckIdleStability(samples, round, behaviour)
            : Rejection.Frozen(behaviour.IsGauge, round.After.End - round.Load.StartSeconds);
    }

    private static double LongestGap(IEnumerable<double> instants, TimeRange range)
    {
        var (longest, previous) = (0.0, range.Start);
        foreach (var instant in instants.Append(range.End))
        {
            (longest, previous) = (
                Math.Max(longest, Math.Min(instant, range.End) - previous),
                Math.Max(instant, range.Start)
            );
        }

        return longest;
    }

    private static Rejection? CheckPlausibility(
        IReadOnlyList<Sample> samples,
        List<(double Seconds, double By)> changes,
        bool isGauge
    )
    {
        // A counter's change is spread over the time since the one before, but at least a second, as two updates may be
        // seen close together.
        var peak = changes
            .Zip(changes.Skip(1), (early, late) => late.By / Math.Max(1, late.Seconds - early.Seconds))
            .Append(samples.Max(sample => sample.Watts) ?? 0)
            .Max();
        if (peak > (isGauge ? MaxGaugeWatts : MaxMeterWatts))
        {
            return Rejection.Implausible(peak);
        }

        var mean = samples.Average(sample => sample.Watts);
        var isTooLow = mean < 0 || (isGauge && mean is > 0 and < MinGaugeWatts);
        return isTooLow ? Rejection.Implausible(mean!.Value) : null;
    }

    private static Rejection? CheckForStall(IReadOnlyList<Sample> samples, TimeRange range, SourceBehaviour behaviour)
    {
        // A rail may truly rest at zero.
        if (behaviour.Counter is not { } counter || behaviour.IdleWatts < SignalBehaviour.NegligibleWatts)
        {
            return null;
        }

        var still = LongestGap(
            UpdatePeriodEstimator.Changes(samples, SignalKind.Counter).Select(change => change.Seconds),
            range
        );

        // At power P a step takes step / P seconds to use up, and shows up to a period later.
        var expectedWait = counter.EffectivePeriod + (counter.Step / behaviour.IdleWatts);
        var catchUp = counter.AlwaysMoves && !behaviour.IsGauge ? CatchUpSeconds : 0;
        if (still > StallSeconds + (StallWaits * expectedWait) + catchUp)
        {
            return Rejection.Frozen(behaviour.IsGauge, still) with { IsTransient = true };
        }

        return null;
    }

    private static Rejection? CheckForJump(IReadOnlyList<Sample> samples, SourceBehaviour behaviour)
    {
        if (behaviour is not { IsGauge: true, Counter: { } level })
        {
            return null;
        }

        var changes = UpdatePeriodEstimator.Changes(samples, SignalKind.Counter);
        var falls = changes
            .Zip(changes.Skip(1), (early, late) =>
                (Joules: late.By, Seconds: Math.Max(late.Seconds - early.Seconds, level.PeriodSeconds))
            )
            .OrderByDescending(fall => fall.Joules / fall.Seconds)
            .ToList();
        if (falls is not [var steepest, var next, ..])
        {
            return null;
        }

        var highestWatts = Math.Max(next.Joules / next.Seconds, behaviour.IdleWatts + (behaviour.LoadWatts ?? 0));
        var excess = steepest.Joules - (JumpPowerFactor * highestWatts * steepest.Seconds) - level.Step;
        return excess > MinJumpJoules ? Rejection.Jump(steepest.Joules) : null;
    }

    private static double RateJoules(IReadOnlyList<Sample> samples) =>
        samples.Zip(samples.Skip(1), (early, late) => (early.Watts ?? 0) * (late.Seconds - early.Seconds)).Sum();

    private static Rejection? CheckRateAgainstCapacity(IReadOnlyList<Sample> samples, SourceBehaviour behaviour)
    {
        // Some batteries give a rate of zero for one that they do not know.
        var both = samples.Where(sample => sample is { Joules: not null, Watts: > 0 }).ToList();
        if (behaviour is not { IsGauge: true, Counter: { } level, Rate: not null } || both.Count < 2)
        {
            return null;
        }

        var seconds = both[^1].Seconds - both[0].Seconds;
        var byRate = RateJoules(both);
        var byCapacity = both[^1].Joules!.Value - both[0].Joules!.Value;

        // The two are rounded and delayed differently, which matters only at the ends:
        // by one step, one period's energy, and the lag times the swing in power.
        var (lowest, highest) = (both.Min(sample => sample.Watts!.Value), both.Max(sample => sample.Watts!.Value));
        var period = behaviour.Signals.Max(signal => signal.EffectivePeriod);
        var atEnds = level.Step + (period * highest) + ((behaviour.LagSeconds ?? period) * (highest - lowest));
        var sag = SagShare * (byRate - (lowest * seconds));
        var tolerance = atEnds + (byCapacity > byRate ? sag : 0) + (DisagreementShare * Math.Max(byRate, byCapacity));
        if (Math.Abs(byRate - byCapacity) <= tolerance)
        {
            return null;
        }

        return byCapacity == 0
            ? Rejection.Frozen(isGauge: true, seconds)
            : Rejection.Disagreement(byRate / seconds, byCapacity / seconds);
    }

    // A lesser change widens the interval. This one is as large as the load: a screen went off, or a rate froze under
    // load.
    private static Rejection? CheckIdleStability(
        IReadOnlyList<Sample> samples,
        MeasurementRound round,
        SourceBehaviour behaviour
    )
    {
        foreach (var curve in behaviour.Signals.Reverse().Select(signal => new EnergyCurve(samples, signal)))
        {
            var early = curve.SettledPoints(round.Before);
            var late = curve.SettledPoints(round.After);
            if (early.Count < 2 || late.Count < 2)
            {
                continue;
            }

            var (before, after) = (EnergyCurve.MeanWatts(early), EnergyCurve.MeanWatts(late));
            var across = new EnergyIncrement(early[^1], late[0]);
            var netWatts = (across.Joules - (across.Seconds * (before + after) / 2)) / round.Busy.Seconds;

            // The difference of two means has four end points, each of variance v, so its deviation is √(4v) / T.
            var shorterSeconds = Math.Min(early[^1].Seconds - early[0].Seconds, late[^1].Seconds - late[0].Seconds);
            var rounding = 2 * Math.Sqrt(curve.Signal.PointVariance(Math.Max(before, after))) / shorterSeconds;
            var allowedShift = Math.Max(
                IdleShiftShareOfLoad * netWatts,
                IdleShiftShareOfIdle * NoisePrior.ScaleWatts(behaviour)
            );
            if (Math.Abs(after - before) > (IdleShiftDeviations * rounding) + allowedShift)
            {
                return Rejection.IdleMoved(before, after);
            }

            // A gauge's rate is asked first. If it can answer, the level is not, since a sag would pass for a change.
            if (behaviour.IsGauge)
            {
                break;
            }
        }

        return null;
    }
}
