namespace Bench.Energy.Sources.Checks;

/// <summary>One reading that holds much of a series' energy.</summary>
/// <param name="Share">Of the energy, from 0 to 1.</param>
internal readonly record struct Spike(double Seconds, double Watts, double Joules, double Share);

/// <summary>Watches for a single reading that is so far above the rest that the total depends on it.</summary>
internal sealed class SpikeDetector
{
    /// <summary>How many times the mean of the rest a spike is, at least.</summary>
    public const double MinRatio = 20;

    private const double MinShare = 0.05;
    private const int MinCount = 5;

    private (double At, double Watts, double Seconds) peak;
    private double besidePeak;
    private double previous;
    private double otherJoules;
    private double otherSeconds;
    private long count;

    /// <summary>The time that the readings in memory stand for.</summary>
    public double Seconds => otherSeconds + peak.Seconds;

    /// <param name="seconds">The time that the reading stands for.</param>
    public void Add(double at, double watts, double seconds)
    {
        var other = (At: at, Watts: Math.Abs(watts), Seconds: seconds);
        if (other.Watts > peak.Watts)
        {
            (peak, other) = (other, peak);
            besidePeak = previous;
        }
        else if (previous == peak.Watts)
        {
            besidePeak = Math.Max(besidePeak, other.Watts);
        }

        previous = Math.Abs(watts);
        otherJoules += other.Watts * other.Seconds;
        otherSeconds += other.Seconds;
        count++;
    }

    public Spike? Find()
    {
        var joules = peak.Watts * peak.Seconds;
        var share = joules / (joules + otherJoules);

        // A true burst of power lasts for more than one reading.
        var isAlone = besidePeak < peak.Watts / 2;
        return isAlone && count >= MinCount && share > MinShare && peak.Watts > MinRatio * otherJoules / otherSeconds
            ? new Spike(peak.At, peak.Watts, joules, share)
            : null;
    }

    /// <summary>Drops the peak and halves the weight of the rest, for a series that has no end.</summary>
    public void Forget()
    {
        peak = default;
        otherJoules /= 2;
        otherSeconds /= 2;
    }
}
