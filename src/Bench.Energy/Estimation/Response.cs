namespace Bench.Energy.Estimation;

/// <summary>One way in which a signal may follow the true power: a delay, a moving mean and exponential smoothing, in seconds, any of them zero.</summary>
internal readonly record struct Response(double Delay, double Smoothing, double Averaging)
{
    /// <summary>The mean delay that the smoothing and the moving mean add.</summary>
    public double Memory => Smoothing + (Averaging / 2);

    /// <summary>The joules shown by an instant, for loads of one watt.</summary>
    public double Shown(TimeRange[] loads, double seconds)
    {
        var joules = 0.0;
        foreach (var load in loads)
        {
            joules += ShownSince(seconds - load.Start) - ShownSince(seconds - load.End);
        }

        return joules;
    }

    /// <summary>The joules shown so long after power rose by one watt.</summary>
    public double ShownSince(double seconds)
    {
        seconds -= Delay;
        return seconds <= 0 ? 0
            : Averaging > 0 ? (SmoothedArea(seconds) - SmoothedArea(seconds - Averaging)) / Averaging
            : Smoothed(seconds);
    }

    /// <summary>The weight that undoes the smoothing in values renewed with this period.</summary>
    public double UndoingSeconds(double period) => Smoothing > 0 ? period / (Math.Exp(period / Smoothing) - 1) : 0;

    private double Smoothed(double seconds) =>
        seconds - (seconds > 20 * Smoothing ? Smoothing : Smoothing * (1 - Math.Exp(-seconds / Smoothing)));

    // The integral of Smoothed.
    private double SmoothedArea(double seconds) =>
        seconds <= 0 ? 0 : (seconds * seconds / 2) - (Smoothing * Smoothed(seconds));
}
