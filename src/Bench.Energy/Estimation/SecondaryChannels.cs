namespace Bench.Energy.Estimation;

/// <summary>Net watts on the channels beside the first, which are taken to lag as it does.</summary>
internal static class SecondaryChannels
{
    /// <param name="first">The signal that gave the first channel's figure.</param>
    public static Dictionary<string, double> NetWatts(
        Sampler sampler,
        SourceBehaviour behaviour,
        SignalBehaviour first,
        IReadOnlyList<MeasurementRound> rounds
    )
    {
        var watts = new Dictionary<string, double>();
        for (var channel = 1; channel < sampler.Info.Channels.Count; channel++)
        {
            var samples = sampler.Within(new TimeRange(rounds[0].Before.Start, rounds[^1].After.End), channel);
            var readingSeconds = SourceBehaviourEstimator.ReadingSeconds(samples);
            var rejections = rounds.Select(round =>
                ReadingValidator.ValidateReadings(
                    sampler.Within(round.Whole, channel),
                    round.Whole,
                    isGauge: false,
                    readingSeconds
                )
            );
            if (rejections.Any(rejection => rejection is not null))
            {
                continue;
            }

            // A channel that is reported less often than it is updated may be a period older than its stamp.
            var signal = first with
            {
                Step = 0,
                AlwaysMoves = false,
                PeriodSeconds = Math.Max(first.PeriodSeconds, readingSeconds),
                Lag = first.Lag with { SettleSeconds = first.Lag.SettleSeconds + first.PeriodSeconds },
            };
            var known = behaviour with
            {
                Counter = signal with { Kind = SignalKind.Counter },
                Rate = signal with { Kind = SignalKind.Rate },
            };
            var choice = new EstimateChoice(Precision: 1, PrefersPlateau: true);
            if (LoadAnalysis.Of(samples, known with { IsGauge = false }, rounds, earlier: [], choice) is { } analysis)
            {
                watts[sampler.Info.Channels[channel].Name] = analysis.Watts.Value;
            }
        }

        return watts;
    }
}
