namespace Bench.Energy.Sources.Meters;

/// <summary>
/// Places samples that a meter paces itself on the timeline. They lie at the meter's interval for as long as that is
/// possible: the newest of a batch was taken before it arrived, and not long before it was asked for. When the two
/// clocks drift past either bound the batch is squeezed or stretched to fit, so the error never adds up.
/// </summary>
/// <param name="start">When sampling began, as nearly as is known.</param>
/// <param name="holdSeconds">How long a sample may wait in a healthy meter before it can be had.</param>
/// <param name="lostSeconds">
/// How far one batch may miss those bounds before samples must be missing, or not be samples.
/// </param>
internal sealed class MeterClock(double start, double interval, double holdSeconds, double lostSeconds)
{
    // Far above any crystal's error, yet one late batch moves the samples very little.
    private const double MaxDrift = 0.02;

    private double newest = start;
    private bool started;

    /// <summary>
    /// The times of the next samples, or null if too few or too many have come for the time that has passed.
    /// </summary>
    /// <param name="asked">A moment before the meter was asked for all it had.</param>
    /// <param name="received">A moment after the last of them arrived.</param>
    public SampleTimes? AssignTimestamps(int count, double asked, double received)
    {
        var span = count * interval;
        var behind = asked - interval - holdSeconds - (newest + span);

        // A meter takes a moment to start, and the first batch shows how long.
        if (behind > (started ? lostSeconds : lostSeconds + 2) || newest + span - received > lostSeconds)
        {
            return null;
        }

        if (count == 0)
        {
            return default(SampleTimes);
        }

        var end = Math.Min(
            received,
            newest + span + Math.Clamp(behind, 0, started ? span * MaxDrift : double.MaxValue)
        );
        var step = started ? (end - newest) / count : interval;
        (newest, started) = (end, true);
        return new SampleTimes(end - ((count - 1) * step), step);
    }
}

internal readonly record struct SampleTimes(double First, double Step)
{
    public double this[int index] => First + (index * Step);
}
