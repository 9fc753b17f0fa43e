namespace Bench.Energy.Estimation;

/// <summary>The waits around a load, which the source and the device set and no precision changes.</summary>
/// <param name="SettleSeconds">For the source, before each idle window.</param>
/// <param name="WarmUpSeconds">For the device, under the load and before it is counted.</param>
/// <param name="CoolDownSeconds">For the device, after work and before the source's own wait.</param>
internal sealed record Settling(double SettleSeconds, double WarmUpSeconds = 0, double CoolDownSeconds = 0)
{
    /// <summary>No idle window is shorter, so that none lies wholly within another program's task.</summary>
    public double LeastIdleSeconds { get; init; }

    /// <summary>The waits are for heat or turbo that was not seen, but that the source could not have shown.</summary>
    public bool IsPrecaution { get; init; }

    public double RestSeconds => CoolDownSeconds + SettleSeconds;
}

/// <summary>A measurement as planned: a rest, then for each round a warm-up, a load and a rest.</summary>
/// <param name="ExpectedError">
/// The half-width to expect, as a fraction. It exceeds the goal where time does not allow better.
/// </param>
internal sealed record MeterPlan(
    SignalBehaviour Signal,
    Settling Settling,
    double IdleSeconds,
    double LoadSeconds,
    double ExpectedError
)
{
    /// <summary>Two where one load would be too short to show a disturbance by itself.</summary>
    public int Rounds { get; init; } = 1;

    /// <summary>Whether the first rest is the last of the measurement before.</summary>
    public bool SharesRest { get; init; }

    public double SettleSeconds => Settling.SettleSeconds;

    public double RestSeconds => Settling.RestSeconds + IdleSeconds;

    /// <summary>How long the work runs in all.</summary>
    public double BusySeconds => Rounds * (Settling.WarmUpSeconds + LoadSeconds);

    /// <summary>How long a measurement takes when it needs no further round.</summary>
    public double TotalSeconds => BusySeconds + ((SharesRest ? Rounds : Rounds + 1) * RestSeconds);

    /// <summary>How long it may take with more rounds and retries.</summary>
    public double LimitSeconds { get; init; }

    /// <summary>Set when not even the shortest round fits in the limit; the meter then refuses at once.</summary>
    public Rejection? Rejection { get; init; }
}
