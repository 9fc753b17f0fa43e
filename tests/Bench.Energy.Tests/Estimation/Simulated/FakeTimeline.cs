namespace Bench.Energy.Tests.Estimation.Simulated;

/// <summary>A timeline on which waiting takes no time.</summary>
internal sealed class FakeTimeline : Timeline
{
    private readonly Clock clock;

    public FakeTimeline()
        : this(new Clock()) { }

    private FakeTimeline(Clock clock)
        : base(clock) => this.clock = clock;

    public override void Wait(double seconds, CancellationToken cancellation)
    {
        cancellation.ThrowIfCancellationRequested();
        Pass(seconds);
    }

    public void Pass(double seconds) => clock.Nanoseconds += (long)Math.Ceiling(seconds * 1e9);

    /// <summary>Sleeps as Linux does: only the wall clock runs on.</summary>
    public void Sleep(double seconds) => clock.SleptSeconds += seconds;

    private sealed class Clock : TimeProvider
    {
        public long Nanoseconds { get; set; }

        public double SleptSeconds { get; set; }

        public override long TimestampFrequency => 1_000_000_000;

        public override long GetTimestamp() => Nanoseconds;

        public override DateTimeOffset GetUtcNow() =>
            DateTimeOffset.UnixEpoch.AddSeconds((Nanoseconds / 1e9) + SleptSeconds);
    }
}
