namespace Bench.Energy.Estimation;

/// <summary>Finds the shortest round that should reach a precision on a source.</summary>
internal static class MeasurementPlanner
{
    /// <summary>Aiming a little inside the goal spares most measurements a second round.</summary>
    public const double PrecisionMargin = 0.8;

    /// <summary>A shorter load could lie wholly within another program's burst, so a second must confirm it.</summary>
    public const double MinLoneLoadSeconds = 24;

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
    private const double LoadPeriods = 6;
    private const double LoadFloorSeconds = 1;
    private const double LoadCeilingSeconds = 8;
    private const double PlateauSpacings = 4;

    // Two rounds share an idle window, so they do not quite halve the variance.
    private const double TwoRoundVarianceShare = 0.6;

    // How many times the shortest round a round may last, and the length that is always allowed.
    private const double GaugeRoundFactor = 10;
    private const double MeterRoundFactor = 3;
    private const double AlwaysAllowedSeconds = 30;

    // Just under half of the spare time for each of two idle windows, so that rounding cannot pass the limit.
    private const double SpareSharePerIdleWindow = 0.49;

    // Where the goal is out of reach, an error this near the best is accepted: the rest is not worth the wait.
    private const double NearBestFactor = 1.1;

    // A meter's counter cannot miss anything, and a gauge's rate cannot sag, so each is worth this much more time.
    private const double SecondSignalCostFactor = 1.3;

    // Error falls as 1/√time, so a miss by a factor k costs k² in time. A fixed window gets no second round, so there a
    // miss weighs more.
    private const double MissExponent = 2;
    private const double WindowedMissExponent = 4;

    public static MeterPlan Plan(SourceBehaviour behaviour, MeterGoal goal)
    {
        var allowed = goal.LimitSeconds
            ?? (goal.WindowSeconds is { } window ? WindowedLimitSeconds + (WindowedLimitWindows * window) : null);

        // A gauge's level alone would not show that it sags, so the windows wait for the rate wherever time allows.
        var rateSettle = behaviour is { IsGauge: true, Rate: { } rate } ? rate.Lag.SettleSeconds : 0;
        var plans = Plans(rateSettle);
        plans = plans.Exists(plan => plan.Rejection is null) ? plans : Plans(0);
        var plan = plans.Where(plan => plan.Rejection is null).MinBy(plan => Cost(plan, goal, behaviour))
            ?? plans.MinBy(plan => plan.TotalSeconds)!;
        var wantedLimit = Math.Max(LimitRounds * plan.TotalSeconds, MinLimitSeconds);
        var maxLimit = Math.Max(MaxLimitSeconds, plan.TotalSeconds);
        return plan with { LimitSeconds = allowed ?? Math.Min(wantedLimit, maxLimit) };

        List<MeterPlan> Plans(double leastSettle) =>
            [
                .. behaviour.Signals.Select(signal =>
                    DeviceWaits
                        .LongestFirst(behaviour, Math.Max(signal.Lag.SettleSeconds, leastSettle), goal)
                        .Select(settling => Plan(behaviour, signal, settling, goal, allowed, needsConfirming: true))
                        .FirstOrDefault(IsAffordable)
                    ?? Plan(
                        behaviour,
                        signal,
                        new Settling(Math.Max(signal.Lag.SettleSeconds, leastSettle)),
                        goal,
                        allowed,
                        needsConfirming: true
                    )
                ),
            ];

        // Where time is limited, a wait for what was never seen must not cost the precision.
        bool IsAffordable(MeterPlan plan) =>
            plan.Rejection is null
            && (
                allowed is null
                    ? plan.TotalSeconds <= MaxLimitSeconds
                    : !plan.Settling.IsPrecaution || plan.ExpectedError <= goal.Precision
            );
    }

    /// <summary>Plans one more round with the same signal and waits, for a load whose power is now known.</summary>
    /// <param name="needsConfirming">Whether it is the first.</param>
    public static MeterPlan Revise(
        SourceBehaviour behaviour,
        SignalBehaviour signal,
        Settling settling,
        MeterGoal goal,
        bool needsConfirming
    ) => Plan(behaviour, signal, settling, goal, goal.LimitSeconds, needsConfirming);

    /// <summary>The shortest idle window that is sure to hold a few points.</summary>
    public static double MinIdleSeconds(SignalBehaviour signal, SourceBehaviour behaviour)
    {
        var floor = behaviour.HasOtherChannels ? MultiChannelIdleFloorSeconds : IdleFloorSeconds;
        var byPeriod = Math.Clamp(IdlePeriods * signal.EffectivePeriod, floor, IdleCeilingSeconds);
        var bySpacing = (IdleSpacings * signal.SpacingSeconds(behaviour.IdleWatts)) + signal.EffectivePeriod;
        return Math.Max(byPeriod, bySpacing);
    }

    /// <summary>A plan's time, with that which more rounds would need to make up for a missed goal.</summary>
    private static double Cost(MeterPlan plan, MeterGoal goal, SourceBehaviour behaviour)
    {
        var miss = Math.Max(1, plan.ExpectedError / (PrecisionMargin * goal.Precision));
        var exponent = goal.WindowSeconds is null ? MissExponent : WindowedMissExponent;
        return plan.TotalSeconds
            * Math.Pow(miss, exponent)
            * (plan.Signal.IsCounter == behaviour.IsGauge ? SecondSignalCostFactor : 1);
    }

    private static MeterPlan Plan(
        SourceBehaviour behaviour,
        SignalBehaviour signal,
        Settling settling,
        MeterGoal goal,
        double? allowed,
        bool needsConfirming
    )
    {
        // Until a load has been seen, one busy core is taken to double the power.
        var netWatts = behaviour.LoadWatts ?? NoisePrior.ScaleWatts(behaviour);
        var leastIdle = Math.Max(MinIdleSeconds(signal, behaviour), settling.LeastIdleSeconds);
        var loadByPeriod = Math.Clamp(LoadPeriods * signal.EffectivePeriod, LoadFloorSeconds, LoadCeilingSeconds);
        var unsettled = settling.WarmUpSeconds > 0 ? 0 : signal.Lag.SettleSeconds;
        var plateau = PlateauSpacings * signal.SpacingSeconds(behaviour.IdleWatts + netWatts);

        // A quick source can afford a settled part in every load. After a warm-up there is no other.
        var settled = unsettled <= LoadCeilingSeconds ? Math.Max(unsettled + plateau, 2 * unsettled) : unsettled;
        var leastLoad = goal.WindowSeconds ?? Math.Max(loadByPeriod, Math.Max(leastIdle, settled));
        double[] firstLoads = goal.WindowSeconds is null
            ? [leastLoad, Math.Max(leastLoad, MinLoneLoadSeconds)]
            : [leastLoad];
        var shortest = firstLoads.Select(load => Predict(leastIdle, load)).MinBy(plan => plan.TotalSeconds)!;
        if (shortest.TotalSeconds > allowed)
        {
            return shortest with { Rejection = Rejection.TooSlow(shortest.TotalSeconds, allowed.Value) };
        }

        // However restless the device, a round stays in proportion with the source. A gauge needs many steps to average
        // out.
        var factor = behaviour.IsGauge ? GaugeRoundFactor : MeterRoundFactor;
        var waits =
            shortest.Rounds * (settling.WarmUpSeconds + settling.CoolDownSeconds)
            + (goal.SharesRest ? 0 : settling.CoolDownSeconds);
        var inProportion =
            waits + Math.Clamp(factor * (shortest.TotalSeconds - waits), AlwaysAllowedSeconds, MaxRoundSeconds);
        var longest = allowed ?? Math.Max(shortest.TotalSeconds, inProportion);

        // A user who fixes the window has chosen care over speed, so the idle windows keep in proportion with it.
        var wantedIdle = IdleShareOfWindow * (goal.WindowSeconds ?? 0);
        var affordableIdle = leastIdle + (SpareSharePerIdleWindow * (longest - shortest.TotalSeconds));
        var firstIdle = Math.Max(leastIdle, Math.Min(wantedIdle, affordableIdle));
        var options = (
            from load in Lengths(leastLoad, goal.WindowSeconds ?? longest).Union(firstLoads)
            from idle in Lengths(firstIdle, Math.Max(firstIdle, load))
            let option = Predict(idle, load)
            where option.TotalSeconds <= longest
            select option
        ).ToList();

        var target = Math.Max(
            PrecisionMargin * goal.Precision,
            NearBestFactor * options.Min(option => option.ExpectedError)
        );
        return options.Where(option => option.ExpectedError <= target).MinBy(option => option.TotalSeconds)!;

        // The relative half-width is 1.96·σ over the net energy P·T.
        MeterPlan Predict(double idle, double load)
        {
            var isPaired = needsConfirming && goal.WindowSeconds is null && load < MinLoneLoadSeconds;
            var random = Variance(signal, settling, behaviour.IdleWatts, netWatts, idle, load);
            var variance =
                (isPaired ? TwoRoundVarianceShare * random : random)
                + ErrorBudget.SystematicVariance(signal, netWatts, load, 1);
            return new(
                signal,
                settling,
                idle,
                load,
                ConfidenceInterval.Deviations * Math.Sqrt(variance) / (netWatts * load)
            )
            {
                Rounds = isPaired ? 2 : 1,
                SharesRest = goal.SharesRest,
            };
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
    private static double Variance(
        SignalBehaviour signal,
        Settling settling,
        double idleWatts,
        double netWatts,
        double idle,
        double load
    )
    {
        var noise = signal.Noise;
        var spacing = signal.SpacingSeconds(idleWatts);
        var point = signal.PointVariance(idleWatts);

        // The usable part of an idle window, the time between the two, and the settled part of the load.
        var isWarmed = settling.WarmUpSeconds > 0;
        var seen = idle - spacing + (settling.SettleSeconds - signal.Lag.SettleSeconds);
        var across = settling.WarmUpSeconds + load + settling.CoolDownSeconds + signal.Lag.SettleSeconds + spacing;
        var loadSpacing = signal.SpacingSeconds(idleWatts + netWatts);
        var plateau = load - (isWarmed ? 0 : signal.Lag.SettleSeconds) - loadSpacing;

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
        if (plateau < Math.Max(2 * loadSpacing, RoundPoints.MinPlateauShare * load))
        {
            return whole;
        }

        var ends = 2 * signal.PointVariance(idleWatts + netWatts);
        var settled = load * load * (baseline + (noise.White / plateau) + (ends / (plateau * plateau)));
        return isWarmed ? settled : Math.Min(whole + ErrorBudget.TailVariance(netWatts, 1), settled);
    }
}
