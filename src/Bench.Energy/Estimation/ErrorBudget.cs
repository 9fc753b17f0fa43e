namespace Bench.Energy.Estimation;

/// <summary>
/// The errors that idle windows cannot show, as variances of a load's net energy in J². Planner and estimator share
/// them.
/// </summary>
internal static class ErrorBudget
{
    // The standard deviation of the baseline's error, as a share of the change in idle power across a load.
    private const double IdleJumpShare = 0.2;

    // Clocks stay up for a moment after work, too briefly to be seen. This is its deviation, in seconds of the load.
    private const double TailSeconds = 0.3;

    /// <summary>What the energy from rest to rest holds beyond the sustained power, alike in every round.</summary>
    public static double TailVariance(double netWatts, int rounds) => Math.Pow(TailSeconds * netWatts * rounds, 2);

    /// <summary>The variance of an error that is uniform over a width: ∫x² dx / w from −w/2 to w/2 is w²/12.</summary>
    public static double UniformVariance(double width) => width * width / 12;

    /// <summary>
    /// A rate may be a sample of one instant, which places each end of the load only to within a period.
    /// </summary>
    /// <remarks>Two ends, each with an error that is uniform over one period's energy.</remarks>
    public static double EdgeVariance(SignalBehaviour signal, double netWatts) =>
        signal.IsCounter ? 0 : 2 * UniformVariance(netWatts * signal.PeriodSeconds);

    /// <summary>Idle power may have moved in a jump at any moment, rather than evenly.</summary>
    public static double IdleChangeVariance(double changeWatts, double seconds) =>
        Math.Pow(IdleJumpShare * changeWatts * seconds, 2);

    /// <summary>
    /// What repeating the load does not lessen: the scale, a rate's rounding, and the trace of a change that settling
    /// leaves.
    /// </summary>
    public static double SystematicVariance(SignalBehaviour signal, double netWatts, double loadSeconds, int rounds)
    {
        // A gain error g misreads the energy P·T by g·P·T.
        var gain = Math.Pow(signal.GainError * netWatts * loadSeconds, 2);

        // The load's rate and the idle rate are each rounded to a step, and the error lasts for the whole load.
        var rounding = signal.IsCounter ? 0 : 2 * UniformVariance(signal.Step * loadSeconds);

        // On average half the remainder is left after settling, with the same sign in every round.
        var settling = Math.Pow(Lag.SettlingTolerance / 2 * netWatts * signal.Lag.SettleSeconds * rounds, 2);
        return gain + rounding + settling;
    }
}
