namespace Bench.Energy.Estimation;

/// <summary>The errors that idle stretches cannot show, as variances of a load's net energy in J². Planner and estimator share them.</summary>
internal static class ErrorBudget
{
    /// <summary>A rate may be a sample of one instant, which places each end of the load only to within a period.</summary>
    public static double Edges(SignalBehaviour signal, double netWatts) =>
        signal.IsCounter ? 0 : Math.Pow(netWatts * signal.PeriodSeconds, 2) / 6;

    /// <summary>Idle power may have moved in a jump at any moment, rather than evenly.</summary>
    public static double IdleChange(double changeWatts, double seconds) => Math.Pow(0.2 * changeWatts * seconds, 2);

    /// <summary>What repeating the load does not lessen: the scale, a rate's rounding, and the trace of a change that settling leaves.</summary>
    public static double Systematic(SignalBehaviour signal, double netWatts, double loadSeconds, int rounds) =>
        Math.Pow(signal.GainError * netWatts * loadSeconds, 2)
        + (signal.IsCounter ? 0 : Math.Pow(signal.Step * loadSeconds, 2) / 6)
        + Math.Pow(Lag.Remainder / 2 * netWatts * signal.Lag.SettleSeconds * rounds, 2);
}
