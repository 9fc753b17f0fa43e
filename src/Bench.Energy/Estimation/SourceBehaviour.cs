namespace Bench.Energy.Estimation;

/// <summary>How a source's first channel was seen to behave on this device. It has a counter, a rate or both.</summary>
/// <param name="ReadingSeconds">The usual time from one reading to the next, new value or not.</param>
internal sealed record SourceBehaviour(
    SignalBehaviour? Counter,
    SignalBehaviour? Rate,
    bool IsGauge,
    double ReadingSeconds
)
{
    // With a longer period, a rise over half a minute is only a few values, and passes for drift.
    private const double SlowPeriodSeconds = 4;

    /// <summary>Whether there are channels beside the first, which may be reported only once a second.</summary>
    public bool HasOtherChannels { get; init; }

    public double IdleWatts { get; init; }

    /// <summary>What the probing load added; null where the source did not show it.</summary>
    public double? LoadWatts { get; init; }

    /// <summary>Turbo that a slow rate showed in the pulses that measured its lag.</summary>
    public Transient? PulseTurbo { get; init; }

    /// <summary>How the device settles; null where it was not watched, or the source is too slow to show it.</summary>
    public DeviceResponse? Device { get; init; }

    /// <summary>The device was to be watched, but the source could not show how it settles.</summary>
    public bool HidesDevice { get; init; }

    /// <summary>Whatever was seen of the device, it may heat or boost unseen.</summary>
    public bool BlursDevice => HidesDevice || (Device is not null && IsSlow);

    public bool IsSlow => PeriodSeconds >= SlowPeriodSeconds;

    /// <summary>The counter first, since it is preferred.</summary>
    public IEnumerable<SignalBehaviour> Signals => new[] { Counter, Rate }.OfType<SignalBehaviour>();

    public double? StepJoules => Counter?.Step;

    public double PeriodSeconds =>
        Rate is { IsPeriodSeen: true } || Counter is null ? Rate!.PeriodSeconds : Counter.PeriodSeconds;

    /// <summary>The mean delay of the slower signal; null where the source did not show the probing load.</summary>
    public double? LagSeconds => Signals.Max(signal => signal.Lag.MeanSeconds);

    /// <summary>The standard deviation of one-second means at rest.</summary>
    public double NoiseWatts => Math.Sqrt(Signals.Min(signal => signal.Noise.White));

    public SourceBehaviour With(SignalBehaviour signal) =>
        signal.IsCounter ? this with { Counter = signal } : this with { Rate = signal };
}

internal enum SignalKind
{
    /// <summary>Joules used so far.</summary>
    Counter,

    /// <summary>Watts now, or lately.</summary>
    Rate,
}

/// <summary>How one of a channel's two signals behaves.</summary>
/// <param name="Step">The smallest change, in joules for a counter and watts for a rate; zero where none shows.</param>
/// <param name="PeriodSeconds">The time from one new value to the next.</param>
/// <param name="PollSeconds">How late a new value may be noticed.</param>
internal sealed record SignalBehaviour(SignalKind Kind, double Step, double PeriodSeconds, double PollSeconds)
{
    /// <summary>Below this a channel counts as resting at zero.</summary>
    public const double NegligibleWatts = 0.01;

    // A counter with a smaller step is treated as continuous.
    private const double NegligibleJoules = 0.05;

    /// <summary>False where the value changed so seldom that the period is only a bound.</summary>
    public bool IsPeriodSeen { get; init; } = true;

    /// <summary>A counter that moves at every update even at rest. If it stands still, it has stalled.</summary>
    public bool AlwaysMoves { get; init; }

    public Lag Lag { get; init; } = new(SettleSeconds: 0);

    public IdleNoise Noise { get; init; }

    /// <summary>The standard deviation of an error of scale that the source's own figures cannot rule out.</summary>
    public double GainError { get; init; }

    public bool IsCounter => Kind == SignalKind.Counter;

    /// <summary>
    /// Whether the value is known only at its changes. Otherwise one that stands still is a reading too.
    /// </summary>
    public bool IsCoarse => IsCounter && Step > NegligibleJoules;

    /// <summary>The period as the binned samples show it.</summary>
    public double EffectivePeriod => Math.Max(PeriodSeconds, SampleBuffer.BinSeconds);

    /// <summary>
    /// The weight of a rate's present value in its energy curve: one period, and the smoothing that is undone.
    /// </summary>
    public double RateWeightSeconds => EffectivePeriod + Lag.DeconvolutionSeconds;

    /// <summary>The time between points of the energy curve.</summary>
    public double SpacingSeconds(double watts) =>
        IsCoarse ? Math.Max(EffectivePeriod, Step / Math.Max(watts, NegligibleWatts)) : EffectivePeriod;

    /// <summary>The variance, in J², of one point of the energy curve.</summary>
    public double PointVariance(double watts)
    {
        if (!IsCounter)
        {
            // A rate is rounded to its step, and enters the curve with the weight that undoes its smoothing.
            return ErrorBudget.UniformVariance(Step * Lag.DeconvolutionSeconds);
        }

        // When a coarse counter changes, it crossed its step within the last period, so it hides no more than a
        // period's energy.
        var hidden = IsCoarse ? Math.Min(Step, watts * PeriodSeconds) : Step;

        // The update is noticed up to one poll late. Both errors are uniform, and independent.
        var late = watts * Math.Min(PollSeconds, PeriodSeconds);
        return ErrorBudget.UniformVariance(hidden) + ErrorBudget.UniformVariance(late);
    }
}

/// <summary>How a signal follows a change of power.</summary>
/// <param name="SettleSeconds">After this long, the energy curve has forgotten a change.</param>
internal sealed record Lag(double SettleSeconds)
{
    /// <summary>The share of a change that may remain when a signal counts as settled.</summary>
    public const double SettlingTolerance = 0.02;

    /// <summary>
    /// The mean delay, beyond waiting for the next value; null where it was not seen and the settling time is a guess.
    /// </summary>
    public double? MeanSeconds { get; init; }

    /// <summary>The longest mean delay that the readings do not rule out.</summary>
    public double? LongestMeanSeconds { get; init; }

    /// <summary>The part of a rate's delay that is exponential smoothing, which the energy curve undoes.</summary>
    public double DeconvolutionSeconds { get; init; }

    /// <summary>The time constant of the smoothing that stays in the energy curve.</summary>
    public double ResidualSmoothingSeconds { get; init; }
}

/// <summary>How idle power varies.</summary>
/// <param name="White">Noise without memory, in W²·s: the variance of a one-second mean.</param>
/// <param name="RandomWalk">Wandering of the level, in W²/s: the variance of its change in a second.</param>
internal readonly record struct IdleNoise(double White, double RandomWalk);
