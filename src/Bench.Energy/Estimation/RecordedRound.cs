using Bench.Energy.Sources;

namespace Bench.Energy.Estimation;

/// <summary>Estimates a load from readings that were taken without the meter, as in a recording.</summary>
internal static class RecordedRound
{
    /// <summary>The source's step, period and lag are found from these readings alone.</summary>
    /// <param name="readings">Of one channel, in time order and on the round's timeline. They are streamed, and those outside the round are passed over.</param>
    /// <param name="round">If the readings may be stamped early, end the first idle stretch that much before the load.</param>
    public static Measurement Estimate(IEnumerable<Reading> readings, Round round, bool isGauge = false)
    {
        var recording = new Recording();
        foreach (
            var reading in readings
                .SkipWhile(reading => reading.Seconds < round.Before.Start)
                .TakeWhile(reading => reading.Seconds <= round.After.End)
        )
        {
            recording.Add(reading);
        }

        var samples = recording.Within(round.Whole);
        var refusal = Judge.Readings(samples, round.Whole, isGauge, BehaviourFinder.ReadingSeconds(samples));
        var behaviour = refusal is null
            ? BehaviourFinder.Find(samples, [new TimeRange(round.Load.StartSeconds, round.Load.EndSeconds)], isGauge)
            : null;
        refusal ??= behaviour is null
            ? Refusal.Frozen(isGauge, round.Whole.Seconds)
            : Judge.Round(samples, round, behaviour);
        if (
            refusal is null
            && NetEstimator.Best(samples, behaviour!, [round], null, new MeterGoal().Precision) is { } estimate
        )
        {
            var curve = new EnergyCurve(samples, estimate.Signal);
            return Verdict.Of(
                estimate,
                [round],
                Stretches(round, null, rest => EnergyCurve.MeanWatts(curve.Settled(rest))),
                new Dictionary<string, double>()
            );
        }

        refusal ??= Refusal.TooFewReadings;
        return new Measurement(null, refusal, Stretches(round, refusal, _ => null));
    }

    private static Stretch[] Stretches(Round round, Refusal? refusal, Func<TimeRange, double?> idleWatts) =>
        [
            new(StretchKind.Idle, round.Before.Start, round.Before.End) { Watts = idleWatts(round.Before) },
            new(StretchKind.Load, round.Load.StartSeconds, round.Load.EndSeconds)
            {
                Operations = round.Load.Operations,
                Refusal = refusal?.Reason,
            },
            new(StretchKind.Idle, round.After.Start, round.After.End) { Watts = idleWatts(round.After) },
        ];
}
