namespace Bench.Energy.Estimation;

/// <summary>The measurement of one load, round by round.</summary>
/// <param name="earlier">A recent idle window that may serve the baseline too.</param>
internal sealed class LoadSession(
    MeasurementClock measurementClock,
    SourceBehaviour behaviour,
    MeterGoal goal,
    TimeRange? earlier
)
{
    private const int MaxRetries = 2;
    private const int MaxRounds = 8;
    private const double NegligibleShare = 0.002;

    // More rounds cannot help once the interval is this near to the systematic error.
    private const double NearFloorFactor = 1.15;

    // A load that seems to draw nothing is planned for as drawing this share of idle power.
    private const double MinLoadShare = 0.05;

    // A revised round may last this many times the announced one.
    private const double MaxRevisionFactor = 2;
    private const double MinRecheckSeconds = 0.25;

    private readonly MeterPlan announced = MeasurementPlanner.Plan(behaviour, goal);
    private readonly List<MeasurementRound> rounds = [];
    private readonly List<MeasurementWindow> windows = [];
    private MeterPlan? revised;
    private TimeRange? before;
    private NetPowerEstimate? estimate;
    private Rejection? rejection;
    private int rejectionCount;

    // Of the next round alone: it need only make up what the others lack.
    private double wantedPrecision = goal.Precision;

    /// <summary>The last idle window, if it was sound.</summary>
    public TimeRange? LastIdleWindow => rejection is null && rounds.Count > 0 ? rounds[^1].After : null;

    /// <summary>The signal that gave the figure, with the noise that it showed.</summary>
    public SignalBehaviour? MeasuredSignal => estimate?.Signal;

    private MeterPlan Plan => revised ?? announced;

    /// <summary>Records rounds until the precision is met, the time is up, or a rejection stands.</summary>
    public void Run(ILoad load)
    {
        do
        {
            if (RecordIdleBefore())
            {
                RecordIdleAfter(measurementClock.Run(load, KeepLoadRunning));
            }
        } while (WantsAnotherRound());
    }

    /// <summary>Makes sure of an idle window that ends now.</summary>
    /// <returns>Whether the load is worth running.</returns>
    public bool RecordIdleBefore()
    {
        rejection = announced.Rejection;
        if (before is not null || rejection is not null)
        {
            return rejection is null;
        }

        // Half an idle window is enough when the last measurement's is near.
        var shares =
            goal.WindowSeconds is null && windows.Count == 0 && measurementClock.Now - earlier?.End < Plan.TotalSeconds;
        var rest = RecordIdleWindow(
            measurementClock.Now,
            shares
                ? Math.Max(Plan.IdleSeconds / 2, MeasurementPlanner.MinIdleSeconds(Plan.Signal, behaviour))
                : Plan.IdleSeconds
        );
        rejection = measurementClock.HasFault
            ? ReadingValidator.ValidateRange(measurementClock.SamplesSince(rest.Start), rest, behaviour)
            : null;
        windows.Add(
            new MeasurementWindow(MeasurementWindowKind.Idle, rest.Start, rest.End)
            {
                Watts = rejection is null ? IdleWatts(rest) : null,
                Refusal = rejection?.Reason,
            }
        );
        before = rejection is null ? rest : null;
        return rejection is null;
    }

    /// <summary>Records the idle window after a load, and validates the round.</summary>
    public void RecordIdleAfter(LoadSpan load)
    {
        var round = new MeasurementRound(before!.Value, load, RecordIdleWindow(load.EndSeconds, Plan.IdleSeconds));
        rejection = ReadingValidator.ValidateRound(measurementClock.SamplesSince(round.Before.Start), round, behaviour);
        if (rejection is null)
        {
            var samples = measurementClock.SamplesSince(earlier?.Start ?? rounds.FirstOrDefault(round).Before.Start);
            var all = NetPowerEstimator.EstimateBest(
                samples,
                behaviour,
                [.. rounds, round],
                rejectionCount == 0 ? earlier : null,
                goal.Precision
            );
            (estimate, rejection) = all is null ? (estimate, Rejection.TooFewReadings) : (all, null);
        }

        windows.Add(
            new MeasurementWindow(MeasurementWindowKind.Load, load.StartSeconds, load.EndSeconds)
            {
                Operations = load.Operations,
                Refusal = rejection?.Reason,
            }
        );
        windows.Add(
            new MeasurementWindow(MeasurementWindowKind.Idle, round.After.Start, round.After.End)
            {
                Watts = rejection is null ? IdleWatts(round.After) : null,
                Refusal = rejection?.Reason,
            }
        );
        before = rejection is null ? round.After : null;
        if (rejection is null)
        {
            rounds.Add(round);
        }
    }

    /// <summary>The figure of the accepted rounds. A rejected round after them takes nothing away.</summary>
    public Measurement Result() =>
        estimate is null
            ? new Measurement(null, rejection, windows)
            : MeasurementBuilder.Build(
                estimate,
                rounds,
                windows,
                SecondaryChannels.NetWatts(measurementClock.Sampler, behaviour, estimate.Signal, rounds)
            );

    private bool WantsAnotherRound()
    {
        if (rejection is not null)
        {
            return rejection.IsTransient
                && ++rejectionCount <= MaxRetries
                && measurementClock.Elapsed + Plan.TotalSeconds <= announced.LimitSeconds
                && measurementClock.Recover();
        }

        var seconds = rounds.Sum(round => round.LoadSeconds);
        var floor =
            ConfidenceInterval.Deviations
            * Math.Sqrt(ErrorBudget.SystematicVariance(estimate!.Signal, estimate.Watts.Value, seconds, rounds.Count))
            / seconds;
        if (
            goal.WindowSeconds is not null
            || rounds.Count == MaxRounds
            || estimate.Watts.RelativeError <= goal.Precision
            || estimate.Watts.HalfWidth < NearFloorFactor * floor
        )
        {
            return false;
        }

        // Working out the estimate used the processor, which on a quick source would show as part of the next load.
        before = measurementClock.Now - rounds[^1].After.End > NegligibleShare * Plan.LoadSeconds ? null : before;

        // Inverse variances add: 1/goal² = 1/have² + 1/next², so next = goal / √(1 − (goal/have)²). Aim is the margin.
        wantedPrecision =
            goal.Precision
            / Math.Sqrt(
                1 - Math.Pow(MeasurementPlanner.PrecisionMargin * goal.Precision / estimate.Watts.RelativeError, 2)
            );
        return Replan(estimate.Watts.Value, elapsedLoadSeconds: before is null ? null : 0);
    }

    /// <summary>
    /// Keeps the load running as planned, but looks once at its power: a hungry load may stop early, a frugal one needs
    /// longer.
    /// </summary>
    private void KeepLoadRunning(double began)
    {
        if (
            goal.WindowSeconds is null
            && measurementClock.WaitUntil(began + (Plan.LoadSeconds / 2), MeasurementWindowKind.Load)
        )
        {
            var curve = new EnergyCurve(measurementClock.SamplesSince(before!.Value.Start), Plan.Signal);
            var settled = curve.SettledPoints(new TimeRange(began, measurementClock.Now));
            if (settled.Count > 2 && IdleWatts(before.Value) is { } idleWatts)
            {
                Replan(EnergyCurve.MeanWatts(settled) - idleWatts, elapsedLoadSeconds: measurementClock.Now - began);
            }
        }

        measurementClock.WaitUntil(began + Plan.LoadSeconds, MeasurementWindowKind.Load);
    }

    /// <summary>Plans the round again, within the time that is left.</summary>
    /// <param name="elapsedLoadSeconds">How long its load has run; null if its first idle window is still to come.</param>
    private bool Replan(double netWatts, double? elapsedLoadSeconds)
    {
        // The windows recorded so far suit one signal only.
        var signal = estimate?.Signal.Kind == Plan.Signal.Kind ? estimate.Signal : Plan.Signal;
        var loadWatts = Math.Max(netWatts, MinLoadShare * NoisePrior.ScaleWatts(behaviour));
        var known = (behaviour with { Counter = null, Rate = null, LoadWatts = loadWatts }).With(signal);
        var laid = (elapsedLoadSeconds + Plan.SettleSeconds + MeasurementPlanner.MinIdleSeconds(signal, behaviour))
            ?? 0;
        var limit = Math.Min(
            announced.LimitSeconds - measurementClock.Elapsed + laid,
            MaxRevisionFactor * announced.TotalSeconds
        );
        var plan = MeasurementPlanner.Plan(known, new MeterGoal(wantedPrecision, null, limit));
        revised = plan.Rejection is null ? plan : revised;
        return plan.Rejection is null;
    }

    private TimeRange RecordIdleWindow(double start, double seconds)
    {
        measurementClock.WaitUntil(start + Plan.SettleSeconds + seconds, MeasurementWindowKind.Idle);

        // A coarse counter moves more slowly than planned if idle power has fallen.
        var timeout = measurementClock.Now + seconds;
        var rest = measurementClock.CloseWindow(start, behaviour.ReadingSeconds);
        while (
            IdleWatts(rest) is null
            && measurementClock.Now < timeout
            && measurementClock.WaitUntil(
                measurementClock.Now + Math.Max(Plan.Signal.EffectivePeriod / 2, MinRecheckSeconds),
                MeasurementWindowKind.Idle
            )
        )
        {
            rest = measurementClock.CloseWindow(start, behaviour.ReadingSeconds);
        }

        return rest;
    }

    private double? IdleWatts(TimeRange rest) =>
        new EnergyCurve(measurementClock.SamplesSince(rest.Start), Plan.Signal).SettledPoints(rest)
            is { Count: > 1 } settled
            ? EnergyCurve.MeanWatts(settled)
            : null;
}
