namespace Bench.Energy.Estimation;

/// <summary>Holds a battery gauge's level and rate against each other.</summary>
internal static class GaugeCheck
{
    // A level with a larger step moves in whole per cents. The coarsest step reported otherwise is 54 J.
    private const double MaxStepJoules = 250;

    // A rate is stuck if it moves by less than this share of what the level shows of a load.
    private const double StuckShare = 0.15;

    // A sound gauge's two signals differ by up to this share, and by some deviations of the level's rounding.
    private const double ScaleTolerance = 0.025;
    private const double RoundingDeviations = 2.5;

    // A level sags if it shows this much more of a load than the rate, and hardly any of that excess at rest.
    private const double MinSagShare = 0.12;
    private const double RestShareOfExcess = 0.3;

    /// <summary>Leaves out a signal that is of no use, where the other shows the load.</summary>
    public static SourceBehaviour WithoutUselessSignal(SourceBehaviour behaviour, IReadOnlyList<Sample> samples)
    {
        if (behaviour is not { IsGauge: true, Counter: { } level, Rate: { } rate })
        {
            return behaviour;
        }

        var swing = samples.Max(sample => sample.Watts) - samples.Min(sample => sample.Watts);
        var isStuck = rate.Lag.MeanSeconds is null && swing < StuckShare * behaviour.LoadWatts;
        return isStuck ? behaviour with { Rate = null }
            : level.Step > MaxStepJoules ? behaviour with { Counter = null }
            : behaviour;
    }

    public static IEnumerable<Doubt> Doubts(
        IReadOnlyList<Sample> samples,
        SourceBehaviour behaviour,
        IReadOnlyList<EnergyCurve> curves,
        IReadOnlyList<MeasurementRound> rounds,
        IReadOnlyList<NetPowerEstimate> estimates,
        NetPowerEstimate best
    )
    {
        var doubt = behaviour switch
        {
            { IsGauge: false } => null,
            { Rate: null } => samples.Any(sample => sample.Watts > 0)
                ? Warn("the battery's rate does not follow the load, so the figure rests on its level alone")
                : null,
            { Counter: null } => IsLevelCoarse(samples)
                ? Warn("the battery's level stands still or moves in whole per cents, so its rate alone is used")
                : null,
            _ => Compare(curves, rounds, estimates, best),
        };
        return doubt is null ? [] : [doubt];
    }

    private static bool IsLevelCoarse(IReadOnlyList<Sample> samples)
    {
        var changes = UpdatePeriodEstimator.Changes(samples, SignalKind.Counter);
        return samples.Any(sample => sample.Joules is not null)
            && changes.TrueForAll(change => change.By > MaxStepJoules);
    }

    private static Doubt? Compare(
        IReadOnlyList<EnergyCurve> curves,
        IReadOnlyList<MeasurementRound> rounds,
        IReadOnlyList<NetPowerEstimate> estimates,
        NetPowerEstimate best
    )
    {
        var (level, rate) = (Narrowest(SignalKind.Counter), Narrowest(SignalKind.Rate));
        if (rate is not { Watts.Low: > 0 })
        {
            return null;
        }

        var netTolerance = double.Hypot(level?.IndependentHalfWidth ?? 0, rate.IndependentHalfWidth) / rate.Watts.Value;
        var netExcess = (level?.Watts.Value / rate.Watts.Value) - 1 ?? 0;
        var netParts = Math.Abs(netExcess) > netTolerance + ScaleTolerance;
        var restExcess = (level?.IdleWatts / rate.IdleWatts) - 1;
        if (netParts && netExcess > MinSagShare && restExcess < RestShareOfExcess * netExcess)
        {
            var sag = Warn(
                $"the battery's level shows the load {MeasurementWarning.Offset(netExcess)} its rate "
                    + "and recovers at rest, as when the voltage sags, so the figure rests on the rate"
            );
            return best.Signal.IsCounter ? sag with { Replacement = rate.Watts } : sag;
        }

        // Over whole rounds other work cancels, so a difference of scale shows more sharply than in net figures.
        var (grossExcess, rounding) = GrossExcess(curves, rounds, rate.IdleWatts);
        var grossParts = Math.Abs(grossExcess) > ScaleTolerance + (RoundingDeviations * rounding);
        if (!netParts && !grossParts)
        {
            var isSuspect = Math.Abs(grossExcess) > Math.Max(ScaleTolerance, rounding);
            return isSuspect ? new Doubt(null, (Math.Abs(grossExcess) + rounding) * best.Watts.Value) : null;
        }

        var excess = netParts ? netExcess : grossExcess;
        var rival =
            best.Signal.IsCounter ? rate.Watts
            : netParts ? level!.Watts
            : best.Watts.Times(1 + excess);
        return Warn(
            $"the battery's level reads {MeasurementWarning.Offset(excess)} its rate, and the interval spans both"
        ) with
        {
            Rival = rival,
        };

        NetPowerEstimate? Narrowest(SignalKind kind) =>
            best.Signal.Kind == kind
                ? best
                : estimates.Where(estimate => estimate.Signal.Kind == kind).MinBy(estimate => estimate.Watts.HalfWidth);
    }

    /// <summary>The level's energy beyond the rate's, and the deviation of that, both as shares.</summary>
    private static (double Excess, double Rounding) GrossExcess(
        IReadOnlyList<EnergyCurve> curves,
        IReadOnlyList<MeasurementRound> rounds,
        double idleWatts
    )
    {
        var (level, rate) = (
            curves.Single(curve => curve.Signal.IsCounter),
            curves.Single(curve => !curve.Signal.IsCounter)
        );
        var (byLevel, byRate) = (rounds.Sum(round => Joules(level, round)), rounds.Sum(round => Joules(rate, round)));
        var variance = 2 * rounds.Count * level.Signal.PointVariance(idleWatts);
        return double.IsNaN(byLevel) ? (0, 0) : ((byLevel / byRate) - 1, Math.Sqrt(variance) / byRate);

        double Joules(EnergyCurve curve, MeasurementRound round) =>
            AtEnd(curve, round.After) - AtEnd(curve, round.Before);

        // Both signals are at rest there, so their delays cancel. A coarse level's own settling time is only a bound,
        // and often longer than the rest, so the rate's will do for it.
        double AtEnd(EnergyCurve curve, TimeRange rest)
        {
            var settled = rest.Start + Math.Min(curve.Signal.Lag.SettleSeconds, rate.Signal.Lag.SettleSeconds);
            return
                curve.Points.Where(point => point.Seconds >= settled && point.Seconds <= rest.End).ToList()
                    is [.., var last]
                ? last.Joules + (idleWatts * (rest.End - last.Seconds))
                : double.NaN;
        }
    }

    private static Doubt Warn(string text) => new(new MeasurementWarning(MeasurementWarning.Gauge, text));
}
