namespace Bench.Energy.Estimation;

/// <summary>What metering a load gave: either <paramref name="Energy"/> or <paramref name="Rejection"/>.</summary>
/// <param name="Windows">All that were recorded, in time order, rejected ones included.</param>
internal sealed record Measurement(LoadEnergy? Energy, Rejection? Rejection, IReadOnlyList<MeasurementWindow> Windows);

/// <summary>The device's power at rest: either <paramref name="Watts"/> or <paramref name="Rejection"/>.</summary>
internal sealed record IdleMeasurement(
    ConfidenceInterval? Watts,
    Rejection? Rejection,
    IReadOnlyList<MeasurementWindow> Windows
);

/// <summary>The energy of the accepted load windows together.</summary>
/// <param name="NetWatts">Above idle. Its interval lies above zero.</param>
/// <param name="Signal">What the figure was worked out from.</param>
internal sealed record LoadEnergy(
    ConfidenceInterval NetWatts,
    double IdleWatts,
    double Seconds,
    long Operations,
    SignalKind Signal
)
{
    /// <summary>Net watts by name on the source's other channels, but for those that are dead or faulty.</summary>
    public IReadOnlyDictionary<string, double> OtherChannelWatts { get; init; } = new Dictionary<string, double>();

    /// <summary>The part of the interval that more time would narrow, as a fraction of the figure.</summary>
    public double ScatterError { get; init; }

    public IReadOnlyList<MeasurementWarning> Warnings { get; init; } = [];

    public double GrossWatts => NetWatts.Value + IdleWatts;

    public ConfidenceInterval JoulesPerOperation => NetWatts.Times(Seconds / Operations);

    public double GrossJoulesPerOperation => GrossWatts * Seconds / Operations;
}

/// <summary>A figure with its 95 % interval.</summary>
internal sealed record ConfidenceInterval(double Value, double HalfWidth)
{
    public const double Level = 0.95;

    /// <summary>Standard deviations in a half-width, for a normal error.</summary>
    public const double Deviations = 1.96;

    public double Low => Value - HalfWidth;

    public double High => Value + HalfWidth;

    public double RelativeError => Value > 0 ? HalfWidth / Value : double.PositiveInfinity;

    public ConfidenceInterval Times(double factor) => new(Value * factor, HalfWidth * factor);

    /// <summary>The same figure, with an interval wide enough to hold another's.</summary>
    public ConfidenceInterval Holding(ConfidenceInterval other) =>
        this with
        {
            HalfWidth = Math.Max(HalfWidth, Math.Abs(other.Value - Value) + other.HalfWidth),
        };
}

internal enum MeasurementWindowKind
{
    Idle,
    Load,
}

/// <summary>
/// A part of the timeline that the meter recorded. An idle one includes the time in which the source settled.
/// </summary>
internal sealed record MeasurementWindow(MeasurementWindowKind Kind, double StartSeconds, double EndSeconds)
{
    public long? Operations { get; init; }

    /// <summary>The mean power, idle included; null where there is no figure.</summary>
    public double? Watts { get; init; }

    public string? Refusal { get; init; }
}

internal readonly record struct TimeRange(double Start, double End)
{
    public double Seconds => End - Start;
}

/// <summary>
/// A load between two idle windows, each of which starts when other work stopped, or when the device had cooled.
/// </summary>
internal sealed record MeasurementRound(TimeRange Before, LoadSpan Load, TimeRange After)
{
    /// <summary>How long the same work ran just before the load, uncounted.</summary>
    public double WarmUpSeconds { get; init; }

    /// <summary>How long this program worked between the first idle window and the load.</summary>
    public double OwnWorkSeconds { get; init; }

    /// <summary>From the start of the warm-up to the end of the load.</summary>
    public TimeRange Busy => new(Load.StartSeconds - WarmUpSeconds, Load.EndSeconds);

    public double LoadSeconds => Load.EndSeconds - Load.StartSeconds;

    public TimeRange Whole => new(Before.Start, After.End);
}
