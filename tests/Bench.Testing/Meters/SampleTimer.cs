namespace Bench.Testing.Meters;

/// <summary>A meter's own pace: so many samples, at an interval by its own clock.</summary>
internal sealed class SampleTimer(FakeLoad load, double interval, long count, double clockError)
{
    private readonly double start = load.Clock();
    private readonly double trueInterval = interval / (1 + clockError);

    /// <summary>How many have been taken by now.</summary>
    public long Taken => Math.Min(count, (long)((load.Clock() - start) / trueInterval));

    public double Watts(long index) =>
        load.MeanWatts(start + (index * trueInterval), start + ((index + 1) * trueInterval));
}
