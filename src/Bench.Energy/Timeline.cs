namespace Bench.Energy;

/// <summary>
/// Seconds since a run began, on the monotonic clock. That clock is the same in every process of a machine,
/// so a worker's timestamps can be placed among the sampler's readings.
/// </summary>
/// <param name="startSeconds">The reading now; above zero when a run is resumed.</param>
internal class Timeline(TimeProvider time, double startSeconds = 0)
{
    private readonly long origin = time.GetTimestamp();

    public double Now => At(time.GetTimestamp());

    /// <summary>The wall clock, which unlike the monotonic one always runs on through sleep.</summary>
    public DateTimeOffset UtcNow => time.GetUtcNow();

    /// <summary>
    /// False in a simulation, whose time passes only in <see cref="Wait"/>, so that no other thread can keep pace with
    /// it.
    /// </summary>
    public bool IsRealTime => time == TimeProvider.System;

    public double At(long timestamp) => startSeconds + ((timestamp - origin) / (double)time.TimestampFrequency);

    /// <summary>Waits without using the processor. A simulation overrides this to move its clock instead.</summary>
    public virtual void Wait(double seconds, CancellationToken cancellation)
    {
        cancellation.WaitHandle.WaitOne(TimeSpan.FromSeconds(Math.Max(0, seconds)));
        cancellation.ThrowIfCancellationRequested();
    }
}
