using MathNet.Numerics.Statistics;

namespace Bench.Energy.Estimation;

/// <summary>Works out a source's behaviour from samples that hold known pulses of one load and the rest after them.</summary>
internal static class BehaviourFinder
{
    // A gauge works out its rate apart from its capacity, and the two differ a little.
    private const double GaugeRateGainError = 0.01;

    // The longest moving mean reported of a battery: two minutes, which is fifteen periods of 8 s.
    private const double UnseenGaugeSeconds = 120;
    private const double UnseenGaugePeriods = 15;

    // Smoothing is never taken as known better than this.
    private const double LeastSmoothingError = 0.15;

    // A processor stays awake for a moment after its work.
    private const double LeastSettleSeconds = 0.2;

    /// <returns>Null where nothing changed.</returns>
    public static SourceBehaviour? Find(
        IReadOnlyList<Sample> samples,
        TimeRange[] loads,
        bool isGauge,
        double? pollSeconds = null
    )
    {
        var load = loads[^1];
        var readingSeconds = ReadingSeconds(samples);
        var poll = Math.Min(pollSeconds ?? readingSeconds, readingSeconds);
        var (counter, rate) = (
            UpdatePeriodEstimator.OfCounter(samples, poll),
            UpdatePeriodEstimator.OfRate(samples, poll, load)
        );
        if (counter is null && rate is null)
        {
            return null;
        }

        var behaviour = new SourceBehaviour(
            counter,
            rate is null ? null : rate with { GainError = isGauge ? GaugeRateGainError : 0 },
            isGauge,
            readingSeconds
        );
        var fits = behaviour
            .Signals.Select(signal => (Signal: signal, Fit: ResponseFit.Of(new EnergyCurve(samples, signal), loads)))
            .ToList();
        foreach (var (signal, fit) in fits)
        {
            // A signal that does not show the load is taken to be no quicker than one that does, or else than the load was long and gauges are slow.
            var unseen = fits.Max(other => other.Fit?.Responses.Max(response => SettleSeconds(response, 1)))
                ?? Math.Max(
                    load.Seconds,
                    isGauge ? Math.Min(UnseenGaugePeriods * signal.EffectivePeriod, UnseenGaugeSeconds) : 0
                );
            var lag = fit is { } seen ? LagOf(signal, seen.Responses) : new Lag(unseen + signal.EffectivePeriod);
            behaviour = behaviour.With(
                signal with
                {
                    Lag = lag with { SettleSeconds = lag.SettleSeconds + MarginSeconds(signal, samples) },
                }
            );
        }

        return WithIdle(
            behaviour with
            {
                LoadWatts = fits.Select(fit => fit.Fit?.Watts).LastOrDefault(watts => watts is not null),
            },
            samples,
            new TimeRange(load.End, samples[^1].Seconds)
        );
    }

    public static double ReadingSeconds(IReadOnlyList<Sample> samples) =>
        samples.Count < 2 ? 0 : samples.Zip(samples.Skip(1), (early, late) => late.Seconds - early.Seconds).Median();

    private static double MarginSeconds(SignalBehaviour signal, IReadOnlyList<Sample> samples)
    {
        // A value that stands still is taken as renewed on the beat, which may be up to a period early.
        var standsStill =
            !signal.IsCoarse
            && UpdatePeriodEstimator.Changes(samples, signal.Kind).Count * signal.EffectivePeriod
                < 0.7 * (samples[^1].Seconds - samples[0].Seconds);
        return Math.Max(
            LeastSettleSeconds,
            signal.PollSeconds + (signal.EffectivePeriod * (standsStill ? 1.25 : 0.25))
        );
    }

    private static Lag LagOf(SignalBehaviour signal, IReadOnlyList<Response> plausible)
    {
        var best = plausible[0];
        var undone = signal.IsCounter ? 0 : best.UndoingSeconds(signal.EffectivePeriod);
        return new Lag(plausible.Max(response => SettleSeconds(response, LeftShare(response))))
        {
            MeanSeconds = Math.Max(0, best.Delay + best.Memory),
            LongestMeanSeconds = plausible.Max(response => response.Delay + response.Memory),
            UndoneSeconds = undone,
            MemorySeconds =
                plausible.Any(response => response.Memory == 0) ? 0
                : signal.IsCounter ? best.Memory
                : best.Averaging / 2,
        };

        double LeftShare(Response response) =>
            undone == 0
                ? 1
                : Math.Clamp(
                    Math.Abs(1 - (undone / response.UndoingSeconds(signal.EffectivePeriod))),
                    LeastSmoothingError,
                    1
                );
    }

    /// <param name="leftShare">How much of the exponential smoothing is not undone.</param>
    private static double SettleSeconds(Response response, double leftShare) =>
        Math.Max(0, response.Delay + response.Averaging + (response.Smoothing * Math.Log(leftShare / Lag.Remainder)));

    private static SourceBehaviour WithIdle(SourceBehaviour behaviour, IReadOnlyList<Sample> samples, TimeRange rest)
    {
        var curves = behaviour.Signals.Select(signal => new EnergyCurve(samples, signal)).ToList();
        var fullest = curves.Select(curve => curve.Settled(rest)).MaxBy(settled => settled.Count)!;

        // Where nothing has settled yet, the last values are the nearest to idle.
        var lately = fullest.Count > 1 ? fullest : [.. curves.MaxBy(curve => curve.Points.Count)!.Points.TakeLast(3)];
        behaviour = behaviour with { IdleWatts = Math.Max(0, EnergyCurve.MeanWatts(lately)) };
        foreach (var curve in curves)
        {
            var noise = curve.Settled(rest) is { Count: > 1 } settled
                ? new Baseline([settled], curve.Signal, behaviour).Noise
                : NoisePrior.Typical(behaviour);
            behaviour = behaviour.With(curve.Signal with { Noise = noise });
        }

        return behaviour;
    }
}
