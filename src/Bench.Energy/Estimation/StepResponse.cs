namespace Bench.Energy.Estimation;

/// <summary>
/// One way in which a signal may follow the true power: a delay, a moving mean and exponential smoothing, in seconds,
/// any of them zero.
/// </summary>
internal readonly record struct StepResponse(double Delay, double Smoothing, double Averaging)
{
    // After this many time constants e^(−t/τ) is about 2e-9, and is left out.
    private const double FadedTimeConstants = 20;

    /// <summary>The mean delay that the smoothing and the moving mean add: τ, and half the mean's length.</summary>
    public double MeanFilterDelay => Smoothing + (Averaging / 2);

    /// <summary>The joules shown by an instant, for loads of one watt.</summary>
    public double ReportedJoules(TimeRange[] loads, double seconds)
    {
        var joules = 0.0;
        foreach (var load in loads)
        {
            joules += ReportedJoulesAfterStep(seconds - load.Start) - ReportedJoulesAfterStep(seconds - load.End);
        }

        return joules;
    }

    /// <summary>The joules shown so long after power rose by one watt.</summary>
    public double ReportedJoulesAfterStep(double seconds)
    {
        seconds -= Delay;
        if (seconds <= 0)
        {
            return 0;
        }

        // The moving mean of f over A seconds is (F(t) − F(t − A)) / A, where F is the integral of f.
        return Averaging > 0
            ? (SmoothedArea(seconds) - SmoothedArea(seconds - Averaging)) / Averaging
            : Smoothed(seconds);
    }

    /// <summary>The weight that undoes the smoothing in values updated with this period.</summary>
    /// <remarks>A step's n-th value falls short by q^n, with q = e^(−T/τ), and T·Σq^n = T / (e^(T/τ) − 1).</remarks>
    public double DeconvolutionSeconds(double period) =>
        Smoothing > 0 ? period / (Math.Exp(period / Smoothing) - 1) : 0;

    // A smoothed unit step is 1 − e^(−t/τ), whose integral is t − τ(1 − e^(−t/τ)).
    private double Smoothed(double seconds) =>
        seconds
        - (seconds > FadedTimeConstants * Smoothing ? Smoothing : Smoothing * (1 - Math.Exp(-seconds / Smoothing)));

    // The integral of Smoothed: t²/2 − τ·Smoothed(t).
    private double SmoothedArea(double seconds) =>
        seconds <= 0 ? 0 : (seconds * seconds / 2) - (Smoothing * Smoothed(seconds));
}
