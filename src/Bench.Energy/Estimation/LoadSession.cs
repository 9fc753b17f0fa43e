namespace Bench.Energy.Estimation;

/// <summary>The measurement of one load, round by round.</summary>
/// <param name="earlier">The idle windows of the last measurements, oldest first. They serve the baseline too.</param>
internal sealed class LoadSession(
    MeasurementClock measurementClock,
    SourceBehaviour behaviour,
    MeterGoal goal,
    IReadOnlyList<TimeRange> earlier
)
{
    private const int MaxRetries = 2;
    private const int MaxRounds = 8;

    /// <summary>An idle window still borders the next load after this much work of our own.</summary>
    public const double MaxOwnWorkSeconds = 1.5;

    // More rounds cannot help once the interval is this near to the systematic error.
    private const double NearFloorFactor = 1.15;

    // A load that seems to draw nothing is planned for as drawing this share of idle power.
    private const double MinLoadShare = 0.05;

    // A revised round may last this many times the announced measurement.
    private const double MaxRevisionFactor = 2;
    private const double MinRecheckSeconds = 0.25;

    private readonly MeterPlan announced = MeasurementPlanner.Plan(behaviour, goal);
    private readonly List<MeasurementRound> rounds = [];
    private readonly List<MeasurementWindow> windows = [];
    private MeterPlan? revised;
    private TimeRange? before;
    private double restClosed;
    private double ownWorkSeconds;
    private bool runsLoad;
    private LoadAnalysis? analysis;
    private Rejection? rejection;
    private int rejectionCount;

    // Of the next round alone: it need only make up what the others lack.
    private double wantedPrecision = goal.Precision;

    /// <summary>The last idle window, if it was sound.</summary>
    public TimeRange? LastIdleWindow => rejection is null && rounds.Count > 0 ? rounds[^1].After : null;

    /// <summary>The signal that gave the figure, with the noise that it showed.</summary>
    public SignalBehaviour? MeasuredSignal => analysis?.Estimate.Signal;

    private MeterPlan Plan => revised ?? announced;

    private bool NeedsConfirming =>
        runsLoad
        && goal.WindowSeconds is null
        && rounds is [{ LoadSeconds: < MeasurementPlanner.MinLoneLoadSeconds - 1 }];

    /// <summary>Records rounds until the precision is met, the time is up, or a rejection stands.</summary>
    public void Run(ILoad load)
    {
        runsLoad = true;
        do
        {
            if (RecordIdleBefore())
            {
                var warmUp = WarmUp(load);
                var span = measurementClock.Run(load, began => KeepLoadRunning(warmUp?.StartSeconds ?? began, began));
                RecordIdleAfter(span, span.StartSeconds - warmUp?.StartSeconds ?? 0);
            }
        } while (WantsAnotherRound());
    }

    /// <summary>Makes sure of an idle window that ends now.</summary>
    /// <returns>Whether the load is worth running.</returns>
    public bool RecordIdleBefore()
    {
        rejection = announced.Rejection;
        if (rejection is not null)
        {
            return false;
        }

        if (windows.Count == 0 && goal.SharesRest && earlier is [.., var shared] && IdleWatts(shared) is not null)
        {
            (before, restClosed) = (shared, shared.End + behaviour.ReadingSeconds);
        }

        ownWorkSeconds = Math.Max(0, measurementClock.Now - restClosed);
        if (before is not null && ownWorkSeconds <= MaxOwnWorkSeconds)
        {
            return true;
        }

        // Half an idle window is enough when the last measurement's is near.
        var isNear =
            goal.WindowSeconds is null
            && windows.Count == 0
            && earlier is [.., var last]
            && measurementClock.Now - last.End < Math.Min(Plan.TotalSeconds, LoadMeter.SharedForSeconds);
        var least = Math.Max(MeasurementPlanner.MinIdleSeconds(Plan.Signal, behaviour), Plan.Settling.LeastIdleSeconds);
        var rest = RecordIdleWindow(
            measurementClock.Now,
            isNear ? Math.Max(Plan.IdleSeconds / 2, least) : Plan.IdleSeconds
        );
        rejection = measurementClock.HasFault
            ? ReadingValidator.ValidateRange(
                measurementClock.SamplesSince(rest.Start - Plan.Settling.CoolDownSeconds),
                rest,
                behaviour
            )
            : null;
        AddIdleWindow(rest);
        ownWorkSeconds = 0;
        return rejection is null;
    }

    /// <summary>Records the idle window after a load, and validates the round.</summary>
    public void RecordIdleAfter(LoadSpan load, double warmUpSeconds = 0)
    {
        var round = new MeasurementRound(before!.Value, load, RecordIdleWindow(load.EndSeconds, Plan.IdleSeconds))
        {
            WarmUpSeconds = warmUpSeconds,
            OwnWorkSeconds = ownWorkSeconds,
        };
        rejection = ReadingValidator.ValidateRound(measurementClock.SamplesSince(round.Before.Start), round, behaviour);
        if (rejection is null)
        {
            var all = Analyse([.. rounds, round]);
            (analysis, rejection) = all is null ? (analysis, Rejection.TooFewReadings) : (all, null);
        }

        windows.Add(
            new MeasurementWindow(MeasurementWindowKind.Load, load.StartSeconds, load.EndSeconds)
            {
                Operations = load.Operations,
                Refusal = rejection?.Reason,
            }
        );
        AddIdleWindow(round.After);
        if (rejection is null)
        {
            rounds.Add(round);
        }
    }

    /// <summary>The figure of the accepted rounds. A rejected round after them takes nothing away.</summary>
    public Measurement Result()
    {
        if (analysis is null || (NeedsConfirming && rejection is not null))
        {
            var unconfirmed = windows.Select(window =>
                window is { Kind: MeasurementWindowKind.Load, Refusal: null }
                    ? window with
                    {
                        Refusal = "no second window confirmed it",
                    }
                    : window
            );
            return new Measurement(null, rejection, [.. unconfirmed]);
        }

        MeasurementRound[] counted = [.. analysis.Rounds.Select(one => one.Round)];
        return analysis.ToMeasurement(
            windows,
            SecondaryChannels.NetWatts(measurementClock.Sampler, behaviour, analysis.Estimate.Signal, counted)
        );
    }

    private LoadAnalysis? Analyse(MeasurementRound[] all)
    {
        List<TimeRange> extra = rejectionCount == 0 ? [.. earlier.Where(rest => rest != all[0].Before)] : [];
        var prefersPlateau = goal.IsSteady && (runsLoad || behaviour.Device is { SettlesAtOnce: false });
        return LoadAnalysis.Of(
            measurementClock.SamplesSince(extra.FirstOrDefault(all[0].Before).Start),
            behaviour,
            all,
            extra,
            new EstimateChoice(goal.Precision, prefersPlateau, goal.IsSteady)
        );
    }

    private bool WantsAnotherRound()
    {
        if (rejection is not null)
        {
            var retry = Plan with { Rounds = 1, SharesRest = false };
            return rejection.IsTransient
                && ++rejectionCount <= MaxRetries
                && measurementClock.Elapsed + retry.TotalSeconds <= announced.LimitSeconds
                && measurementClock.Recover();
        }

        if (NeedsConfirming)
        {
            return true;
        }

        var (watts, signal) = (analysis!.Watts, analysis.Estimate.Signal);
        var seconds = rounds.Sum(round => round.LoadSeconds);
        var floor =
            ConfidenceInterval.Deviations
            * Math.Sqrt(ErrorBudget.SystematicVariance(signal, watts.Value, seconds, rounds.Count))
            / seconds;
        if (
            goal.WindowSeconds is not null
            || rounds.Count == MaxRounds
            || watts.RelativeError <= goal.Precision
            || watts.HalfWidth < NearFloorFactor * floor
        )
        {
            return false;
        }

        // Inverse variances add: 1/goal² = 1/have² + 1/next², so next = goal / √(1 − (goal/have)²). Aim is the margin.
        wantedPrecision =
            goal.Precision
            / Math.Sqrt(1 - Math.Pow(MeasurementPlanner.PrecisionMargin * goal.Precision / watts.RelativeError, 2));
        return Replan(watts.Value, busySeconds: 0);
    }

    // The work is started anew afterwards, so that operations at a boosted clock are not counted.
    private LoadSpan? WarmUp(ILoad load) =>
        Plan.Settling.WarmUpSeconds is > 0 and var seconds
            ? measurementClock.Run(load, began =>
                measurementClock.WaitUntil(began + seconds, MeasurementWindowKind.Load)
            )
            : null;

    /// <summary>
    /// Keeps the load running as planned, but looks once at the power of a long one: a hungry load may stop early, a
    /// frugal one needs longer.
    /// </summary>
    private void KeepLoadRunning(double busySince, double began)
    {
        if (
            goal.WindowSeconds is null
            && Plan.LoadSeconds >= MeasurementPlanner.MinLoneLoadSeconds
            && measurementClock.WaitUntil(began + (Plan.LoadSeconds / 2), MeasurementWindowKind.Load)
        )
        {
            var curve = new EnergyCurve(measurementClock.SamplesSince(before!.Value.Start), Plan.Signal);
            var settled = curve.SettledPoints(new TimeRange(busySince, measurementClock.Now));
            if (settled.Count > 2 && IdleWatts(before.Value) is { } idleWatts)
            {
                Replan(EnergyCurve.MeanWatts(settled) - idleWatts, measurementClock.Now - busySince);
            }
        }

        measurementClock.WaitUntil(began + Plan.LoadSeconds, MeasurementWindowKind.Load);
    }

    /// <summary>Plans the round again, within the time that is left.</summary>
    /// <param name="busySeconds">How long its work has run already.</param>
    private bool Replan(double netWatts, double busySeconds)
    {
        // The windows recorded so far suit one signal only.
        var signal = MeasuredSignal?.Kind == Plan.Signal.Kind ? MeasuredSignal : Plan.Signal;
        var known = behaviour with { LoadWatts = Math.Max(netWatts, MinLoadShare * NoisePrior.ScaleWatts(behaviour)) };
        var limit = Math.Min(
            announced.LimitSeconds - measurementClock.Elapsed + busySeconds,
            MaxRevisionFactor * announced.TotalSeconds
        );
        var next = new MeterGoal(wantedPrecision, null, limit) { SharesRest = true };
        var plan = MeasurementPlanner.Revise(known, signal, Plan.Settling, next, needsConfirming: rounds.Count == 0);
        revised = plan.Rejection is null ? plan : revised;
        return plan.Rejection is null;
    }

    /// <param name="workEnded">The window itself starts once the device has cooled.</param>
    private TimeRange RecordIdleWindow(double workEnded, double seconds)
    {
        measurementClock.WaitUntil(workEnded + Plan.Settling.RestSeconds + seconds, MeasurementWindowKind.Idle);
        var start = Math.Min(workEnded + Plan.Settling.CoolDownSeconds, measurementClock.Now);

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

        restClosed = measurementClock.Now;
        return rest;
    }

    private void AddIdleWindow(TimeRange rest)
    {
        windows.Add(
            new MeasurementWindow(MeasurementWindowKind.Idle, rest.Start, rest.End)
            {
                Watts = rejection is null ? IdleWatts(rest) : null,
                Refusal = rejection?.Reason,
            }
        );
        before = rejection is null ? rest : null;
    }

    private double? IdleWatts(TimeRange rest) =>
        new EnergyCurve(measurementClock.SamplesSince(rest.Start), Plan.Signal).SettledPoints(rest)
            is { Count: > 1 } settled
            ? EnergyCurve.MeanWatts(settled)
            : null;
}
