namespace Bench.Energy.Estimation;

/// <summary>One way in which a signal may follow the true power: a delay, then exponential smoothing or a moving mean.</summary>
internal readonly record struct Response(double Delay, double Smoothing, double Averaging)
{
    /// <summary>The mean delay that the smoothing or the moving mean adds.</summary>
    public double Memory => Smoothing + (Averaging / 2);

    /// <summary>The joules shown by an instant, for a load of one watt.</summary>
    public double Shown(TimeRange load, double seconds) => ShownSince(seconds - Delay - load.Start) - ShownSince(seconds - Delay - load.End);

    /// <summary>The weight that undoes the smoothing in values renewed with this period.</summary>
    public double UndoingSeconds(double period) => Smoothing > 0 ? period / (Math.Exp(period / Smoothing) - 1) : 0;

    private double ShownSince(double seconds) =>
        seconds <= 0 ? 0
        : Smoothing > 0 ? seconds - (Smoothing * (1 - Math.Exp(-seconds / Smoothing)))
        : seconds < Averaging ? seconds * seconds / (2 * Averaging)
        : seconds - (Averaging / 2);
}
