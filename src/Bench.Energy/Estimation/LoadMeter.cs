using Bench.Energy.Sources;

namespace Bench.Energy.Estimation;

/// <summary>
/// Turns a source's readings into joules. It samples from creation to disposal, and leaves the source open.
/// Call <see cref="ObserveWithDevice"/> first, or <see cref="Observe"/> where no sustained power is wanted. Then call
/// one method at a time, and keep the process quiet while one runs.
/// Each throws <see cref="OperationCanceledException"/>, or what the source or the sink threw, with the load stopped.
/// </summary>
/// <param name="sink">
/// Gets every reading, a poll at a time, on the sampler's thread. The list is used again afterwards.
/// </param>
internal sealed class LoadMeter(IEnergySource source, Timeline timeline, Action<IReadOnlyList<Reading>>? sink = null)
    : IDisposable
{
    // Beyond this, an idle window says little about the next measurement's baseline, though on a gauge still
    // something about its noise.
    public const double SharedForSeconds = 90;

    // A slow gauge gives few values in one rest, so those before it help to tell how unsteady the device is.
    private const int SharedRests = 5;

    private readonly Sampler sampler = new(source, timeline, sink);
    private List<TimeRange> rests = [];
    private bool hasMeasured;
    private bool hasProbedWithRealLoad;

    /// <summary>
    /// As last observed, or as known from an earlier meter on the same source. Its noise follows the measurements.
    /// </summary>
    public SourceBehaviour? Behaviour { get; set; }

    /// <summary>Whether a rest has only just ended, so that the next measurement can share it.</summary>
    public bool IsResting =>
        hasMeasured
        && rests is [.., var last]
        && timeline.Now - last.End - Known.ReadingSeconds <= LoadSession.MaxOwnWorkSeconds;

    private SourceBehaviour Known =>
        Behaviour ?? throw new InvalidOperationException("The source must be observed first.");

    /// <summary>
    /// Watches the source through one or two pulses of load, for at most <see cref="SourceCalibrator.LimitSeconds"/>.
    /// </summary>
    /// <param name="probe">Without one, a thread of this process keeps a core busy.</param>
    public CalibrationResult Observe(
        MeterGoal goal,
        ILoad? probe = null,
        Action<MeterProgress>? progress = null,
        CancellationToken cancellation = default
    )
    {
        var observation = WithClock(
            measurementClock =>
                new SourceCalibrator(
                    measurementClock,
                    probe ?? ActionLoad.Spinning(timeline),
                    SourceCalibrator.LimitSeconds(goal)
                ).Observe(),
            progress,
            cancellation
        );
        Behaviour = observation.Behaviour ?? Behaviour;
        rests = observation.FinalIdleWindow is { } rest ? [rest] : [];
        return observation;
    }

    /// <summary>
    /// Observes the source, and then how the device's power settles under a long load and after it. Later measurements
    /// warm up and rest for that long. It takes from three minutes to <see cref="DeviceObserver.LimitSeconds"/>.
    /// </summary>
    /// <param name="probe">Without one, a thread of this process keeps a core busy.</param>
    public CalibrationResult ObserveWithDevice(
        MeterGoal goal,
        ILoad? probe = null,
        Action<MeterProgress>? progress = null,
        CancellationToken cancellation = default
    )
    {
        if (DeviceObserver.LimitSeconds(goal) is not { } limit)
        {
            return Observe(goal, probe, progress, cancellation);
        }

        probe ??= ActionLoad.Spinning(timeline);
        return WithClock(
            measurementClock =>
            {
                var cold = new TimeRange(timeline.Now, timeline.Now + DeviceObserver.ColdSeconds);
                measurementClock.WaitUntil(cold.End, MeasurementWindowKind.Idle);
                var sourceLimit = Math.Min(SourceCalibrator.LimitSeconds(goal), limit - cold.Seconds);
                var source = new SourceCalibrator(
                    new MeasurementClock(sampler, progress, cancellation),
                    probe,
                    sourceLimit
                ).Observe();
                if (source is not { Behaviour: { } seen, FinalIdleWindow: { } rest })
                {
                    return source;
                }

                var observer = new DeviceObserver(
                    new MeasurementClock(sampler, progress, cancellation),
                    seen,
                    limit - measurementClock.Elapsed
                );
                Behaviour = observer.Observe(probe, cold, new TimeRange(rest.Start - source.BusySeconds, rest.Start));
                rests = Behaviour.HidesDevice ? [rest] : [];
                return new CalibrationResult(Behaviour, null);
            },
            progress,
            cancellation
        );
    }

    /// <summary>Meters a load as <see cref="MeasurementPlanner.Plan(SourceBehaviour, MeterGoal)"/> foresees.</summary>
    public Measurement Measure(
        ILoad load,
        MeterGoal goal,
        Action<MeterProgress>? progress = null,
        CancellationToken cancellation = default
    )
    {
        // If the probe was too weak to show the source's lag, the first real load gets a turn.
        if (Known.LoadWatts is null && !hasProbedWithRealLoad)
        {
            hasProbedWithRealLoad = true;
            var hidesDevice = Known.HidesDevice;
            Observe(goal with { LimitSeconds = null }, load, progress, cancellation);
            Behaviour = Known with { HidesDevice = hidesDevice };
        }

        return WithClock(
            measurementClock =>
            {
                var session = Begin(measurementClock, goal);
                session.Run(load);
                return End(session);
            },
            progress,
            cancellation
        );
    }

    /// <summary>Records the idle window before a load that the caller runs itself.</summary>
    /// <returns>To be called as soon as the load has ended; it records the idle window after it.</returns>
    public Func<LoadSpan, Measurement> BeginExternalLoad(MeterGoal goal)
    {
        sampler.Hold();
        var session = Begin(new MeasurementClock(sampler, null, CancellationToken.None), goal);
        var isSound = session.RecordIdleBefore();
        return load =>
        {
            if (isSound)
            {
                session.RecordIdleAfter(load);
            }

            var measurement = End(session);
            sampler.Release();
            return measurement;
        };
    }

    public IdleMeasurement MeasureIdle(
        MeterGoal goal,
        Action<MeterProgress>? progress = null,
        CancellationToken cancellation = default
    ) => WithClock(measurementClock => new IdleSession(measurementClock, Known, goal).Run(), progress, cancellation);

    public void Dispose() => sampler.Dispose();

    private LoadSession Begin(MeasurementClock measurementClock, MeterGoal goal)
    {
        if (goal.SharesRest && !IsResting)
        {
            // The limit was meant for a measurement without a first rest.
            goal = goal with
            {
                SharesRest = false,
                LimitSeconds = goal.LimitSeconds + MeasurementPlanner.Plan(Known, goal).RestSeconds,
            };
        }

        var isRecent = rests is [.., var last] && measurementClock.Now - last.End < SharedForSeconds;
        var oldest = Math.Max(measurementClock.Now - sampler.RetentionSeconds, sampler.LastFaultSeconds);
        rests = isRecent || Known.IsGauge ? rests.FindAll(rest => rest.Start > oldest) : [];
        return new LoadSession(measurementClock, Known, goal, rests);
    }

    private Measurement End(LoadSession session)
    {
        hasMeasured = true;
        rests = session.LastIdleWindow is { } rest ? [.. rests.TakeLast(SharedRests - 1), rest] : [];
        if (session.MeasuredSignal is { } learnt)
        {
            // The noise to plan with moves halfway to what this measurement showed.
            var old = Known.Signals.First(signal => signal.Kind == learnt.Kind);
            var noise = new IdleNoise(
                (old.Noise.White + learnt.Noise.White) / 2,
                (old.Noise.RandomWalk + learnt.Noise.RandomWalk) / 2
            );
            Behaviour = Known.With(old with { Noise = noise });
        }

        return session.Result();
    }

    private T WithClock<T>(
        Func<MeasurementClock, T> work,
        Action<MeterProgress>? progress,
        CancellationToken cancellation
    )
    {
        sampler.Hold();
        try
        {
            return work(new MeasurementClock(sampler, progress, cancellation));
        }
        finally
        {
            sampler.Release();
        }
    }
}
