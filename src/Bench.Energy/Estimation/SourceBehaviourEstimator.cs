using MathNet.Numerics.Statistics;

namespace Bench.Energy.Estimation;

/// <summary>
/// Works out a source's behaviour from samples that hold known pulses of one load and the rest after them.
/// </summary>
internal static class SourceBehaviourEstimator
{
    // A gauge works out its rate apart from its capacity, and the two differ a little.
    private const double GaugeRateGainError = 0.01;

    // The longest moving mean reported of a battery: two minutes, which is fifteen periods of 8 s.
    private const double UnseenGaugeSeconds = 120;
    private const double UnseenGaugePeriods = 15;

    // Smoothing is never taken as known better than this.
    private const double MinSmoothingError = 0.15;

    // A processor stays awake for a moment after its work.
    private const double MinSettleSeconds = 0.2;

    // A signal stands still if it changes in less than this share of its periods.
    private const double ChangingShare = 0.7;

    // Added to every settling time, for the jitter of updates.
    private const double MarginPeriods = 0.25;

    // Where nothing has settled yet, idle power is taken from this many of the latest points.
    private const int UnsettledIdlePoints = 3;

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
        var counter = UpdatePeriodEstimator.OfCounter(samples, poll, load);
        var rate = UpdatePeriodEstimator.OfRate(samples, poll, load);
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
            .Signals.Select(signal =>
                (Signal: signal, Fit: StepResponseFit.Fit(new EnergyCurve(samples, signal), loads))
            )
            .ToList();
        foreach (var (signal, fit) in fits)
        {
            // A signal that does not show the load is taken to be as slow as one that does. If none does, its lag is at
            // least the load's length, and for a gauge the longest that is known.
            var slowestSeen = fits.Max(other => other.Fit?.Responses.Max(response => SettleSeconds(response, 1)));
            var gaugeLag = isGauge ? Math.Min(UnseenGaugePeriods * signal.EffectivePeriod, UnseenGaugeSeconds) : 0;
            var unseen = slowestSeen ?? Math.Max(load.Seconds, gaugeLag);
            var lag = fit is { } seen ? LagOf(signal, seen.Responses) : new Lag(unseen + signal.EffectivePeriod);
            lag = lag with { SettleSeconds = lag.SettleSeconds + MarginSeconds(signal, samples) };
            behaviour = behaviour.With(signal with { Lag = lag });
        }

        var loadWatts = fits.Select(fit => fit.Fit?.Watts).LastOrDefault(watts => watts is not null);
        var rest = new TimeRange(load.End, samples[^1].Seconds);
        behaviour = behaviour with { LoadWatts = loadWatts, PulseTurbo = fits[^1].Fit?.Turbo };
        var useful = GaugeCheck.WithoutUselessSignal(behaviour, samples);
        return WithIdle(useful, samples, rest);
    }

    public static double ReadingSeconds(IReadOnlyList<Sample> samples) =>
        samples.Count < 2 ? 0 : samples.Zip(samples.Skip(1), (early, late) => late.Seconds - early.Seconds).Median();

    private static double MarginSeconds(SignalBehaviour signal, IReadOnlyList<Sample> samples)
    {
        // A value that stands still is taken as updated once a period, which may be up to a period early.
        var changingSeconds = UpdatePeriodEstimator.Changes(samples, signal.Kind).Count * signal.EffectivePeriod;
        var standsStill =
            !signal.IsCoarse
            && !signal.AlwaysMoves
            && changingSeconds < ChangingShare * (samples[^1].Seconds - samples[0].Seconds);
        var periods = standsStill ? 1 + MarginPeriods : MarginPeriods;
        return Math.Max(MinSettleSeconds, signal.PollSeconds + (signal.EffectivePeriod * periods));
    }

    private static Lag LagOf(SignalBehaviour signal, IReadOnlyList<StepResponse> plausible)
    {
        var best = plausible[0];
        var undone = signal.IsCounter ? 0 : best.DeconvolutionSeconds(signal.EffectivePeriod);
        var memoryLeft = signal.IsCounter ? best.MeanFilterDelay : best.Averaging / 2;
        return new Lag(plausible.Max(response => SettleSeconds(response, LeftShare(response))))
        {
            MeanSeconds = Math.Max(0, best.Delay + best.MeanFilterDelay),
            LongestMeanSeconds = plausible.Max(response => response.Delay + response.MeanFilterDelay),
            DeconvolutionSeconds = undone,
            ResidualSmoothingSeconds = plausible.Any(response => response.MeanFilterDelay == 0) ? 0 : memoryLeft,
        };

        // Undoing with weight u a smoothing that needs u′ leaves |1 − u/u′| of it.
        double LeftShare(StepResponse response) =>
            undone == 0
                ? 1
                : Math.Clamp(
                    Math.Abs(1 - (undone / response.DeconvolutionSeconds(signal.EffectivePeriod))),
                    MinSmoothingError,
                    1
                );
    }

    /// <summary>
    /// The share s·e^(−t/τ) falls to the remainder r at t = τ·ln(s/r), after the delay and moving mean.
    /// </summary>
    /// <param name="leftShare">How much of the exponential smoothing is not undone.</param>
    private static double SettleSeconds(StepResponse response, double leftShare) =>
        Math.Max(
            0,
            response.Delay + response.Averaging + (response.Smoothing * Math.Log(leftShare / Lag.SettlingTolerance))
        );

    private static SourceBehaviour WithIdle(SourceBehaviour behaviour, IReadOnlyList<Sample> samples, TimeRange rest)
    {
        var curves = behaviour.Signals.Select(signal => new EnergyCurve(samples, signal)).ToList();
        var fullest = curves.Select(curve => curve.SettledPoints(rest)).MaxBy(settled => settled.Count)!;

        var lately =
            fullest.Count > 1
                ? fullest
                : [.. curves.MaxBy(curve => curve.Points.Count)!.Points.TakeLast(UnsettledIdlePoints)];
        behaviour = behaviour with { IdleWatts = Math.Max(0, EnergyCurve.MeanWatts(lately)) };
        foreach (var curve in curves)
        {
            var noise = curve.SettledPoints(rest) is { Count: > 1 } settled
                ? new IdleBaselineRegression([settled], curve.Signal, behaviour).Noise
                : NoisePrior.Typical(behaviour);
            behaviour = behaviour.With(curve.Signal with { Noise = noise });
        }

        return behaviour;
    }
}
