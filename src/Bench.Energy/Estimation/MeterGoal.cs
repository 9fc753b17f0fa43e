namespace Bench.Energy.Estimation;

/// <summary>What the user asks of a measurement.</summary>
/// <param name="Precision">The wanted half-width of the interval, as a fraction of the figure.</param>
/// <param name="WindowSeconds">
/// Fixes the length of the load, which is otherwise planned and repeated until the precision is met.
/// </param>
/// <param name="LimitSeconds">
/// The longest that one call of the meter may take, retries included. Without it the limit follows from the source and
/// the window.
/// </param>
internal sealed record MeterGoal(
    double Precision = MeterGoal.DefaultPrecision,
    double? WindowSeconds = null,
    double? LimitSeconds = null
)
{
    public const double DefaultPrecision = 0.05;

    /// <summary>
    /// The last measurement's last rest is this one's first, if it has only just ended. Otherwise a rest is recorded,
    /// and does not count towards the limit.
    /// </summary>
    public bool SharesRest { get; init; }

    /// <summary>
    /// False for a load whose power varies by nature, such as one run of a program. The figure is then all its energy
    /// from rest to rest, and not a sustained power.
    /// </summary>
    public bool IsSteady { get; init; } = true;
}

/// <summary>Reported about once a second, on the thread that called the meter.</summary>
/// <param name="Seconds">Since the call began.</param>
internal readonly record struct MeterProgress(MeasurementWindowKind Phase, double Seconds);
