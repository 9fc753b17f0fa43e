using System.Runtime.ExceptionServices;
using Bench.Energy.Sources;

namespace Bench.Energy.Estimation;

/// <summary>
/// Polls a source from creation to disposal. In real time it has a thread of its own, so that a meter's buffer never
/// fills while the caller is busy; on a simulated clock it polls inside <see cref="Wait"/>.
/// </summary>
internal sealed class Sampler : IDisposable
{
    private const double MeterRetentionSeconds = 900;

    // A gauge's readings are few, and its rests lie minutes apart.
    private const double GaugeRetentionSeconds = 1800;

    private const double SleepSeconds = 2;

    private const double MinPollSeconds = 0.001;
    private const double ForgetEverySeconds = MeterRetentionSeconds / 10;

    private readonly IEnergySource source;
    private readonly Action<IReadOnlyList<Reading>>? sink;
    private readonly SampleBuffer[] recordings;
    private readonly List<Reading> batch = [];
    private readonly CancellationTokenSource stopping = new();
    private readonly Thread? thread;
    private volatile ExceptionDispatchInfo? failure;
    private DateTimeOffset wallClockOrigin;
    private double due;
    private double forgotten;
    private double heldSince = double.PositiveInfinity;

    /// <param name="sink">
    /// Gets every reading, a poll at a time, on the sampler's thread. The list is used again afterwards.
    /// </param>
    public Sampler(IEnergySource source, Timeline timeline, Action<IReadOnlyList<Reading>>? sink)
    {
        (this.source, Timeline, this.sink) = (source, timeline, sink);
        recordings = [.. source.Info.Channels.Select(_ => new SampleBuffer())];
        wallClockOrigin = WallClockOrigin();
        due = timeline.Now;
        if (timeline.IsRealTime)
        {
            // Above the load's priority, so that a load on every core does not delay the stamps.
            thread = new Thread(PollUntilStopped)
            {
                IsBackground = true,
                Name = "Energy sampler",
                Priority = ThreadPriority.AboveNormal,
            };
            thread.Start();
        }
    }

    public Timeline Timeline { get; }

    /// <summary>How far back readings are kept besides those of the measurement under way.</summary>
    public double RetentionSeconds => Info.IsGauge ? GaugeRetentionSeconds : MeterRetentionSeconds;

    public SourceInfo Info => source.Info;

    public Sample? Latest => Locked(() => recordings[0].Latest);

    public double LastFaultSeconds => Locked(() => recordings[0].LastFaultSeconds);

    public Sample[] Within(TimeRange range, int channel = 0) => Locked(() => recordings[channel].Within(range));

    /// <summary>Keeps all readings from now until <see cref="Release"/>, however long that is.</summary>
    public void Hold() => Volatile.Write(ref heldSince, Timeline.Now);

    public void Release() => Volatile.Write(ref heldSince, double.PositiveInfinity);

    /// <summary>Lets time pass, and throws what the source or the sink threw.</summary>
    public void Wait(double seconds, CancellationToken cancellation)
    {
        var end = Timeline.Now + seconds;
        while (thread is null && due <= end)
        {
            Timeline.Wait(Math.Max(0, due - Timeline.Now), cancellation);
            Poll();
        }

        Timeline.Wait(Math.Max(0, end - Timeline.Now), cancellation);
        failure?.Throw();
    }

    public void Dispose()
    {
        stopping.Cancel();
        thread?.Join();
    }

    private void PollUntilStopped()
    {
        try
        {
            do
            {
                Poll();
            } while (!stopping.Token.WaitHandle.WaitOne(MillisecondsUntilDue()));
        }
        catch (Exception error)
        {
            failure = ExceptionDispatchInfo.Capture(error);
        }
    }

    private int MillisecondsUntilDue() => (int)Math.Ceiling(Math.Max(0, due - Timeline.Now) * 1e3);

    private void Poll()
    {
        var now = Timeline.Now;
        due = (now - due < Info.PollSeconds ? due : now) + Math.Max(Info.PollSeconds, MinPollSeconds);
        batch.Clear();
        source.Read(batch);
        MarkSleep();
        lock (recordings)
        {
            foreach (var reading in batch)
            {
                recordings[reading.Channel].Add(reading);
            }

            if (now - forgotten > ForgetEverySeconds)
            {
                forgotten = now;
                Array.ForEach(recordings, recording =>
                    recording.ForgetBefore(Math.Min(forgotten, Volatile.Read(ref heldSince)) - RetentionSeconds)
                );
            }
        }

        if (batch.Count > 0)
        {
            sink?.Invoke(batch);
        }
    }

    // Where the monotonic clock stops in sleep, the readings show no gap, but the wall clock has run on.
    private void MarkSleep()
    {
        var origin = WallClockOrigin();
        if ((origin - wallClockOrigin).TotalSeconds > SleepSeconds)
        {
            batch.AddRange(
                Enumerable
                    .Range(0, recordings.Length)
                    .Select(channel => new Reading(
                        Timeline.Now,
                        channel,
                        null,
                        null,
                        "the device slept, or its clock was put forward"
                    ))
            );
        }

        wallClockOrigin = origin;
    }

    private DateTimeOffset WallClockOrigin() => Timeline.UtcNow.AddSeconds(-Timeline.Now);

    private T Locked<T>(Func<T> read)
    {
        lock (recordings)
        {
            return read();
        }
    }
}
