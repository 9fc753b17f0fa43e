namespace Bench.Energy.Estimation;

/// <summary>The measurement of one load, round by round.</summary>
/// <param name="earlier">A recent idle window that may serve the baseline too.</param>
internal sealed class LoadSession(Pacer pacer, SourceBehaviour behaviour, MeterGoal goal, TimeRange? earlier)
{
    private const int MostRetries = 2;
    private const int MostRounds = 8;
    private const double NegligibleShare = 0.002;

    // More rounds cannot help once the interval is this near to the systematic error.
    private const double NearFloorFactor = 1.15;

    // A load that seems to draw nothing is planned for as drawing this share of idle power.
    private const double MinLoadShare = 0.05;

    // A revised round may last this many times the announced one.
    private const double MaxRevisionFactor = 2;
    private const double MinRecheckSeconds = 0.25;

    private readonly MeterPlan announced = Planner.Plan(behaviour, goal);
    private readonly List<Round> rounds = [];
    private readonly List<MeasurementWindow> windows = [];
    private MeterPlan? revised;
    private TimeRange? before;
    private NetEstimate? estimate;
    private Rejection? refusal;
    private int refusals;

    // Of the next round alone: it need only make up what the others lack.
    private double wantedPrecision = goal.Precision;

    /// <summary>The last idle window, if it was sound.</summary>
    public TimeRange? LastRest => refusal is null && rounds.Count > 0 ? rounds[^1].After : null;

    /// <summary>The signal that gave the figure, with the noise that it showed.</summary>
    public SignalBehaviour? Learnt => estimate?.Signal;

    private MeterPlan Plan => revised ?? announced;

    /// <summary>Records rounds until the precision is met, the time is up, or a rejection stands.</summary>
    public void Run(ILoad load)
    {
        do
        {
            if (LeadIn())
            {
                LeadOut(pacer.Run(load, Sustain));
            }
        } while (WantsAnotherRound());
    }

    /// <summary>Makes sure of an idle window that ends now.</summary>
    /// <returns>Whether the load is worth running.</returns>
    public bool LeadIn()
    {
        refusal = announced.Refusal;
        if (before is not null || refusal is not null)
        {
            return refusal is null;
        }

        // Half an idle window is enough when the last measurement's is near.
        var shares = goal.WindowSeconds is null && windows.Count == 0 && pacer.Now - earlier?.End < Plan.TotalSeconds;
        var rest = Rest(
            pacer.Now,
            shares ? Math.Max(Plan.IdleSeconds / 2, Planner.LeastIdleSeconds(Plan.Signal, behaviour)) : Plan.IdleSeconds
        );
        refusal = pacer.IsSpoiled ? ReadingValidator.Range(pacer.Since(rest.Start), rest, behaviour) : null;
        windows.Add(
            new MeasurementWindow(MeasurementWindowKind.Idle, rest.Start, rest.End)
            {
                Watts = refusal is null ? IdleWatts(rest) : null,
                Refusal = refusal?.Reason,
            }
        );
        before = refusal is null ? rest : null;
        return refusal is null;
    }

    /// <summary>Records the idle window after a load, and validates the round.</summary>
    public void LeadOut(LoadSpan load)
    {
        var round = new Round(before!.Value, load, Rest(load.EndSeconds, Plan.IdleSeconds));
        refusal = ReadingValidator.Round(pacer.Since(round.Before.Start), round, behaviour);
        if (refusal is null)
        {
            var samples = pacer.Since(earlier?.Start ?? rounds.FirstOrDefault(round).Before.Start);
            var all = NetEstimator.Best(
                samples,
                behaviour,
                [.. rounds, round],
                refusals == 0 ? earlier : null,
                goal.Precision
            );
            (estimate, refusal) = all is null ? (estimate, Rejection.TooFewReadings) : (all, null);
        }

        windows.Add(
            new MeasurementWindow(MeasurementWindowKind.Load, load.StartSeconds, load.EndSeconds)
            {
                Operations = load.Operations,
                Refusal = refusal?.Reason,
            }
        );
        windows.Add(
            new MeasurementWindow(MeasurementWindowKind.Idle, round.After.Start, round.After.End)
            {
                Watts = refusal is null ? IdleWatts(round.After) : null,
                Refusal = refusal?.Reason,
            }
        );
        before = refusal is null ? round.After : null;
        if (refusal is null)
        {
            rounds.Add(round);
        }
    }

    /// <summary>The figure of the accepted rounds. A rejected round after them takes nothing away.</summary>
    public Measurement Result() =>
        estimate is null
            ? new Measurement(null, refusal, windows)
            : Verdict.Of(
                estimate,
                rounds,
                windows,
                OtherChannels.NetWatts(pacer.Sampler, behaviour, estimate.Signal, rounds)
            );

    private bool WantsAnotherRound()
    {
        if (refusal is not null)
        {
            return refusal.IsTransient
                && ++refusals <= MostRetries
                && pacer.Elapsed + Plan.TotalSeconds <= announced.LimitSeconds
                && pacer.Recover();
        }

        var seconds = rounds.Sum(round => round.LoadSeconds);
        var floor =
            ConfidenceInterval.Deviations
            * Math.Sqrt(ErrorBudget.Systematic(estimate!.Signal, estimate.Watts.Value, seconds, rounds.Count))
            / seconds;
        if (
            goal.WindowSeconds is not null
            || rounds.Count == MostRounds
            || estimate.Watts.RelativeError <= goal.Precision
            || estimate.Watts.HalfWidth < NearFloorFactor * floor
        )
        {
            return false;
        }

        // Working out the estimate used the processor, which on a quick source would show as part of the next load.
        before = pacer.Now - rounds[^1].After.End > NegligibleShare * Plan.LoadSeconds ? null : before;

        // Inverse variances add: 1/goal² = 1/have² + 1/next², so next = goal / √(1 − (goal/have)²). Aim is the margin.
        wantedPrecision =
            goal.Precision / Math.Sqrt(1 - Math.Pow(Planner.Aim * goal.Precision / estimate.Watts.RelativeError, 2));
        return Revise(estimate.Watts.Value, laidSeconds: before is null ? null : 0);
    }

    /// <summary>
    /// Keeps the load running as planned, but looks once at its power: a hungry load may stop early, a frugal one needs
    /// longer.
    /// </summary>
    private void Sustain(double began)
    {
        if (goal.WindowSeconds is null && pacer.WaitUntil(began + (Plan.LoadSeconds / 2), MeasurementWindowKind.Load))
        {
            var curve = new EnergyCurve(pacer.Since(before!.Value.Start), Plan.Signal);
            var settled = curve.Settled(new TimeRange(began, pacer.Now));
            if (settled.Count > 2 && IdleWatts(before.Value) is { } idleWatts)
            {
                Revise(EnergyCurve.MeanWatts(settled) - idleWatts, laidSeconds: pacer.Now - began);
            }
        }

        pacer.WaitUntil(began + Plan.LoadSeconds, MeasurementWindowKind.Load);
    }

    /// <summary>Plans the round again, within the time that is left.</summary>
    /// <param name="laidSeconds">How long its load has run; null if its first idle window is still to come.</param>
    private bool Revise(double netWatts, double? laidSeconds)
    {
        // The windows recorded so far suit one signal only.
        var signal = estimate?.Signal.Kind == Plan.Signal.Kind ? estimate.Signal : Plan.Signal;
        var loadWatts = Math.Max(netWatts, MinLoadShare * NoisePrior.ScaleWatts(behaviour));
        var known = (behaviour with { Counter = null, Rate = null, LoadWatts = loadWatts }).With(signal);
        var laid = (laidSeconds + Plan.SettleSeconds + Planner.LeastIdleSeconds(signal, behaviour)) ?? 0;
        var limit = Math.Min(announced.LimitSeconds - pacer.Elapsed + laid, MaxRevisionFactor * announced.TotalSeconds);
        var plan = Planner.Plan(known, new MeterGoal(wantedPrecision, null, limit));
        revised = plan.Refusal is null ? plan : revised;
        return plan.Refusal is null;
    }

    private TimeRange Rest(double start, double seconds)
    {
        pacer.WaitUntil(start + Plan.SettleSeconds + seconds, MeasurementWindowKind.Idle);

        // A coarse counter moves more slowly than planned if idle power has fallen.
        var timeout = pacer.Now + seconds;
        var rest = pacer.Close(start, behaviour.ReadingSeconds);
        while (
            IdleWatts(rest) is null
            && pacer.Now < timeout
            && pacer.WaitUntil(
                pacer.Now + Math.Max(Plan.Signal.EffectivePeriod / 2, MinRecheckSeconds),
                MeasurementWindowKind.Idle
            )
        )
        {
            rest = pacer.Close(start, behaviour.ReadingSeconds);
        }

        return rest;
    }

    private double? IdleWatts(TimeRange rest) =>
        new EnergyCurve(pacer.Since(rest.Start), Plan.Signal).Settled(rest) is { Count: > 1 } settled
            ? EnergyCurve.MeanWatts(settled)
            : null;
}
