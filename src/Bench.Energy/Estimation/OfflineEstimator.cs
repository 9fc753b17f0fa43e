using Bench.Energy.Sources;

namespace Bench.Energy.Estimation;

/// <summary>Estimates a load from readings that were taken without the meter, as in a recording.</summary>
internal static class OfflineEstimator
{
    /// <summary>The source's step, period and lag are found from these readings alone.</summary>
    /// <param name="readings">
    /// Of one channel, in time order and on the round's timeline. They are streamed, and those outside the round are
    /// passed over.
    /// </param>
    /// <param name="round">
    /// If the readings may be stamped early, end the first idle window that much before the load.
    /// </param>
    public static Measurement Estimate(IEnumerable<Reading> readings, MeasurementRound round, bool isGauge = false)
    {
        var recording = new SampleBuffer();
        foreach (
            var reading in readings
                .SkipWhile(reading => reading.Seconds < round.Before.Start)
                .TakeWhile(reading => reading.Seconds <= round.After.End)
        )
        {
            recording.Add(reading);
        }

        var samples = recording.Within(round.Whole);
        var refusal = ReadingValidator.ValidateReadings(
            samples,
            round.Whole,
            isGauge,
            SourceBehaviourEstimator.ReadingSeconds(samples)
        );
        var behaviour = refusal is null
            ? SourceBehaviourEstimator.Find(
                samples,
                [new TimeRange(round.Load.StartSeconds, round.Load.EndSeconds)],
                isGauge
            )
            : null;
        refusal ??= behaviour is null
            ? Rejection.Frozen(isGauge, round.Whole.Seconds)
            : ReadingValidator.ValidateRound(samples, round, behaviour);
        var choice = new EstimateChoice(MeterGoal.DefaultPrecision, PrefersPlateau: false);
        if (refusal is null && LoadAnalysis.Of(samples, behaviour!, [round], earlier: [], choice) is { } analysis)
        {
            var curve = new EnergyCurve(samples, analysis.Estimate.Signal);
            return analysis.ToMeasurement(
                Windows(round, null, rest => EnergyCurve.MeanWatts(curve.SettledPoints(rest))),
                new Dictionary<string, double>()
            );
        }

        refusal ??= Rejection.TooFewReadings;
        return new Measurement(null, refusal, Windows(round, refusal, _ => null));
    }

    private static MeasurementWindow[] Windows(
        MeasurementRound round,
        Rejection? refusal,
        Func<TimeRange, double?> idleWatts
    ) =>
        [
            new(MeasurementWindowKind.Idle, round.Before.Start, round.Before.End) { Watts = idleWatts(round.Before) },
            new(MeasurementWindowKind.Load, round.Load.StartSeconds, round.Load.EndSeconds)
            {
                Operations = round.Load.Operations,
                Refusal = refusal?.Reason,
            },
            new(MeasurementWindowKind.Idle, round.After.Start, round.After.End) { Watts = idleWatts(round.After) },
        ];
}
