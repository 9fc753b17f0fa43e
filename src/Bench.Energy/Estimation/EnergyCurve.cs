namespace Bench.Energy.Estimation;

/// <summary>The energy used up to an instant, from an arbitrary zero.</summary>
internal readonly record struct EnergyPoint(double Seconds, double Joules);

/// <summary>
/// Energy against time, at the instants when a signal was updated. Repeated polls of one value add no points.
/// </summary>
internal sealed class EnergyCurve
{
    // A value that stands still is repeated each period, up to this many periods before the next change or the end.
    private const double PeriodsBeforeChange = 0.75;
    private const double PeriodsBeforeEnd = 0.5;

    private readonly List<EnergyPoint> points = [];

    /// <remarks>
    /// A rate r that is smoothed as τ·r′ + r = p has ∫p = ∫r + τ·r, so adding the present value with a weight undoes
    /// the smoothing.
    /// </remarks>
    public EnergyCurve(IReadOnlyList<Sample> samples, SignalBehaviour signal)
    {
        Signal = signal;
        double? held = null;
        foreach (var sample in samples)
        {
            if ((signal.IsCounter ? sample.Joules : sample.Watts) is not { } value || value == held)
            {
                continue;
            }

            if (held is { } old && points.Count > 0)
            {
                var last = points[^1];
                RepeatLastValue(old, sample.Seconds - (PeriodsBeforeChange * signal.EffectivePeriod));

                // The old rate held until now, and the weight of the present value passes from the old to the new.
                var integrated =
                    last.Joules + (old * (sample.Seconds - last.Seconds)) + (signal.RateWeightSeconds * (value - old));
                points.Add(new(sample.Seconds, signal.IsCounter ? value : integrated));
            }
            else if (held is not null || !signal.IsCounter)
            {
                // A counter's first value is of unknown age.
                points.Add(new(sample.Seconds, signal.IsCounter ? value : 0));
            }

            held = value;
        }

        if (held is { } final && points.Count > 0)
        {
            RepeatLastValue(final, samples[^1].Seconds - (PeriodsBeforeEnd * signal.EffectivePeriod));
        }
    }

    public SignalBehaviour Signal { get; }

    public IReadOnlyList<EnergyPoint> Points => points;

    public static double MeanWatts(IReadOnlyList<EnergyPoint> run) =>
        (run[^1].Joules - run[0].Joules) / (run[^1].Seconds - run[0].Seconds);

    /// <summary>At most <paramref name="most"/> points, evenly chosen, the first and last among them.</summary>
    public static EnergyPoint[] Downsample(IReadOnlyList<EnergyPoint> run, int most) =>
        run.Count <= most
            ? [.. run]
            :
            [
                .. Enumerable
                    .Range(0, most)
                    .Select(index => run[(int)Math.Round(index * (run.Count - 1.0) / (most - 1))]),
            ];

    /// <summary>The points of a steady window that no longer show what came before it.</summary>
    public List<EnergyPoint> SettledPoints(TimeRange window) =>
        points.FindAll(point =>
            point.Seconds >= window.Start + Signal.Lag.SettleSeconds && point.Seconds <= window.End
        );

    private void RepeatLastValue(double value, double until)
    {
        var last = points[^1];
        for (
            var later = Signal.EffectivePeriod;
            !Signal.IsCoarse && !Signal.AlwaysMoves && last.Seconds + later < until;
            later += Signal.EffectivePeriod
        )
        {
            points.Add(new(last.Seconds + later, last.Joules + (Signal.IsCounter ? 0 : value * later)));
        }
    }
}
