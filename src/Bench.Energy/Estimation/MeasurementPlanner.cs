namespace Bench.Energy.Estimation;

/// <summary>One round as planned: settle, idle, load, settle, idle.</summary>
/// <param name="ExpectedError">
/// The half-width to expect from one round, as a fraction. It exceeds the goal where time does not allow better.
/// </param>
internal sealed record MeterPlan(SignalBehaviour Signal, double IdleSeconds, double LoadSeconds, double ExpectedError)
{
    public double SettleSeconds => Signal.Lag.SettleSeconds;

    /// <summary>How long a measurement takes when one round is enough.</summary>
    public double TotalSeconds => (2 * (SettleSeconds + IdleSeconds)) + LoadSeconds;

    /// <summary>How long it may take with more rounds and retries.</summary>
    public double LimitSeconds { get; init; }

    /// <summary>Set when not even the shortest round fits in the limit; the meter then refuses at once.</summary>
    public Rejection? Rejection { get; init; }
}

/// <summary>Finds the shortest round that should reach a precision on a source.</summary>
internal static class MeasurementPlanner
{
    /// <summary>Aiming a little inside the goal spares most measurements a second round.</summary>
    public const double PrecisionMargin = 0.8;

    private const double IdleShareOfWindow = 0.4;
    private const double Growth = 1.15;
    private const double MaxRoundSeconds = 600;

    // With a fixed window, a measurement may take some seconds plus some windows.
    private const double WindowedLimitSeconds = 40;
    private const double WindowedLimitWindows = 5;

    // Otherwise it may take some planned rounds, within bounds.
    private const double LimitRounds = 3;
    private const double MinLimitSeconds = 20;
    private const double MaxLimitSeconds = 2 * MaxRoundSeconds;

    // The shortest idle window lasts some periods, within bounds. Other channels may report only once a second.
    private const double IdlePeriods = 4;
    private const double IdleFloorSeconds = 0.5;
    private const double MultiChannelIdleFloorSeconds = 3;
    private const double IdleCeilingSeconds = 4;

    // Two spacings are sure to hold two points. The rest allows for jitter.
    private const double IdleSpacings = 2.2;

    // The shortest load lasts some periods, within bounds.
    private const double LoadPeriods = 8;
    private const double LoadFloorSeconds = 1;
    private const double LoadCeilingSeconds = 8;

    // How many times the shortest round a round may last, and the length that is always allowed.
    private const double GaugeRoundFactor = 10;
    private const double MeterRoundFactor = 3;
    private const double AlwaysAllowedSeconds = 30;

    // Just under half of the spare time for each of two idle windows, so that rounding cannot pass the limit.
    private const double SpareSharePerIdleWindow = 0.49;

    // Where the goal is out of reach, an error this near the best is accepted: the rest is not worth the wait.
    private const double NearBestFactor = 1.1;

    // A counter cannot miss anything, so it is worth this much more time than a rate.
    private const double RateCostFactor = 1.3;

    // Error falls as 1/√time, so a miss by a factor k costs k² in time. A fixed window gets no second round, so there a
    // miss weighs more.
    private const double MissExponent = 2;
    private const double WindowedMissExponent = 4;

    public static MeterPlan Plan(SourceBehaviour behaviour, MeterGoal goal)
    {
        var allowed = goal.LimitSeconds
            ?? (goal.WindowSeconds is { } window ? WindowedLimitSeconds + (WindowedLimitWindows * window) : null);
        var plans = behaviour.Signals.Select(signal => Plan(behaviour, signal, goal, allowed)).ToList();
        var plan = plans.Where(plan => plan.Rejection is null).MinBy(plan => Cost(plan, goal))
            ?? plans.MinBy(plan => plan.TotalSeconds)!;
        var wantedLimit = Math.Max(LimitRounds * plan.TotalSeconds, MinLimitSeconds);
        var maxLimit = Math.Max(MaxLimitSeconds, plan.TotalSeconds);
        return plan with { LimitSeconds = allowed ?? Math.Min(wantedLimit, maxLimit) };
    }

    /// <summary>The shortest idle window that is sure to hold a few points.</summary>
    public static double MinIdleSeconds(SignalBehaviour signal, SourceBehaviour behaviour)
    {
        var floor = behaviour.HasOtherChannels ? MultiChannelIdleFloorSeconds : IdleFloorSeconds;
        var byPeriod = Math.Clamp(IdlePeriods * signal.EffectivePeriod, floor, IdleCeilingSeconds);
        var bySpacing = (IdleSpacings * signal.SpacingSeconds(behaviour.IdleWatts)) + signal.EffectivePeriod;
        return Math.Max(byPeriod, bySpacing);
    }

    /// <summary>A plan's time, with that which more rounds would need to make up for a missed goal.</summary>
    private static double Cost(MeterPlan plan, MeterGoal goal)
    {
        var miss = Math.Max(1, plan.ExpectedError / (PrecisionMargin * goal.Precision));
        var exponent = goal.WindowSeconds is null ? MissExponent : WindowedMissExponent;
        return plan.TotalSeconds * Math.Pow(miss, exponent) * (plan.Signal.IsCounter ? 1 : RateCostFactor);
    }

    private static MeterPlan Plan(SourceBehaviour behaviour, SignalBehaviour signal, MeterGoal goal, double? allowed)
    {
        // Until a load has been seen, one busy core is taken to double the power.
        var netWatts = behaviour.LoadWatts ?? NoisePrior.ScaleWatts(behaviour);
        var leastIdle = MinIdleSeconds(signal, behaviour);
        var loadByPeriod = Math.Clamp(LoadPeriods * signal.EffectivePeriod, LoadFloorSeconds, LoadCeilingSeconds);
        var leastLoad = goal.WindowSeconds ?? Math.Max(loadByPeriod, Math.Max(leastIdle, signal.Lag.SettleSeconds));
        var shortest = Predict(leastIdle, leastLoad);
        if (shortest.TotalSeconds > allowed)
        {
            return shortest with { Rejection = Rejection.TooSlow(shortest.TotalSeconds, allowed.Value) };
        }

        // However restless the device, a round stays in proportion with the source. A gauge needs many steps to average
        // out.
        var factor = behaviour.IsGauge ? GaugeRoundFactor : MeterRoundFactor;
        var inProportion = Math.Clamp(factor * shortest.TotalSeconds, AlwaysAllowedSeconds, MaxRoundSeconds);
        var longest = allowed ?? Math.Max(shortest.TotalSeconds, inProportion);

        // A user who fixes the window has chosen care over speed, so the idle windows keep in proportion with it.
        var wantedIdle = IdleShareOfWindow * (goal.WindowSeconds ?? 0);
        var affordableIdle = leastIdle + (SpareSharePerIdleWindow * (longest - shortest.TotalSeconds));
        var firstIdle = Math.Max(leastIdle, Math.Min(wantedIdle, affordableIdle));
        var options = (
            from load in Lengths(leastLoad, goal.WindowSeconds ?? longest)
            from idle in Lengths(firstIdle, Math.Max(firstIdle, load))
            where (2 * (signal.Lag.SettleSeconds + idle)) + load <= longest
            select Predict(idle, load)
        ).ToList();

        var target = Math.Max(
            PrecisionMargin * goal.Precision,
            NearBestFactor * options.Min(option => option.ExpectedError)
        );
        return options.Where(option => option.ExpectedError <= target).MinBy(option => option.TotalSeconds)!;

        // The relative half-width is 1.96·σ over the net energy P·T.
        MeterPlan Predict(double idle, double load)
        {
            var deviation = Math.Sqrt(Variance(signal, behaviour.IdleWatts, netWatts, idle, load));
            return new(signal, idle, load, ConfidenceInterval.Deviations * deviation / (netWatts * load));
        }
    }

    private static IEnumerable<double> Lengths(double from, double to)
    {
        for (var length = from; length <= to; length *= Growth)
        {
            yield return length;
        }
    }

    /// <summary>
    /// The variance of the net energy, in J², with a straight baseline between the means of two idle windows.
    /// </summary>
    private static double Variance(SignalBehaviour signal, double idleWatts, double netWatts, double idle, double load)
    {
        var noise = signal.Noise;
        var spacing = signal.SpacingSeconds(idleWatts);
        var point = signal.PointVariance(idleWatts);

        // The usable part of an idle window, the time between the two, and the settled part of the load.
        var seen = idle - spacing;
        var across = load + signal.Lag.SettleSeconds + spacing;
        var plateau = load - signal.Lag.SettleSeconds - spacing;

        // A Brownian bridge's mean over T has variance q·T/12. Each idle mean is q·T/3 from its end; halved, two give
        // q·T/6.
        var walk = noise.RandomWalk * ((across / 12) + (seen / 6));

        // In W². One idle mean has variance N/T + 2v/T², and the average of two has half of that.
        var baseline = (noise.White / (2 * seen)) + walk + (point / (seen * seen));

        // The difference of the two means has four times the variance of their average.
        baseline += ErrorBudget.IdleChangeVariance(Math.Sqrt(4 * baseline), 1);

        // From rest to rest: the baseline times T², white noise N·T, and two end points that the idle means share.
        var whole =
            (baseline * across * across)
            + (noise.White * across)
            + (2 * point * (1 + (across / seen)))
            + ErrorBudget.EdgeVariance(signal, netWatts);

        // From the plateau: the variance of its mean above the baseline, times the load's length squared.
        var hasPlateau =
            !signal.IsCounter && plateau >= Math.Max(2 * spacing, NetPowerEstimator.MinPlateauShare * load);
        var settled = hasPlateau
            ? load * load * (baseline + (noise.White / plateau) + (2 * point / (plateau * plateau)))
            : whole;
        return Math.Min(whole, settled) + ErrorBudget.SystematicVariance(signal, netWatts, load, 1);
    }
}
