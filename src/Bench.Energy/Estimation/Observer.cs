namespace Bench.Energy.Estimation;

/// <summary>What watching a source gave: either <paramref name="Behaviour"/> or <paramref name="Refusal"/>.</summary>
internal sealed record Observation(SourceBehaviour? Behaviour, Refusal? Refusal)
{
    /// <summary>The idle stretch that ended it.</summary>
    public TimeRange? Rest { get; init; }
}

/// <summary>Learns a source's behaviour from one pulse of load, which lasts only as long as the source is slow.</summary>
internal sealed class Observer(Pacer pacer, ILoad probe, double limitSeconds)
{
    private const int Attempts = 3;
    private const int WantedChanges = 8;
    private const double LeadSeconds = 2;
    private const double LeastLoadSeconds = 2;
    private const double LoadShare = 0.3;

    // Two of the longest periods known, for a gauge and for anything else.
    private const double GaugePatienceSeconds = 130;
    private const double MeterPatienceSeconds = 20;

    private bool IsGauge => pacer.Sampler.Info.IsGauge;

    /// <summary>The longest that observing takes. A source too slow to show itself within a few windows is of no use with them.</summary>
    public static double LimitSeconds(MeterGoal goal) => goal.LimitSeconds ?? (goal.WindowSeconds is { } window ? Math.Clamp(6 * window, 50, 660) : 660);

    public Observation Observe()
    {
        for (var attempt = 1; ; attempt++)
        {
            var observation = Attempt();
            if (observation.Refusal is not { MayPass: true } || attempt == Attempts || pacer.Elapsed > limitSeconds / 2 || !pacer.Recover())
            {
                return observation;
            }
        }
    }

    private Observation Attempt()
    {
        var start = pacer.Now;
        if (!pacer.WaitUntil(start + LeadSeconds, StretchKind.Idle))
        {
            return new Observation(null, Objection(start));
        }

        var span = pacer.Run(probe, began => Probe(start, began));
        var load = new TimeRange(span.StartSeconds, span.EndSeconds);
        var end = pacer.Now - pacer.Elapsed + limitSeconds;
        var rest = Math.Max(LeadSeconds, load.Seconds / 2);
        while (true)
        {
            if (Objection(start) is { } early)
            {
                return new Observation(null, early);
            }

            if (Changes(pacer.Since(start), start).Count == 0)
            {
                return new Observation(null, Refusal.Frozen(IsGauge, pacer.Now - start));
            }

            pacer.WaitUntil(Math.Min(end, load.End + rest), StretchKind.Idle);
            var samples = pacer.Since(start);
            var behaviour = Objection(start) is null ? BehaviourFinder.Find(samples, load, IsGauge, pacer.Sampler.Info.PollSeconds) : null;
            var wanted = behaviour is null ? 2 * rest : WantedRest(behaviour, load);
            if (wanted <= 1.1 * rest || pacer.Now >= end - 1)
            {
                var refusal = behaviour is null ? Objection(start) ?? Refusal.Frozen(IsGauge, pacer.Now - start) : Judge.Range(samples, new TimeRange(start, samples[^1].Seconds), behaviour);
                return refusal is null ? new Observation(behaviour, null) { Rest = new TimeRange(load.End, pacer.Now) } : new Observation(null, refusal);
            }

            // More readings usually shorten the settling time that cannot be ruled out, so look again before waiting it out.
            rest = Math.Min(wanted, 2 * rest);
        }
    }

    private Refusal? Objection(double start)
    {
        var poll = pacer.Sampler.Info.PollSeconds;
        var range = pacer.Close(start, Math.Max(poll, BehaviourFinder.ReadingSeconds(pacer.Since(start))));
        var samples = pacer.Since(start);
        return Judge.Readings(samples, range, IsGauge, Math.Max(poll, BehaviourFinder.ReadingSeconds(samples)));
    }

    private void Probe(double start, double began)
    {
        var longest = LoadShare * limitSeconds;
        var patience = IsGauge ? GaugePatienceSeconds : MeterPatienceSeconds;
        for (var seconds = LeastLoadSeconds; pacer.WaitUntil(began + Math.Min(seconds, longest), StretchKind.Load) && seconds < longest; seconds *= 1.2)
        {
            var samples = pacer.Since(start);
            var changes = Changes(samples, began);
            var enough = changes.Count switch
            {
                0 => seconds >= patience || samples.Length == 0,
                < WantedChanges => HasJumpedAndStayed(samples, began, changes[^1]),
                _ => !IsStillRising(samples, began),
            };
            if (enough)
            {
                return;
            }
        }
    }

    /// <summary>When the livelier signal changed.</summary>
    private static List<double> Changes(Sample[] samples, double since) =>
        Enum.GetValues<SignalKind>().Select(kind => Cadence.Changes(samples, kind).Select(change => change.Seconds).Where(seconds => seconds > since).ToList()).MaxBy(changes => changes.Count)!;

    // A rate with no noise, or in whole watts, has nothing more to show.
    private static bool HasJumpedAndStayed(Sample[] samples, double began, double lastChange) =>
        samples[^1].Watts > 1.2 * samples[0].Watts && samples[^1].Seconds - lastChange > Math.Max(5, 2 * (lastChange - began));

    private static bool IsStillRising(Sample[] samples, double began)
    {
        var rates = samples.Where(sample => sample.Seconds >= began && sample.Watts is not null).Select(sample => sample.Watts!.Value).ToArray();
        var third = rates.Length / 3;
        if (third == 0)
        {
            return false;
        }

        var (middle, last) = (rates[^(2 * third)..^third].Average(), rates[^third..].Average());
        return last - middle > Math.Max(0.2 * (last - rates[0]), 0.02 * last);
    }

    /// <summary>Long enough for the quicker signal to settle and give a few points, and for the other too if that takes no more than twice as long.</summary>
    private static double WantedRest(SourceBehaviour behaviour, TimeRange load)
    {
        var ready = behaviour.Signals.Select(signal => signal.Lag.SettleSeconds + (5 * signal.SpacingSeconds(behaviour.IdleWatts))).ToList();
        return Math.Max(Math.Min(ready.Max(), 2 * ready.Min()), behaviour.LoadWatts is null ? 2 * load.Seconds : 0);
    }
}
