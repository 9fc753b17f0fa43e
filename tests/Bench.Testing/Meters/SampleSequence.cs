namespace Bench.Testing.Meters;

/// <summary>Numbers samples through their watts, so that a lost or repeated one is seen.</summary>
public sealed class SampleSequence
{
    // A prime, so that no buffer's size is a multiple of it.
    private const int Period = 100_003;
    private const double LeastWatts = 2;
    private const double StepWatts = 1e-4;

    /// <summary>How many samples have been counted.</summary>
    public long Received { get; private set; }

    /// <summary>How many were missing before or among them.</summary>
    public long Lost { get; private set; }

    public static double Watts(long sample) => LeastWatts + (sample % Period * StepWatts);

    public void Count(double watts)
    {
        var number = (long)Math.Round((watts - LeastWatts) / StepWatts);
        Lost += (((number - Received - Lost) % Period) + Period) % Period;
        Received++;
    }
}
