namespace Bench.Energy.Estimation;

/// <summary>One round as planned: settle, idle, load, settle, idle.</summary>
/// <param name="ExpectedError">The half-width to expect from one round, as a fraction. It exceeds the goal where time does not allow better.</param>
internal sealed record MeterPlan(SignalBehaviour Signal, double IdleSeconds, double LoadSeconds, double ExpectedError)
{
    public double SettleSeconds => Signal.Lag.SettleSeconds;

    /// <summary>How long a measurement takes when one round is enough.</summary>
    public double TotalSeconds => (2 * (SettleSeconds + IdleSeconds)) + LoadSeconds;

    /// <summary>How long it may take with more rounds and retries.</summary>
    public double LimitSeconds { get; init; }

    /// <summary>Set when not even the shortest round fits in the limit; the meter then refuses at once.</summary>
    public Rejection? Refusal { get; init; }
}

/// <summary>Finds the shortest round that should reach a precision on a source.</summary>
internal static class Planner
{
    /// <summary>Aiming a little inside the goal spares most measurements a second round.</summary>
    public const double Aim = 0.8;

    private const double IdleShareOfWindow = 0.4;
    private const double Growth = 1.15;
    private const double LongestRoundSeconds = 600;

    public static MeterPlan Plan(SourceBehaviour behaviour, MeterGoal goal)
    {
        var allowed = goal.LimitSeconds ?? (goal.WindowSeconds is { } window ? 40 + (5 * window) : null);
        var plans = behaviour.Signals.Select(signal => Plan(behaviour, signal, goal, allowed)).ToList();
        var plan = plans.Where(plan => plan.Refusal is null).MinBy(plan => Cost(plan, goal))
            ?? plans.MinBy(plan => plan.TotalSeconds)!;
        return plan with
        {
            LimitSeconds = allowed
                ?? Math.Min(Math.Max(3 * plan.TotalSeconds, 20), Math.Max(2 * LongestRoundSeconds, plan.TotalSeconds)),
        };
    }

    /// <summary>The shortest idle stretch that is sure to hold a few points.</summary>
    public static double LeastIdleSeconds(SignalBehaviour signal, SourceBehaviour behaviour) =>
        Math.Max(
            Math.Clamp(4 * signal.EffectivePeriod, behaviour.HasOtherChannels ? 3 : 0.5, 4),
            (2.2 * signal.SpacingSeconds(behaviour.IdleWatts)) + signal.EffectivePeriod
        );

    // A miss counts as the time that more rounds would need to make it up. A counter is worth some waiting, since it cannot miss anything.
    private static double Cost(MeterPlan plan, MeterGoal goal) =>
        plan.TotalSeconds
        * Math.Pow(Math.Max(1, plan.ExpectedError / (Aim * goal.Precision)), goal.WindowSeconds is null ? 2 : 4)
        * (plan.Signal.IsCounter ? 1 : 1.3);

    private static MeterPlan Plan(SourceBehaviour behaviour, SignalBehaviour signal, MeterGoal goal, double? allowed)
    {
        // Until a load has been seen, one busy core is taken to double the power.
        var netWatts = behaviour.LoadWatts ?? NoisePrior.ScaleWatts(behaviour);
        var leastIdle = LeastIdleSeconds(signal, behaviour);
        var leastLoad = goal.WindowSeconds
            ?? Math.Max(Math.Clamp(8 * signal.EffectivePeriod, 1, 8), Math.Max(leastIdle, signal.Lag.SettleSeconds));
        var shortest = Predict(leastIdle, leastLoad);
        if (shortest.TotalSeconds > allowed)
        {
            return shortest with { Refusal = Rejection.TooSlow(shortest.TotalSeconds, allowed.Value) };
        }

        // However restless the device, a round stays in proportion with the source. A gauge needs many steps to average out.
        var longest = allowed
            ?? Math.Max(
                shortest.TotalSeconds,
                Math.Clamp((behaviour.IsGauge ? 10 : 3) * shortest.TotalSeconds, 30, LongestRoundSeconds)
            );

        // A user who fixes the window has chosen care over speed, so the idle stretches keep in proportion with it.
        var firstIdle = Math.Max(
            leastIdle,
            Math.Min(
                IdleShareOfWindow * (goal.WindowSeconds ?? 0),
                leastIdle + (0.49 * (longest - shortest.TotalSeconds))
            )
        );
        var options = (
            from load in Lengths(leastLoad, goal.WindowSeconds ?? longest)
            from idle in Lengths(firstIdle, Math.Max(firstIdle, load))
            where (2 * (signal.Lag.SettleSeconds + idle)) + load <= longest
            select Predict(idle, load)
        ).ToList();

        // Where the goal is out of reach, the last few per cent are not worth the wait.
        var target = Math.Max(Aim * goal.Precision, 1.1 * options.Min(option => option.ExpectedError));
        return options.Where(option => option.ExpectedError <= target).MinBy(option => option.TotalSeconds)!;

        MeterPlan Predict(double idle, double load) =>
            new(
                signal,
                idle,
                load,
                ConfidenceInterval.Deviations
                    * Math.Sqrt(Variance(signal, behaviour.IdleWatts, netWatts, idle, load))
                    / (netWatts * load)
            );
    }

    private static IEnumerable<double> Lengths(double from, double to)
    {
        for (var length = from; length <= to; length *= Growth)
        {
            yield return length;
        }
    }

    /// <summary>The variance of the net energy, in J², with a straight baseline between the means of two idle stretches.</summary>
    private static double Variance(SignalBehaviour signal, double idleWatts, double netWatts, double idle, double load)
    {
        var (noise, spacing, point) = (signal.Noise, signal.SpacingSeconds(idleWatts), signal.PointVariance(idleWatts));
        var (seen, across, plateau) = (
            idle - spacing,
            load + signal.Lag.SettleSeconds + spacing,
            load - signal.Lag.SettleSeconds - spacing
        );
        var walk = noise.Walk * ((across / 12) + (seen / 6));
        var baseline = (noise.White / (2 * seen)) + walk + (point / (seen * seen));
        baseline += ErrorBudget.IdleChange(Math.Sqrt(4 * baseline), 1);

        var whole =
            (baseline * across * across)
            + (noise.White * across)
            + (2 * point * (1 + (across / seen)))
            + ErrorBudget.Edges(signal, netWatts);
        var settled =
            !signal.IsCounter && plateau >= Math.Max(2 * spacing, load / 3)
                ? load * load * (baseline + (noise.White / plateau) + (2 * point / (plateau * plateau)))
                : whole;
        return Math.Min(whole, settled) + ErrorBudget.Systematic(signal, netWatts, load, 1);
    }
}
