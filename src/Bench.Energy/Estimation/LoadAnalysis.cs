namespace Bench.Energy.Estimation;

/// <summary>The figure of some rounds, after each part of the evidence has been held against the others.</summary>
/// <param name="Estimate">The estimate that was chosen.</param>
/// <param name="Watts">Its power, with an interval that also holds the rounds that disagree with it.</param>
/// <param name="Rounds">Those that count, each with its own estimate.</param>
internal sealed record LoadAnalysis(
    NetPowerEstimate Estimate,
    ConfidenceInterval Watts,
    IReadOnlyList<(MeasurementRound Round, NetPowerEstimate Estimate)> Rounds
)
{
    // Even a steady load's power differs by this share from one round to the next.
    private const double RoundToleranceShare = 0.02;

    /// <summary>What more rounds would not settle. Each has widened <see cref="FinalWatts"/>.</summary>
    public IReadOnlyList<Doubt> Doubts { get; init; } = [];

    public ConfidenceInterval FinalWatts => Doubts.Aggregate(Watts, (watts, doubt) => doubt.ApplyTo(watts));

    /// <summary>Null where no signal has enough settled points.</summary>
    /// <param name="earlier">Idle windows before the first round.</param>
    public static LoadAnalysis? Of(
        IReadOnlyList<Sample> samples,
        SourceBehaviour behaviour,
        IReadOnlyList<MeasurementRound> rounds,
        IReadOnlyList<TimeRange> earlier,
        EstimateChoice choice
    )
    {
        var curves = behaviour.Signals.Select(signal => new EnergyCurve(samples, signal)).ToList();
        var estimators = curves
            .Select(curve => NetPowerEstimator.For(curve, behaviour, rounds, earlier, choice.PrefersPlateau))
            .OfType<NetPowerEstimator>()
            .ToList();
        var estimates = estimators.SelectMany(estimator => estimator.Estimates()).ToList();
        if (choice.Among(estimates, behaviour) is not { } best)
        {
            return null;
        }

        var chosen = estimators.Single(estimator => estimator.Kind == best.Signal.Kind);
        var each = rounds
            .Select(
                (round, index) =>
                    (Round: round, Estimate: rounds.Count == 1 ? best : chosen.OfRound(index, best.IsPlateau))
            )
            .ToList();
        var middle = each.OrderBy(one => one.Estimate.Watts.Value).ElementAt((each.Count - 1) / 2).Estimate;
        var agreeing = each.FindAll(one => Agree(one.Estimate, middle));
        if (agreeing.Count < each.Count && 2 * agreeing.Count > each.Count)
        {
            return Of(samples, behaviour, agreeing.ConvertAll(one => one.Round), earlier, choice);
        }

        var watts =
            agreeing.Count == each.Count
                ? best.Watts
                : each.Aggregate(best.Watts, (all, one) => all.Holding(one.Estimate.Watts));
        var gauge = GaugeCheck.Doubts(samples, behaviour, curves, rounds, estimates, best).ToList();
        var level = estimators.Find(estimator =>
            estimator.Kind == SignalKind.Counter && behaviour is { IsGauge: true, Device: null } && gauge.Count == 0
        );
        var warming = choice.IsSteady
            ? WarmingCheck.Doubts(behaviour, chosen, level, rounds, estimates, best, choice)
            : [];
        return new LoadAnalysis(best, watts, each) { Doubts = [.. gauge, .. warming] };
    }

    /// <summary>Gives the windows their own watts, or rejects the figure if its interval reaches zero.</summary>
    public Measurement ToMeasurement(
        IEnumerable<MeasurementWindow> windows,
        IReadOnlyDictionary<string, double> otherChannelWatts
    )
    {
        var watts = FinalWatts;
        var refusal = watts.Low > 0 ? null : Rejection.NotAboveZero(watts);
        var energy = new LoadEnergy(
            watts,
            Estimate.IdleWatts - Doubts.Sum(doubt => doubt.RaisedRestWatts),
            Rounds.Sum(one => one.Round.LoadSeconds),
            Rounds.Sum(one => one.Round.Load.Operations),
            Estimate.Signal.Kind
        )
        {
            ScatterError = Watts.RelativeError,
            OtherChannelWatts = otherChannelWatts,
            Warnings =
            [
                .. Doubts
                    .Select(doubt => doubt.Warning)
                    .OfType<MeasurementWarning>()
                    .DistinctBy(warning => warning.Code),
            ],
        };
        return new Measurement(refusal is null ? energy : null, refusal, [.. windows.Select(Complete)]);

        MeasurementWindow Complete(MeasurementWindow window)
        {
            if (window is not { Kind: MeasurementWindowKind.Load, Refusal: null })
            {
                return window;
            }

            var own = Rounds.FirstOrDefault(one => one.Round.Load.StartSeconds == window.StartSeconds).Estimate;
            var reason = own is null ? "its power is contradicted by the case's other windows" : refusal?.Reason;
            return reason is null
                ? window with
                {
                    Watts = own!.Watts.Value + own.IdleWatts,
                }
                : window with
                {
                    Refusal = reason,
                };
        }
    }

    private static bool Agree(NetPowerEstimate one, NetPowerEstimate other) =>
        Math.Abs(one.Watts.Value - other.Watts.Value)
        <= double.Hypot(one.Watts.HalfWidth, other.Watts.HalfWidth)
            + (RoundToleranceShare * Math.Abs(other.Watts.Value));
}

/// <summary>A reason to trust a figure less. A small one widens the interval without a warning.</summary>
/// <param name="ExtraWatts">Added to the half-width, as an independent error.</param>
internal sealed record Doubt(MeasurementWarning? Warning, double ExtraWatts = 0)
{
    /// <summary>A rival figure that is as well supported. The result lies between the two, and spans both.</summary>
    public ConfidenceInterval? Rival { get; init; }

    /// <summary>A figure that the evidence supports better.</summary>
    public ConfidenceInterval? Replacement { get; init; }

    /// <summary>Sustained power that the windows were too short to show.</summary>
    public double AddedWatts { get; init; }

    /// <summary>How far the idle windows were above the true rest.</summary>
    public double RaisedRestWatts { get; init; }

    public ConfidenceInterval ApplyTo(ConfidenceInterval watts)
    {
        watts = Replacement ?? watts;
        var spanned = Rival is null
            ? watts
            : (watts with { Value = (watts.Value + Rival.Value) / 2, HalfWidth = 0 }).Holding(watts).Holding(Rival);
        return new(spanned.Value + AddedWatts, double.Hypot(spanned.HalfWidth, ExtraWatts));
    }
}
